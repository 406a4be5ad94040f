"""What the new-match screen and the settings share, for choosing a variant."""
