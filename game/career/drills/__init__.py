"""Puzzles: the set that ships, the player's own mistakes, and when each is due."""
