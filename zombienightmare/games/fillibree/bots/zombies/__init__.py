"""The bot for the zombies. Most of its work is in `tactics`, which a player's orders use too."""
