"""YAML to a checked template, and a template and a seed to a problem."""
