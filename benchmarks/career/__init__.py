"""The rating's honesty, the trail's difficulty, and what a long career costs."""
