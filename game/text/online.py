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
WHY_LOCAL_NETWORK = Message(
    "Yaniv uses your local network so that friends nearby can join your table."
)


def refusals() -> dict[Enum, str]:
    return {
        BadCode.NOT_A_CODE: _("That is not a valid table code. Ask the host to send it again."),
        BadCode.MISTYPED: _(
            "There is a mistake in that code. Check that no letter is wrong or missing."
        ),
        BadCode.OTHER_LAYOUT: _(
            "That code seems to have been typed with another keyboard layout. Switch your "
            "keyboard to English and type it again, or paste it."
        ),
        BadCode.SEVERAL: _("There is more than one code here. Keep only the one that you want."),
        BadCode.LINK_CUT_SHORT: _(
            "That link is not complete. Copy all of it, including the letters after the # sign."
        ),
        BadCode.NOT_AN_ADDRESS: _(
            "{text} is not a server address. It should look like wss://cards.example.org or "
            "ws://192.168.1.20:8765."
        ),
        BadLink.UNREACHABLE: _(
            "There is no answer from {address}. Check that the host’s game or server is running, "
            "that you are on the same network, and that the host’s firewall allows Yaniv."
        ),
        # Translators: use macOS's own names for these settings.
        BadLink.LOCAL_NETWORK: _(
            "Yaniv cannot reach {address}. If your Mac asks about the local network, choose "
            "Allow. If it does not ask, turn on Yaniv in System Settings, under Privacy & "
            "Security, Local Network. Also check that you are on the host’s network, and that "
            "the host’s firewall allows Yaniv."
        ),
        BadLink.PROXY_FAILED: _(
            "Yaniv could not reach {address} through this computer’s proxy, {proxy}. Check your "
            "proxy settings, and that the server is running."
        ),
        BadLink.CANNOT_LOAD: _(
            "Yaniv could not load the files it needs to play online ({cause}). Reinstall the game."
        ),
        BadLink.LOST: _(
            "The connection to {address} was lost. Your seat is still yours: join again with the "
            "same code."
        ),
        BadLink.NOT_A_SERVER: _(
            "{address} does not seem to be a Yaniv server. Check the address, and any proxy in "
            "front of it."
        ),
        BadLink.BAD_CERTIFICATE: _(
            "This computer does not trust the certificate of {address}. Check your computer’s "
            "date and time, and tell whoever runs the server."
        ),
        BadLink.CANNOT_LISTEN: _("A table cannot be hosted at {address}: {cause}."),
        BadLink.IN_USE: _(
            "This table is already open in another Yaniv window. Close that one first."
        ),
        BadLink.NOT_SAVED: _(
            "A table could not be saved in {path}: {cause}. Any moves since the last save are lost."
        ),
        Denial.OTHER_VERSION: _(
            "You and the host have different versions of Yaniv. Update the older one."
        ),
        Denial.BAD_MESSAGE: _("The host could not read a message from your app."),
        Denial.TOO_MUCH: _("Your app sent more data than the host allows."),
        Denial.TOO_SLOW: _("The connection timed out. Try again."),
        Denial.UNKNOWN_TABLE: _(
            "There is no table with this code. It may have closed, or its code may have changed. "
            "Ask the host for a new one."
        ),
        Denial.TOO_MANY_TRIES: _(
            "There have been too many tries with a wrong code or password. Ask for the right one."
        ),
        Denial.TABLE_FULL: _("That table is full."),
        Denial.ALREADY_STARTED: _("That match has already started. Ask for a new invitation."),
        Denial.WRONG_KEY: _(
            "You need a password to open a table on this server. Ask whoever runs it."
        ),
        Denial.TOO_MANY_TABLES: _("This server has no room for another table. Try again later."),
        Denial.CANNOT_SAVE: _(
            "The server could not save a new table, so it did not open one. "
            "Its disk may be full. Tell whoever runs it."
        ),
        Denial.REMOVED: _("The host has removed you from the table."),
        Denial.REPLACED: _("You have joined this table from another window or device."),
        Denial.CLOSED: _("The table has been closed."),
        Denial.NOT_ALLOWED: _("You cannot do that right now."),
        Denial.STALE: _("That move came too late."),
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
    return _("The table needs at least one seat for a friend. Add --seat friend.")


def cannot_write_record(path: str, cause: str) -> str:
    return _("The record cannot be written to {path}: {cause}.").format(
        path=one_line(path), cause=one_line(cause)
    )


def record_not_written(problem: StorageError) -> str:
    details = {key: one_line(str(value)) for key, value in problem.details.items()}
    if problem.code is BadFile.RESCUED:
        sentence = _("The record could not be written to {path}, so it was saved as {kept_at}.")
        return sentence.format(**details)
    return _(
        "The record could not be written to {path} or anywhere else: {cause}. To get it, free "
        "some disk space and run the same command again while the table is open."
    ).format(
        path=details["path"], cause=disk_causes().get(problem.details["reason"], details["system"])
    )


def match_won(winners: Sequence[Subject]) -> str:
    sentence = ngettext("The winner is {names}.", "The winners are {names}.", len(winners))
    return one_line(sentence.format(names=together(winners, listed)))


def record_needs_player() -> str:
    return _(
        "--record only works with --player. A match played in the window is kept in your history."
    )
