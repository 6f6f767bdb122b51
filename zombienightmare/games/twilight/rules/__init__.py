"""The rules of Twilight, with one module for each subject."""
