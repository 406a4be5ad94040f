"""Puts the page's table in each of its states, and yields the state's name."""

from dataclasses import replace

from game.core.options import Rules
from game.core.view import NO_SEAT
from game.match.match import Match
from game.online.messages import Phrase
from game.online.situation import SaidPhrase
from tests.browser.stage import NOTES, players, stacked
from tools.matches import played

NAMES = ("Dana", "Maximiliana Bartholomew", "יהונתן", "सरस्वती", "Émile")

# Seven cards each. Two packs, and a table of two takes only the first five of them.
_HANDS = (
    "7H 7S 7D JD KC 5C JK",
    "4C JK 6C QH 2D 9S 3S",
    "8D 8S 2C 5H KH 6S 10C",
    "AC 3C 9H QS 4D JS 10D",
    "2H 3H 4H 5H 6H 7H 8H",
    "KD KS 2S 4S 6D 9C JC",
    "QC QD AD 3D 5S 8C 10S",
    "JH 10H AS AH 7C 5D 9D",
)
_THROWS = ("8D 8S > 9D", "QS > stock", "2H 3H 4H 5H 6H 7H 8H > stock", "KD KS > 8H", "QC > KS")
_LAP = (*_THROWS, "JH > stock")


def _table(count, own=_HANDS[0], **more):
    size = 7 if count > 2 else 5
    hands = [" ".join(hand.split()[:size]) for hand in (own, *_HANDS[1:count])]
    scores = (34, 168, 0, 112, 48, 7, 181, 95)[:count]
    usual = {"scores": scores, "decks": 2, "names": NAMES[: max(2, count - 3)]}
    return stacked(*hands, **usual | more)


def _after_a_lap(count, own=_HANDS[0], **more):
    """Everybody else has moved, and the run with a joker is the latest throw if they are two."""
    lap = ("4C JK 6C > stock", *(f"{each}" for each in _LAP[: count - 2]))
    moves = [move.replace("8S > 9D", "8S > 6C") for move in lap]
    return _table(count, own, starter=1, moves=moves, **more)


def _tap(stage, *selectors):
    for selector in selectors:
        stage.page.locator(selector).first.click(force=True)


def _card(name):
    return f".hand [data-card='{name}']"


def turn_states(stage, count):
    stage.sit(_table(count, opening_card=False, pile=""))
    yield "dealt"
    seated = stage.sit(_after_a_lap(count), aids=True, turn_seconds=40)
    yield "turn"
    _tap(stage, ".suggested button")
    yield "selected"
    _tap(stage, _card("KC"), ".deck")
    yield "refused"
    _tap(stage, ".actions .round")
    stage.answer()
    yield "hint"
    _tap(stage, ".deck")
    stage.answer()
    seated.start_clock(4)
    said = (SaidPhrase(1, 1, 1, Phrase.ONE_MOMENT), SaidPhrase(2, 0, 0, None))
    seated.now = seated.now._replace(phrases_said=said)
    stage.show()
    yield "waiting"
    stage.finish_acting()
    seated.now = seated.now._replace(deadline=None)
    seated.change_person(1, present=False)
    stage.show()
    yield "missing"
    for name, *selectors in (
        ("menu", ".bar button"),
        ("help", ".bar button", ".menu button:nth-child(5)"),
        ("say", ".bar button:last-child"),
        ("log", ".bar button", ".menu button:nth-child(2)"),
    ):
        _tap(stage, *selectors)
        yield name
        _tap(stage, "dialog[open] header button, .log header button")


def house_rule_states(stage, count):
    last = count - 1
    hands = list(_HANDS[:count])
    hands[0], hands[last] = "5C 7S 7D JD JK 9H KC", "4C JK 6C 7C 8C 9C 10C"
    options = {"decks": 2, "starter": last, "joker_swap": True, "joker_penalty": 10}
    stage.sit(stacked(*hands, moves=["4C JK 6C > stock"], **options))
    stage.page.evaluate("document.documentElement.classList.add('four-colour')")
    yield "swap"
    stage.sit(stacked(*hands, moves=[f"{hands[last]} > stock"], pickup="any", **options))
    yield "long-run"
    stage.sit(_table(count, deck="7C", slapdown=True))
    _tap(stage, _card("7H"), _card("7S"), ".deck")
    stage.answer()
    yield "slap"
    stage.sit(_after_a_lap(count), NO_SEAT)
    yield "watching"


def showdown_states(stage, count):
    hands = ["AH AS 2C JK AD 2D 3C", "AC AD JK JK AS 2S 2H", *_HANDS[2:count]]
    hands = [" ".join(hand.split()[: 7 if count > 2 else 5]) for hand in hands]
    hands[-1] = hands[-1].replace("AS AH", "3S 4S")
    hands[1:-1] = [each.replace("AD 3D", "4H 3D") for each in hands[1:-1]]
    scores = (10 if count > 2 else 15, 168, 0, 112, 48, 7, 181, 95)[:count]
    options = {"decks": 2, "call_limit": 10, "bonus": "halve", "names": NAMES[: max(1, count - 3)]}
    stage.sit(stacked(*hands, scores=scores, **options), aids=True)
    yield "may-call"
    _tap(stage, ".call button")
    yield "call-armed"
    stage.page.locator(".call button").press("Enter")
    stage.answer()
    yield "call"
    for _ in range(2):
        stage.next_moment()
    yield "turning-over"
    for kind in ("caught", "bonus", "out")[: 3 if count > 6 else 2 if count == 2 else 1]:
        for _ in range(20):
            if stage.page.locator(f".of-{kind}").count():
                break
            stage.next_moment()
        else:
            raise AssertionError(f"no banner for {kind}")
        yield kind
    stage.finish_acting()
    stage.seated.start_clock(30)
    stage.show()
    yield "scores"


def final_states(stage, count):
    match = played(Rules(target=100, bonus="halve"), ["easy"] * count, 3)
    record = match.record()
    seats = players(count, *NAMES[: max(2, count - 3)])
    seated = stage.sit(Match.replay(replace(record, seats=seats, notes=NOTES)))
    seated.change_person(1, ready=True)
    stage.show()
    yield "standings"
    _tap(stage, ".more button")
    stage.answer()
    yield "review"
    _tap(stage, "dialog[open] header button")
    _tap(stage, ".bar button", ".menu button")
    yield "score-pad"


def table_states(stage, count):
    for states in (turn_states, house_rule_states, showdown_states, final_states):
        yield from states(stage, count)
