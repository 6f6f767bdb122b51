"""The zombies' ways of attacking, which a player's orders and the computer share."""
