"""The computer's players. Each plans from the state as it stands, so a saved game needs no memory of theirs."""
