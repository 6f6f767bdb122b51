"""The screen and the keyboard. Nothing here knows a rule, or which game it shows."""
