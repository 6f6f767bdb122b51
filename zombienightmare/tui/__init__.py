"""The Textual interface. It draws what a game's presenter gives it, and knows no rule."""
