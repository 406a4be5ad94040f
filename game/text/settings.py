"""The settings screen, and the player's own variants."""

from game.text.language import _

FIELD_FULL = _("There is room for {count} characters here.")
NUMBER_RANGE = _("This must be a whole number from {low} to {high}.")
