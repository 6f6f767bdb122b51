"""How Fuel Run looks, and what its menus offer."""
