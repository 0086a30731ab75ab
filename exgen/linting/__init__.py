"""Trying a template as a class would, before a class does."""
