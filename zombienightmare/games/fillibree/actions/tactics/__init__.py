"""Ways to play a side well, shared by the orders that a player gives and by the computer."""
