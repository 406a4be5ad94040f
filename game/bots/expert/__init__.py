"""The parts of the `expert` level: two small networks and what they are shown."""
