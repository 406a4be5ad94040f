"""The rules in force, and the keys."""
