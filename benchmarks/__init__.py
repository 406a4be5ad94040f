"""Measurements of speed, memory and strength. None of it ships with the game."""
