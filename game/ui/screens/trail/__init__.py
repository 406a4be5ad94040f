"""The map of the trail, and its stops."""
