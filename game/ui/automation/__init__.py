"""Works the window as a person would, for the self-test, the tests and the gallery."""
