"""The variants, built in and the player's own, and their files."""
