"""What is noted of a match that starts in the window."""

from game.dealing import starting_notes
from game.match.record import Notes
from game.ui.toolkit.app import App


def notes_for(app: App, variant_name: str) -> Notes:
    return starting_notes(variant_name, app.settings, app.catalogue)
