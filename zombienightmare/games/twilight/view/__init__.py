"""What Twilight shows a player, and offers them."""
