"""What the lesson draws over the table."""
