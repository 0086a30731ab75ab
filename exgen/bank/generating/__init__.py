"""A template and a seed to a problem, and a worksheet to a class's sheets."""
