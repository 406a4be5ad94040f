"""Find our rules: a few plain questions that end in a named variant."""
