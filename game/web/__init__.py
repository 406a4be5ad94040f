"""Seats browsers at a table: it serves the page, and tells each one what to show."""
