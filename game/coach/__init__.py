"""Hints, odds, review and lessons, from what the player could have known."""
