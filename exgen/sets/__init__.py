"""A class set as it is stored: its key, its amendments and its folder."""
