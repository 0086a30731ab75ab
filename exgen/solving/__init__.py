"""Any textbook problem, solved or checked with the bank's own working."""
