"""Safe House, an unsigned fan game: four survivors fight their way down a street."""
