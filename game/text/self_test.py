"""What `yaniv --self-test` prints."""

from pathlib import Path

from game.text.language import Message, Text, _
from game.text.last_resort import log_line

ASSETS = Message("loading the pictures, fonts, sounds, variants and weights")
WINDOW = Message("opening the window and each menu screen")
BEGIN = Message("starting a match against Expert, then closing the window")
FINISH = Message("opening the saved match, and finishing it")
REVIEW = Message("reviewing the match")
TRUST_STORE = Message("loading the certificates that this system trusts")
ADDRESSES = Message("listing this computer’s network addresses")
ONLINE_MATCH = Message("hosting an online match on this computer, joining it, and finishing it")
PAGE = Message("serving the web page for phones, and downloading its files")
PASSED = Message("The self-test passed.")

VARIANTS_MISSING = Message("Only {found} of the {shipped} built-in variants are in {folder}")
LANGUAGES_MISSING = Message("A translation is missing from {folder}")
PAGE_FILE_MISSING = Message("The page for phones needs the file {name}, which is missing.")
NO_WORKER = Message("The process that runs the bots did not start, or has stopped.")
CLOSED = Message("The window was closed.")
STUCK = Message("The game got stuck on this screen. {screen}")
SAVE_DIFFERS = Message("The match that was opened is not the one that was saved.")
NOT_FILED = Message("The finished match is not in the history.")
TABLE_STOPPED = Message("The online match stopped before it was finished.")
NOT_REVIEWED = Message("The review rated no moves.")


def done(step: Text) -> str:
    return _("ok: {step}").format(step=step)


def failed(step: Text, reason: str, log: Path | None) -> str:
    sentence = _("The self-test failed at this step: {step}. {reason}").format(
        step=step, reason=reason
    )
    return sentence + "\n" + log_line(log)
