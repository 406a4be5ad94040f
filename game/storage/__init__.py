"""Everything kept on the player's disk: settings, variants and matches."""
