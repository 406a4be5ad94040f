"""Yaniv, the card game."""

__version__ = "1.1.0"
