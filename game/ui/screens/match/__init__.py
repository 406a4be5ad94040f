"""The table with a real match on it, and its pause menu, score sheet and standings."""
