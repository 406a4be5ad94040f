"""Parts that several screens use, and that are too particular to be widgets."""
