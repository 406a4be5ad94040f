"""Builds the app and packs it for release."""
