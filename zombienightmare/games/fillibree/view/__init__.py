"""How Fillibree County is drawn, and the menus that it offers a player."""
