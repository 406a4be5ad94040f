"""The parts of the review screens."""
