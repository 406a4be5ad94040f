"""The card table: what lies where, how it moves, and what a click means."""
