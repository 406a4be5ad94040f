"""The opponents. Each is a function from a seat's view to a move."""
