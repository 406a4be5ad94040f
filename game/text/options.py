"""What each option is called, what it does, and an example of the difference that it makes."""

from typing import NamedTuple

from game.core.options import Rules, Value, idle_because
from game.text.language import _, ngettext


class _Wording(NamedTuple):
    label: str
    sentence: str
    example: str


def group_title(group: str) -> str:
    return {
        "cards": _("Cards"),
        "throwing": _("Throwing"),
        "taking": _("Taking"),
        "calling": _("Calling"),
        "scoring": _("Scoring"),
    }[group]


def option_label(name: str) -> str:
    return _wordings()[name].label


def option_sentence(name: str) -> str:
    return _wordings()[name].sentence


def option_example(name: str) -> str:
    return _wordings()[name].example


def value_words(name: str, value: Value) -> str:
    """Short enough for a button."""
    if isinstance(value, bool):
        return _("On") if value else _("Off")
    if isinstance(value, tuple):
        return ", ".join(map(str, value)) or _("None")
    if isinstance(value, str):
        return _choices()[name][value]
    counted = {
        "hand_size": ngettext("{count} card", "{count} cards", value),
        "min_run": ngettext("{count} card", "{count} cards", value),
        "decks": ngettext("{count} deck", "{count} decks", value),
        "jokers": _("{count} a deck") if value else _("None"),
    }
    return counted.get(name, "{count}").format(count=value)


def idle_reason(name: str, rules: Rules) -> str | None:
    """Why the option makes no difference under these rules, if it makes none."""
    cause = idle_because(name, rules)
    if cause is None:
        return None
    return {
        "jokers": _("No effect: the pack has no jokers."),
        "min_run": _("No effect: a hand is too small to hold a run."),
        "bonus": _("No effect: the bonus is off."),
        "bonus_scores": _("No effect: no score is set to earn the bonus."),
    }[cause]


def _choices() -> dict[str, dict[str, str]]:
    return {
        "face_values": {"ten": _("All 10"), "rank": _("11, 12, 13")},
        "ace": {"low": _("Low only"), "low_or_high": _("Low or high")},
        "pickup": {"ends": _("Ends only"), "run_ends": _("Ends of runs"), "any": _("Any card")},
        "caught_zero": {
            "nobody": _("Nobody"),
            "winner": _("The lowest"),
            "catchers": _("All catchers"),
        },
        "next_starter": {"winner": _("The winner"), "rotate": _("In turn")},
        "bonus": {"none": _("Off"), "halve": _("Halve"), "minus_50": _("50 off")},
        "bust_when": {"reached": _("At the target"), "passed": _("Over it")},
        "match_end": {"last_standing": _("Last one left"), "first_bust": _("First bust")},
    }


def _wordings() -> dict[str, _Wording]:
    return _cards() | _throwing_and_taking() | _calling() | _scoring()


def _cards() -> dict[str, _Wording]:
    return {
        "hand_size": _Wording(
            _("Hand size"),
            _("How many cards each player is dealt."),
            _("Seven cards hold more sets and runs than five, and more points to shed."),
        ),
        "decks": _Wording(
            _("Decks"),
            _("How many decks of 52 are shuffled together."),
            _("With two, 7♥ 7♥ is a pair, and eight players can hold seven cards each."),
        ),
        "jokers": _Wording(
            _("Jokers"),
            _("How many jokers each deck has. They are worth 0 and stand in for a card of a run."),
            _("A joker fills the gap in 4♣ Joker 6♣."),
        ),
        "face_values": _Wording(
            _("Picture cards"),
            _("What the jack, queen and king are worth."),
            _("J♦ Q♣ K♠ add up to 30 when all are 10, and otherwise to 36."),
        ),
        "opening_card": _Wording(
            _("Opening card"),
            _("One card is turned up at the deal to start the pile."),
            _("When off, the first player can only take from the stock."),
        ),
    }


def _throwing_and_taking() -> dict[str, _Wording]:
    return {
        "min_run": _Wording(
            _("Shortest run"),
            _("The fewest cards that can be thrown as a run."),
            _("At 2, you may throw 8♥ 9♥. At 4, even 8♥ 9♥ 10♥ is too short."),
        ),
        "ace": _Wording(
            _("Ace in runs"),
            _("Whether an ace may also follow the king. It is worth 1 either way."),
            _("Q♠ K♠ A♠ is a run only if the ace may be high."),
        ),
        "joker_in_sets": _Wording(
            _("Jokers in sets"),
            _("A joker may be thrown as one more card of a set."),
            _("When on, 9♣ Joker 9♥ counts as three nines."),
        ),
        "pickup": _Wording(
            _("Cards on offer"),
            _("Which cards of the latest throw may be taken: its ends, any of a set, or any."),
            _("Of 4♣ 5♣ 6♣, the 5♣ can be had only if any card may be taken."),
        ),
        "pick_rule": _Wording(
            _("Pick rule"),
            _("The pile is closed to a player until they throw a set or a run in that round."),
            _("When on, an opening throw of K♠ must take from the stock, but K♠ K♦ need not."),
        ),
        "slapdown": _Wording(
            _("Slapdown"),
            _("A card from the stock that matches the rank just thrown may follow it at once."),
            _("Throw 8♣, draw 8♥, and slap it down to hold one card fewer."),
        ),
    }


def _calling() -> dict[str, _Wording]:
    return {
        "call_limit": _Wording(
            _("Call limit"),
            _("The most that a hand may be worth when its player calls."),
            _("A♠ 2♦ 4♣ is worth 7: low enough at a limit of 7, but not at 5."),
        ),
        "tie_is_caught": _Wording(
            _("A tie is a catch"),
            _("A hand that equals the caller's catches it, as a lower one does."),
            _("You call with 3 and another player holds 3. When on, you are caught."),
        ),
        "caught_penalty": _Wording(
            _("Penalty when caught"),
            _("The points given to a caller who is caught."),
            _("At 30, one caught call costs as much as holding three tens."),
        ),
        "caught_adds_hand": _Wording(
            _("Hand adds to penalty"),
            _("A caught caller scores their own hand as well as the penalty."),
            _("Caught holding 3 with a penalty of 30, you score 33 when on and 30 when off."),
        ),
        "caught_zero": _Wording(
            _("Catchers who score 0"),
            _("Which of the players who catch the caller are let off their own hands."),
            _("Hands of 2 and 3 catch a call of 4. They score 2 and 3, 0 and 3, or 0 and 0."),
        ),
    }


def _scoring() -> dict[str, _Wording]:
    return {
        "next_starter": _Wording(
            _("Next round's starter"),
            _("Whether the winner starts the next round, or the start passes to the left."),
            _("Win three rounds running and you start after each, unless it goes in turn."),
        ),
        "bonus": _Wording(
            _("Bonus"),
            _("What happens to a total that lands exactly on a bonus score."),
            _("Landing on a bonus score of 200 leaves you 100 if halved, or 150 with 50 off."),
        ),
        "bonus_scores": _Wording(
            _("Bonus scores"),
            _("The totals that earn the bonus when they are hit exactly."),
            _("With 100 listed, 93 and a hand of 7 earns it. A hand of 8 does not."),
        ),
        "target": _Wording(
            _("Target score"),
            _("The total at which a player goes bust. A higher one makes a longer match."),
            _("A total of 120 is bust at a target of 100, and safe at 200."),
        ),
        "bust_when": _Wording(
            _("Going bust"),
            _("Whether a total equal to the target is bust, or only one above it."),
            _("At a target of 100, exactly 100 is safe only if you must go over it."),
        ),
        "match_end": _Wording(
            _("End of the match"),
            _("Whether play goes on until one player is left, or stops when anyone goes bust."),
            _("One of four goes bust: the other three play on, or the lowest total wins now."),
        ),
    }
