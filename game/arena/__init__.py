"""Matches played with no window: simulation, its tallies, and outside players."""
