"""A line-by-line client of a room, for screen readers, simple terminals and pipes."""
