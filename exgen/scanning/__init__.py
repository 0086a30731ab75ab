"""Reading scanned paper. All but `readings` and `settling` need the extra [scan]."""
