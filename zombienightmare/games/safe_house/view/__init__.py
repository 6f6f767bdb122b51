"""How Safe House looks, and what its menus offer."""
