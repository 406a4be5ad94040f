"""The words of the table that never change during a match."""

from game.match.record import Notes
from game.online.messages import Phrase
from game.text import aloud, friends, keys, lobby, page_table, results, review, settings, window
from game.text import table as words
from game.text.cards import cards_by_name, spoken_name
from game.text.online import phrases

_HURRY = 8  # seconds before a turn's clock runs out

_LABELS = {
    "yourTurn": page_table.YOUR_TURN,
    "score": page_table.OWN_SCORE,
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
    "help": aloud.HELP_TITLE,
    "noHints": aloud.NO_HINTS,
    "notOver": aloud.NOT_NOW,
    "review": results.REVIEW_MATCH,
    "newMatch": window.NEW_MATCH,
    "players": friends.PLAYERS,
    "fourColour": settings.SETTINGS["four_colour"].label,
    "still": settings.SETTINGS["reduced_motion"].label,
}


def labels(notes: Notes) -> dict[str, object]:
    return {
        **{name: str(label) for name, label in _LABELS.items()},
        "call": words.call_word(notes),
        "reviewing": review.working(1, 1),
        "forHelp": aloud.FOR_HELP.format(key=aloud.key_for("help")),
        "forNextRound": aloud.FOR_NEXT_ROUND.format(key=aloud.key_for("next")),
        "hurry": {"seconds": _HURRY, "text": aloud.seconds_left(_HURRY)},
        "keys": {key: command for command, (key, _) in aloud.KEYS.items()},
        "cards": {name: spoken_name(card) for name, card in cards_by_name().items()},
        "phrases": {phrase.value: phrases()[phrase.name] for phrase in Phrase},
    }
