"""The finished matches and their statistics."""
