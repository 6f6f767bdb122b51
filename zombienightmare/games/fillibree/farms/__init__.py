"""Making a new farm from a seed. `farm.generate` runs the stages, which are in the other modules."""
