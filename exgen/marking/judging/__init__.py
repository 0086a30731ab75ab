"""The marking policy: a reading and a part to a result."""
