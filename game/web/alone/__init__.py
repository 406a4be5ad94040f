"""One player against bots, in a browser on their own computer."""
