"""The rules and times that whoever is in charge can choose, and what comes of each choice."""

from collections.abc import Iterator
from typing import Any

from game.core.lengths import lengths
from game.core.options import Rules
from game.match.record import Notes
from game.online.errors import expect, required
from game.online.rights import Stage
from game.online.setup import TableSetup
from game.online.situation import Situation
from game.presenter.lobby import time_choices
from game.storage.variants.catalogue import built_in_variants
from game.text import new_match, variants
from game.text import table_options as words
from game.text.lengths import played_to
from game.text.seats import LEVEL_NAMES
from game.web.frames import Choose
from game.web.screens.controls import Choice, dialog, field, select
from game.web.tree import Node, el


def setup_for(variant_name: str, base: TableSetup | None = None) -> TableSetup:
    """A built-in variant, with the bots and times of `base`. Raises Unreadable."""
    variant = required({each.name: each for each in built_in_variants()}.get(variant_name))
    notes = Notes(variant.title, variant.call_word, variant.caught_word)
    if base is None:
        return TableSetup(variant.name, variant.rules, notes)
    return base._replace(variant=variant.name, rules=variant.rules, notes=notes)


class Options:
    def __init__(self) -> None:
        self._usual = Rules()

    def dialog(self, now: Situation) -> Node:
        done = el("button", words.DONE, cls="primary", closes=True)
        return dialog("options", words.TITLE, self._fields(now, required(now.setup)), done)

    def chosen(self, now: Situation, choice: Choose) -> TableSetup:
        """The setup with this choice made. Raises Unreadable."""
        setup, value = required(now.setup), choice.value
        match choice.what:
            case "variant":
                return setup_for(value, setup)
            case "length":
                return setup._replace(rules=self._lengths(setup).get(value, setup.rules))
            case "aids":
                return setup._replace(aids=bool(value))
            case "bot":
                expect(value in LEVEL_NAMES)
                is_there = any(bot.emblem == choice.which for bot in setup.bots)
                fits = is_there if choice.which else len(now.lineup.places) < now.lineup.most
                return setup.with_bot(value, choice.which or None) if fits else setup
            case "no_bot":
                return setup.without_bot(choice.which)
            case "time":
                times: dict[str, Any] = {
                    time.field: seconds
                    for time in time_choices(now, setup)
                    for seconds in time.choices
                    if (time.field, str(seconds)) == (choice.which, value)
                }
                return setup._replace(**times)

    def _fields(self, now: Situation, setup: TableSetup) -> Iterator[Node]:
        before_play = now.stage is not Stage.PLAYING
        if before_play:
            yield field(new_match.VARIANT, select(_variants(setup)))
            ends = (
                Choice(played_to(rules), rules == setup.rules, tap=Choose("length", name))
                for name, rules in self._lengths(setup).items()
            )
            yield field(words.LENGTH, select(ends))
        for time in time_choices(now, setup):
            seconds = getattr(setup, time.field)
            labels = {seconds: words.SECONDS.format(count=seconds)} | time.choices
            times = (
                Choice(labels[each], each == seconds, tap=Choose("time", str(each), time.field))
                for each in sorted(labels)
            )
            yield field(time.label, select(times))
        if before_play:
            flip = Choose("aids", "" if setup.aids else "yes")
            switch = el("input", type="checkbox", role="switch", checked=setup.aids, tap=flip)
            yield el("label", words.ASSISTS, switch, cls="switch")

    def _lengths(self, setup: TableSetup) -> dict[str, Rules]:
        """Always from the usual length, or each choice would move the others."""
        known = (self._usual, *(each.rules for each in built_in_variants()))
        fitting = (usual for usual in known if setup.rules in lengths(usual).values())
        self._usual = next(fitting, setup.rules)
        return lengths(self._usual)


def _variants(setup: TableSetup) -> Iterator[Choice]:
    if all(each.name != setup.variant for each in built_in_variants()):
        yield Choice(variants.shown(setup.notes.title) or setup.variant, chosen=True)
    for each in built_in_variants():
        tap = Choose("variant", each.name)
        yield Choice(variants.shown(each.title), each.name == setup.variant, tap=tap)
