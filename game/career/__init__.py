"""What the player's finished matches add up to. All of it is worked out from the records."""
