"""The settings, the house rules and the player's own variants."""
