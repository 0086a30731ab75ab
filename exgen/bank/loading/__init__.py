"""YAML to checked templates and worksheets."""
