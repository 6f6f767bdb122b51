"""The commands of the command line. Each takes the parsed arguments, and returns the exit status."""
