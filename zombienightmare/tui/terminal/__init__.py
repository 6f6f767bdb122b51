"""What Textual needs to be quick and safe on a real terminal. All use of its internals is in here."""
