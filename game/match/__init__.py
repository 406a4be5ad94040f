"""A match in progress, its record, its host and its seats."""
