"""Reading a person's own numbers: typed givens, and tables of X and Y."""
