"""Mines the drills that ship. Run it with `python -m tools.drills`."""
