"""Playing over a network: its refusals, its set phrases, and what its commands print."""

from collections.abc import Sequence
from enum import Enum

from game.online.errors import BadCode, BadLink, Denial
from game.storage.errors import BadFile, StorageError
from game.text.gender import Subject
from game.text.language import Message, _, ngettext
from game.text.lists import listed
from game.text.quoting import one_line
from game.text.seats import together
from game.text.storage import disk_causes

# Translators: macOS shows this when it asks whether the game may use the local network.
WHY_LOCAL_NETWORK = Message("Yaniv uses your local network to play with friends who are on it.")


def refusals() -> dict[Enum, str]:
    return {
        BadCode.NOT_A_CODE: _("That is not a table's code. Ask the inviter to copy it to you."),
        BadCode.MISTYPED: _(
            "That code has a mistake in it. Check each letter, and that none is missing."
        ),
        BadCode.OTHER_LAYOUT: _(
            "That code could not be read, as it was typed with another keyboard layout. "
            "Switch your keyboard to English and type it again, or paste it."
        ),
        BadCode.SEVERAL: _("There is more than one code here. Keep only the one that you want."),
        BadCode.LINK_CUT_SHORT: _(
            "That link is not complete. Copy all of it, including the letters after the # sign."
        ),
        BadCode.NOT_AN_ADDRESS: _(
            "{text} is not a server's address. Write it like wss://cards.example.org "
            "or ws://192.168.1.20:8765."
        ),
        BadLink.UNREACHABLE: _(
            "Nothing answers at {address}. Check that the host's game or server is running, "
            "that you are on its network, and that its firewall was told to allow Yaniv."
        ),
        # Translators: use macOS's own names for these settings.
        BadLink.LOCAL_NETWORK: _(
            "Yaniv cannot reach {address}. If your Mac asks about the local network, choose Allow. "
            "If it does not ask, turn on Yaniv in System Settings, under Privacy & Security, "
            "Local Network. Also check that you are on the host's network, and that the host's "
            "firewall allows Yaniv."
        ),
        BadLink.PROXY_FAILED: _(
            "Yaniv could not reach {address} through this computer's proxy, {proxy}. "
            "Check your proxy settings, and that the server is running."
        ),
        BadLink.CANNOT_LOAD: _(
            "This copy of Yaniv could not load the part that connects to a server ({cause}). "
            "Install the game again."
        ),
        BadLink.LOST: _(
            "The link to {address} broke and did not come back. "
            "Your seat is kept: join again with the same code."
        ),
        BadLink.NOT_A_SERVER: _(
            "What answers at {address} does not speak as a Yaniv server does. "
            "Check the address, and any proxy in front of it."
        ),
        BadLink.BAD_CERTIFICATE: _(
            "This computer does not trust the certificate of {address}. "
            "Check your clock, and tell whoever runs the server."
        ),
        BadLink.CANNOT_LISTEN: _("No table can be held at {address}: {cause}."),
        BadLink.IN_USE: _("Another running copy of the game is using this table. Close it first."),
        BadLink.NOT_SAVED: _(
            "A table could not be saved in {path}: {cause}. "
            "Everything that happened at it since it was last saved is lost."
        ),
        Denial.OTHER_VERSION: _(
            "This game and the table's are of different versions. Update the older one."
        ),
        Denial.BAD_MESSAGE: _("The table could not read what this game sent it."),
        Denial.TOO_MUCH: _("This game sent more than the table takes."),
        Denial.TOO_SLOW: _("The table stopped waiting for this game. Try again."),
        Denial.UNKNOWN_TABLE: _(
            "The host has no table with this code. It has ended, or its code has changed: "
            "ask the inviter for the new one."
        ),
        Denial.TOO_MANY_TRIES: _(
            "That code or key is wrong, as many before it were. Ask for the right one."
        ),
        Denial.TABLE_FULL: _("That table is full. Ask the inviter for one with more seats."),
        Denial.ALREADY_STARTED: _("That table has started without you. Ask for a new invitation."),
        Denial.WRONG_KEY: _("This server opens a table only for its key. Ask whoever runs it."),
        Denial.TOO_MANY_TABLES: _("This server has no room for another table. Try again later."),
        Denial.CANNOT_SAVE: _(
            "The server could not save a new table, so it did not open one. "
            "Its disk may be full. Tell whoever runs it."
        ),
        Denial.REMOVED: _("The inviter has removed you from the table."),
        Denial.REPLACED: _("You have sat down in this seat from somewhere else."),
        Denial.CLOSED: _("The table has been closed."),
        Denial.NOT_ALLOWED: _("The table does not allow that now."),
        Denial.STALE: _("The match has moved on since that move was chosen."),
    }


def phrases() -> dict[str, str]:
    """By the name of each Phrase."""
    return {
        "HELLO": _("Hello!"),
        "GOOD_LUCK": _("Good luck!"),
        "WELL_PLAYED": _("Well played!"),
        "OUCH": _("Ouch!"),
        "YOUR_TURN": _("Your turn!"),
        "ONE_MOMENT": _("One moment, please."),
        "THANKS": _("Thanks!"),
        "GOOD_GAME": _("Good game!"),
    }


def guest() -> str:
    return _("Guest")


def needs_a_friend() -> str:
    return _("A table needs a seat for somebody to join. Add --seat friend.")


def cannot_write_record(path: str, cause: str) -> str:
    return _("The record cannot be written to {path}: {cause}.").format(
        path=one_line(path), cause=one_line(cause)
    )


def record_not_written(problem: StorageError) -> str:
    details = {key: one_line(str(value)) for key, value in problem.details.items()}
    if problem.code is BadFile.RESCUED:
        sentence = _("The record could not be written to {path}, so it is kept as {kept_at}.")
        return sentence.format(**details)
    return _(
        "The record could not be written to {path} or anywhere else: {cause}. "
        "To get it, make some room and run the same command again while the table is open."
    ).format(
        path=details["path"], cause=disk_causes().get(problem.details["reason"], details["system"])
    )


def match_won(winners: Sequence[Subject]) -> str:
    sentence = ngettext("The winner is {names}.", "The winners are {names}.", len(winners))
    return one_line(sentence.format(names=together(winners, listed)))


def record_needs_player() -> str:
    return _("--record goes with --player. A match played in the window is kept in your history.")
