"""Scripts that make the assets and pictures. Nothing here ships with the game."""
