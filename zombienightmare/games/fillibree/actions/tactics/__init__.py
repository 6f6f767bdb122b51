"""Route finding and group tactics, shared by a player's standing orders and by the bots."""
