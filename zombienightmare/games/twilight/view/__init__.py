"""The map, panels and questions that Twilight shows to a player."""
