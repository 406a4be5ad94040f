"""The drills: the choice of a theme, and a drill on the table."""
