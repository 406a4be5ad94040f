"""The screens, each in a folder with its parts. None imports a screen that it leads to."""
