"""Base classes and ready-made parts for games. The engine knows none of them."""
