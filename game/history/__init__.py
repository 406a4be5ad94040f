"""The finished matches, and what they add up to. All of it is worked out from the records."""
