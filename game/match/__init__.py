"""A match in progress, its record, and matches played without a window."""
