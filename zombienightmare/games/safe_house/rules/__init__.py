"""The rules of Safe House, with one module for each subject."""
