"""Standing jobs for humans. Like other standing orders, they expand into ordinary commands and change no rule."""
