"""What every picture is made of: the theme, shapes, vector drawing and easing."""
