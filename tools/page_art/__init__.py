"""Makes the pictures, colours and fonts of the page for phones, from those of the window."""
