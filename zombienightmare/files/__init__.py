"""The code that reads and writes the game's TOML files: maps, scenes, saves, campaigns, turns and settings."""
