"""The subjects that templates can be about."""
