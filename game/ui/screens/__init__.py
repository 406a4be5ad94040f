"""The screens, each in a folder with its parts."""
