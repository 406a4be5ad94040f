"""The words of the table that never change during a match."""

from game.match.record import Notes
from game.online.messages import Phrase
from game.text import friends, keys, lobby, page_table, results, settings, window
from game.text import table as words
from game.text.online import phrases

_LABELS = {
    "yourTurn": page_table.YOUR_TURN,
    "others": page_table.OTHER_PLAYERS,
    "deck": page_table.DECK,
    "pile": page_table.DISCARD_PILE,
    "hand": words.YOUR_HAND,
    "total": words.HAND,
    "justTaken": words.JUST_TAKEN,
    "suggested": page_table.SUGGESTED_PLAYS,
    "threw": words.THREW,
    "took": words.TOOK,
    "slapped": words.SLAPPED,
    "slap": words.SLAP,
    "keep": words.KEEP,
    "tapAgain": page_table.TAP_AGAIN,
    "deselect": page_table.DESELECT_TO_CALL,
    "hint": words.HINT,
    "thinking": words.THINKING,
    "hintInTurn": words.HINT_ON_YOUR_TURN,
    "timeLeft": page_table.TIME_LEFT,
    "nextRound": results.NEXT_ROUND,
    "standings": results.STANDINGS,
    "save": page_table.SAVE,
    "menu": results.MENU,
    "close": window.CLOSE,
    "scores": results.SCORES_TITLE,
    "log": page_table.MOVES,
    "say": lobby.SAY_TITLE,
    "rules": keys.RULES_TITLE,
    "newMatch": window.NEW_MATCH,
    "players": friends.PLAYERS,
    "fourColour": settings.SETTINGS["four_colour"].label,
    "still": settings.SETTINGS["reduced_motion"].label,
}


def labels(notes: Notes) -> dict[str, object]:
    return {
        **{name: str(label) for name, label in _LABELS.items()},
        "call": words.call_word(notes),
        "phrases": {phrase.value: phrases()[phrase.name] for phrase in Phrase},
    }
