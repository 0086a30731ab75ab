"""The built-in templates, the text they share, and ready worksheets."""
