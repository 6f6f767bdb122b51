"""The Zombie Nightmare of Fillibree County, for the terminal."""
