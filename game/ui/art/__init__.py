"""Every picture in the game, drawn from vectors at the size it is shown."""
