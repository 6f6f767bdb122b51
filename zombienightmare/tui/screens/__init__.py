"""Textual's screens, one to a file. `app.tcss` lays them out."""
