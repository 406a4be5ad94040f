"""The YAML that settings and variants are typed in, read into checked values."""
