"""Dead Things, by David M. Fitzgerald: four shoppers cross a car park."""
