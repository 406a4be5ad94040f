"""The score sheet and the standings."""
