"""What each option is called, what it does, and an example of the difference that it makes."""

from typing import NamedTuple

from game.core.options import Rules, Value, has_target, idle_because
from game.text.language import _, ngettext, pgettext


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
        return pgettext("switch", "On") if value else pgettext("switch", "Off")
    if isinstance(value, tuple):
        return ", ".join(map(str, value)) or pgettext("bonus scores", "None")
    if isinstance(value, str):
        return _choices()[name][value]
    counted = {
        "hand_size": ngettext("{count} card", "{count} cards", value),
        "min_run": ngettext("{count} card", "{count} cards", value),
        "max_run": ngettext("{count} card", "{count} cards", value),
        "first_call_turn": _("Turn {count}"),
        "joker_penalty": "{count}" if value else pgettext("no such points", "Off"),
        "streak_bonus": "{count}" if value else pgettext("no such points", "Off"),
        "decks": ngettext("{count} deck", "{count} decks", value),
        "jokers": _("{count} a deck") if value else pgettext("jokers", "None"),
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
        "hand_size": _("No effect: a hand is too small to hold a longer run."),
        "max_run": _("No effect: there are no runs, as the longest is below the shortest.")
        if rules.max_run < rules.min_run
        else _("No effect: every run is already as long as it may be."),
        "joker_in_runs": _("No effect: a run never has a joker."),
        "pickup": _("No effect: any card of a throw may be taken already."),
        "slapdown": _("No effect: slapdown is off."),
        "caught_penalty": _("No effect: there is no penalty when caught."),
        "match_rounds": _("No effect: the match is too short."),
        "match_end": _("No effect: this match is played to a target score.")
        if has_target(rules)
        else _("No effect: nobody goes bust in a match of rounds or wins."),
    }[cause]


def _choices() -> dict[str, dict[str, str]]:
    return {
        # Translators: what the jack, queen and king are worth.
        "face_values": {"ten": _("All 10"), "rank": _("11, 12, 13")},
        # Translators: where the ace may stand in a run.
        "ace": {"low": _("Low only"), "low_or_high": _("Low or high"), "wraps": _("Goes round")},
        "joker_in_runs": {
            "anywhere": _("Anywhere"),
            "two_real": _("With two cards"),
            "gaps": _("Gaps only"),
            "never": _("Never"),
        },
        "empty_stock": {"refill": _("Reshuffle"), "ends_round": _("Ends the round")},
        "pickup": {
            "ends": _("Ends only"),
            "run_ends": _("Ends of runs"),
            "any": _("Any card"),
            "top": _("Top card"),
        },
        "caught_zero": {
            "nobody": _("Nobody"),
            "winner": _("The lowest"),
            "lowest": _("Joint lowest"),
            "catchers": _("All catchers"),
            "everyone": _("Everyone else"),
        },
        "next_starter": {
            "winner": _("The winner"),
            "rotate": pgettext("who starts", "In turn"),
            "caller": _("The caller"),
        },
        "bonus": {
            "none": pgettext("no such points", "Off"),
            "halve": pgettext("bonus", "Halve"),
            "minus_50": pgettext("bonus", "50 off"),
            "minus_25": pgettext("bonus", "25 off"),
        },
        "bust_when": {
            "reached": pgettext("when a score is bust", "At the target"),
            "passed": pgettext("when a score is bust", "Over it"),
        },
        "match_end": {
            "last_standing": _("Last one left"),
            "first_bust": _("First bust"),
            "rounds": _("By rounds"),
            "wins": _("By wins"),
        },
    }


def _wordings() -> dict[str, _Wording]:
    return _cards() | _throwing() | _taking() | _calling() | _call_words() | _scoring()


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


def _throwing() -> dict[str, _Wording]:
    return {
        "min_run": _Wording(
            _("Shortest run"),
            _("The fewest cards that can be thrown as a run."),
            _("At 2, you may throw 8♥ 9♥. At 4, even 8♥ 9♥ 10♥ is too short."),
        ),
        "max_run": _Wording(
            _("Longest run"),
            _("The most cards that can lie in one run."),
            _("At 3, you must throw 5♦ 6♦ 7♦ or 6♦ 7♦ 8♦, and not all four."),
        ),
        "ace": _Wording(
            _("Ace in runs"),
            _("Whether an ace may follow the king, or join it to the 2. It is always worth 1."),
            _("Q♠ K♠ A♠ needs a high ace. K♠ A♠ 2♠ needs one that goes round."),
        ),
        "joker_in_sets": _Wording(
            _("Jokers in sets"),
            _("A joker may be thrown as one more card of a set."),
            _("When on, 9♣ Joker 9♥ counts as three nines."),
        ),
        "joker_in_runs": _Wording(
            _("Jokers in runs"),
            _("Where a joker may stand in a run: anywhere, with two real cards, or in gaps."),
            _("5♥ Joker 7♥ fills a gap. 5♥ 6♥ Joker has two real cards, but no gap."),
        ),
    }


def _taking() -> dict[str, _Wording]:
    return {
        "pickup": _Wording(
            _("Cards on offer"),
            _("Which cards of the latest throw may be taken: its ends, more, or only the last."),
            _("Of 4♣ 5♣ 6♣, the ends are 4♣ and 6♣, and the top card is 6♣."),
        ),
        "pick_rule": _Wording(
            _("Earn the pile"),
            _("The pile is closed to a player until they throw a set or a run in that round."),
            _("When on, an opening throw of K♠ must take from the stock, but K♠ K♦ need not."),
        ),
        "slapdown": _Wording(
            _("Slapdown"),
            _("A card from the stock that matches the rank just thrown may follow it at once."),
            _("Throw 8♣, draw 8♥, and slap it down to hold one card fewer."),
        ),
        "slap_on_runs": _Wording(
            _("Slap onto runs"),
            _("A card from the stock that goes on from either end of a run may be slapped too."),
            _("Throw 4♥ 5♥ 6♥, draw 3♥ or 7♥, and slap it onto that end."),
        ),
        "slap_last_card": _Wording(
            _("Slap the last card"),
            _("A player's only card may be slapped. That wins the round, and cannot be caught."),
            _("Throw your last two cards, 7♣ 7♦, draw 7♠, and slap it to win."),
        ),
        "joker_swap": _Wording(
            _("Swap for a joker"),
            _("Throw the card that a joker stands for in the latest run, and take that joker."),
            _("After 5♥ Joker 7♥, throw 6♥ alone and take the joker, even from the middle."),
        ),
        "empty_stock": _Wording(
            _("When the stock runs out"),
            _("Whether the pile is shuffled into a new stock, or the round ends there."),
            _("If the round ends, there is no caller, and everyone scores their own hand."),
        ),
    }


def _calling() -> dict[str, _Wording]:
    return {
        "call_limit": _Wording(
            _("Call limit"),
            _("The most that a hand may be worth when its player calls."),
            _("A♠ 2♦ 4♣ is worth 7: low enough at a limit of 7, but not at 5."),
        ),
        "first_call_turn": _Wording(
            _("Earliest call"),
            _("The first of their own turns in a round on which a player may call."),
            _("At turn 2, even a hand that is dealt low must throw and take once first."),
        ),
        "last_turn": _Wording(
            _("Last turns"),
            _("After a call, every other player has one more turn before the hands are shown."),
            _("You call with 4. A player throws K♣ K♦ from K♣ K♦ 2♠, draws A♦, and catches you."),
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
        "penalty_per_catcher": _Wording(
            _("Penalty for each catcher"),
            _("A caught caller scores the penalty once for every player who catches them."),
            _("Caught by two players with a penalty of 30, you score 60 when on and 30 when off."),
        ),
        "caught_adds_hand": _Wording(
            _("Hand adds to penalty"),
            _("A caught caller scores their own hand as well as the penalty."),
            _("Caught holding 3 with a penalty of 30, you score 33 when on and 30 when off."),
        ),
        "caught_zero": _Wording(
            _("Who scores 0 after a catch"),
            _("Which players are let off their own hands when the caller is caught."),
            _("Hands of 2, 2 and 3 catch a 4. The lowest is the first 2; joint lowest is both."),
        ),
    }


def _call_words() -> dict[str, _Wording]:
    """They are listed among the options, though they change no rule."""
    return {
        "call_word": _Wording(
            _("Word for the call"),
            _("What a player says to end the round. It is on the button and the banner."),
            _('In Israel it is "Yaniv!". In Nepal it is "Dhumbal!" or "Jhyap!".'),
        ),
        "caught_word": _Wording(
            _("Word for a catch"),
            _("What is said when the caller is caught."),
            _('In Israel it is "Asaf!".'),
        ),
    }


def _scoring() -> dict[str, _Wording]:
    return {
        "next_starter": _Wording(
            _("Next round's starter"),
            _("Whether the winner or the caller starts the next round, or the start passes on."),
            _("You call and are caught. The catcher starts, or you, or the next in turn."),
        ),
        "bonus": _Wording(
            _("Bonus"),
            _("What happens to a total that lands exactly on a bonus score."),
            _("Landing on a bonus score of 200 leaves you 100 if halved, 150 with 50 off, or 175."),
        ),
        "bonus_scores": _Wording(
            _("Bonus scores"),
            _("The totals that earn the bonus when they are hit exactly."),
            _("With 100 listed, 93 and a hand of 7 earns it. A hand of 8 does not."),
        ),
        "streak_bonus": _Wording(
            _("Three wins in a row"),
            _("The points taken off the total of a player who wins three rounds in a row."),
            _("At 25, a third win running takes you from 40 to 15. Then the count starts again."),
        ),
        "joker_penalty": _Wording(
            _("Cost of a joker"),
            _("What each joker adds to a hand that is scored. To call or catch, it is still 0."),
            _("At 25, holding Joker 4♣ when someone else calls with 3 scores 29."),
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
            _("It ends with one player left, at the first bust, or by a count of rounds or wins."),
            _("One of four goes bust: the other three play on, or the lowest total wins now."),
        ),
        "match_rounds": _Wording(
            _("Rounds or wins"),
            _("How many rounds are played, or how many a player must win."),
            _("At 5, the lowest total after five rounds wins, or the first to win five does."),
        ),
    }
