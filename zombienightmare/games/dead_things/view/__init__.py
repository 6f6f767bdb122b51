"""How Dead Things looks, and what its menus offer."""
