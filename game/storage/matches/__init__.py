"""Saved matches, unfinished and finished."""
