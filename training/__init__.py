"""Trains the `expert` level. Nothing here ships with the game."""
