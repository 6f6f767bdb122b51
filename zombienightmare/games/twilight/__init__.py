"""Twilight: a town that grows tile by tile, and characters who last from game to game."""
