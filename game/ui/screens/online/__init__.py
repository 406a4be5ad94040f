"""A table on the network: its lobby, its match, and the people at it."""
