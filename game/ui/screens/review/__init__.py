"""The review of a match, and second tries."""
