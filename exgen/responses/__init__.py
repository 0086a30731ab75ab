"""What students handed in, from each kind of file, as attempts."""
