"""Fonts, and the measuring, wrapping and drawing of text."""
