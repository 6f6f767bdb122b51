"""What a game's rules are written with: commands, dice, checks, events and the referee."""
