"""Textual's screens, one to a file. `app.tcss` and `screens.tcss` lay them out."""
