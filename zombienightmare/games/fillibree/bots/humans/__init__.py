"""The bot for the humans. `side` is the place to begin."""
