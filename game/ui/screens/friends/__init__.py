"""Choosing how to play with friends, and setting up or joining their table."""
