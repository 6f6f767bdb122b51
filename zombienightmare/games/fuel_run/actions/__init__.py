"""The commands of Fuel Run, with one module for each subject."""
