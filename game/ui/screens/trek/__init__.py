"""The trek: its map, and over that the seasons, a fork, a table's result and the end."""
