"""A match in the hands of a player: what is selected, and what each key means just now."""
