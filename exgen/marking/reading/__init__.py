"""What a student typed to the values that it may mean. Nothing here knows the right answer."""
