"""Fuel Run, a scenario for Galakta's Zombie Terror: find a can of fuel, and get away with it."""
