"""The Zombie Nightmare of Fillibree County, designed by Jeff Sinasac."""
