"""TOML in and out: maps, scenes, saves and settings."""
