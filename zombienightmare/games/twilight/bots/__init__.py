"""The bot, which is `normal.advise`."""
