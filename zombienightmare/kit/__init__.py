"""The parts that games are built from. A game takes what fits it, and the engine knows none of them."""
