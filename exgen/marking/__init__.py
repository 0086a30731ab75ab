"""Read a typed answer; judge it by a part's rules; turn a part into plain number boxes."""
