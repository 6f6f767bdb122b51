"""The bot for the zombies. Most of its work is in `actions.tactics`, which a player's orders use too."""
