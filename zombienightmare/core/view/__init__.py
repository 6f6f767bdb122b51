"""What a game shows and asks, as values that any interface can draw."""
