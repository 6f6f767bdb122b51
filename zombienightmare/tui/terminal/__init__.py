"""What Textual needs to be quick and safe on a real terminal. Every use of its private API is in here."""
