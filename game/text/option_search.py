"""Finds options by what they are called, by what they do, and by other words for them."""

import re
from collections.abc import Iterable

from game.core.options import OPTIONS
from game.storage.disk.names import folded
from game.text import options as wording
from game.text.language import _

_LONGEST_ENDING = 4  # so that "slapping" is still "slap", and "jokers" is "joker"
_SHORTEST_STEM = 3


def found(query: str, names: Iterable[str]) -> list[str]:
    """Those that have every word of the query, the ones with it in their label first."""
    wanted = _words(query)

    def matches(text: str) -> int:
        words = _words(text)
        return sum(any(_alike(typed, word) for word in words) for typed in wanted)

    hits = [name for name in names if matches(_all_about(name)) == len(wanted)]
    return sorted(hits, key=lambda name: -matches(wording.option_label(name)))


def _words(text: str) -> list[str]:
    # Not \w, which would cut a Devanagari word at each vowel sign. Hebrew's geresh and
    # gershayim count as the quotes that are so often typed for them.
    return re.findall(r"[^_.,:;!?'’\u05f3\"\u05f4()/]+", folded(text))


def _alike(typed: str, word: str) -> bool:
    stem = len(word) >= max(_SHORTEST_STEM, len(typed) - _LONGEST_ENDING)
    return word.startswith(typed) or (stem and typed.startswith(word))


def _all_about(name: str) -> str:
    choices = OPTIONS[name].choices if name in OPTIONS else ()
    return " ".join(
        (
            name,
            wording.option_label(name),
            wording.option_sentence(name),
            *(wording.value_words(name, choice) for choice in choices),
            *(words for words, names in _other_words() if name in names),
        )
    )


def _other_words() -> tuple[tuple[str, tuple[str, ...]], ...]:
    """What other groups say. These are never shown, so a translation may list any words."""
    # Translators: words to search the options by, never shown. List any that players might type.
    return (
        (_("yaniv dhumbal jhyap declare show"), ("call_limit", "first_call_turn", "call_word")),
        (
            _("asaf assaf undercut"),
            ("caught_penalty", "caught_adds_hand", "caught_zero", "tie_is_caught", "caught_word"),
        ),
        (_("sequence straight series"), ("min_run", "max_run", "ace", "joker_in_runs")),
        (_("wild"), ("jokers", "joker_in_sets", "joker_in_runs", "joker_swap")),
        (_("discard pile stock deck draw pick up middle offer"), ("pickup", "pick_rule")),
        (_("face court value points"), ("face_values",)),
        (_("pack deck"), ("decks",)),
        (_("pair triple"), ("joker_in_sets",)),
        (_("slap slam snap stick"), ("slapdown",)),
        (_("halving half reset exact"), ("bonus", "bonus_scores")),
        (_("limit eliminated bust out lose points"), ("target", "bust_when", "match_end")),
        (_("dealer first lead"), ("next_starter",)),
    )
