"""Everything kept on the player's disk: settings, variants, matches and progress."""
