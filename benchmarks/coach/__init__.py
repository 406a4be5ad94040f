"""The coach, measured. Run it with `python -m benchmarks.coach`."""
