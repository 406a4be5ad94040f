"""The window, the keys and the sound: all that differs from system to system."""
