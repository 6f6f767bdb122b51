"""Standing orders and jobs, which expand into ordinary commands."""
