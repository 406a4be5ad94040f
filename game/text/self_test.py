"""What `yaniv --self-test` prints."""

from pathlib import Path

from game.text.language import _
from game.text.last_resort import log_line

ASSETS = _("loading the pictures, fonts, sounds, variants and weights")
WINDOW = _("opening the window and the screens of its menu")
BEGIN = _("beginning a match against expert, and closing the window")
FINISH = _("opening the saved match, and finishing it")
REVIEW = _("reviewing it")
PASSED = _("The self-test passed.")

VARIANTS_MISSING = _("Only {found} of the {shipped} built-in variants are in {folder}")
LANGUAGES_MISSING = _("A translation is missing from {folder}")
NO_WORKER = _("The process in which bots think did not start, or has died.")
CLOSED = _("The window was closed.")
STUCK = _("The game went no further than this screen. {screen}")
SAVE_DIFFERS = _("The match that was opened is not the one that was saved.")
NOT_FILED = _("The finished match is not in the history.")
NOT_REVIEWED = _("The review judged no move.")


def done(step: str) -> str:
    return _("ok: {step}").format(step=step)


def failed(step: str, reason: str, log: Path | None) -> str:
    sentence = _("The self-test failed at this step: {step}. {reason}").format(
        step=step, reason=reason
    )
    return sentence + "\n" + log_line(log)
