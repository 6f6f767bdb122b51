"""How the game looks, and what it offers a player."""
