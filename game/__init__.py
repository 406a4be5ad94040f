"""Yaniv, the card game."""

__version__ = "1.0.0"
