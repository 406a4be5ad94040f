"""Files and folders: where they are, and reading and writing them safely."""
