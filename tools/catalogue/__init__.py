"""Keeps the translations in step with the English. See docs/languages.md."""
