"""Whether the cast's styles are real, and what they cost."""
