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
        "decks": ngettext("{count} pack", "{count} packs", value),
        "jokers": _("{count} per pack") if value else pgettext("jokers", "None"),
    }
    return counted.get(name, "{count}").format(count=value)


def idle_reason(name: str, rules: Rules) -> str | None:
    """Why the option makes no difference under these rules, if it makes none."""
    cause = idle_because(name, rules)
    if cause is None:
        return None
    return {
        "jokers": _("No effect: the pack has no jokers."),
        "min_run": _("No effect: a hand has too few cards to make a run."),
        "bonus": _("No effect: the bonus is off."),
        "bonus_scores": _("No effect: there are no bonus scores."),
        "hand_size": _("No effect: a hand has too few cards for a longer run."),
        "max_run": _(
            "No effect: there are no runs, because “Longest run” is set below “Shortest run”."
        )
        if rules.max_run < rules.min_run
        else _("No effect: runs are already as long as the rules allow."),
        "joker_in_runs": _("No effect: jokers cannot be used in runs."),
        "pickup": _("No effect: you can already take any card of a throw."),
        "slapdown": _("No effect: slapdown is off."),
        "caught_penalty": _("No effect: there is no penalty for being caught."),
        "match_rounds": _("No effect: the match is too short."),
        "match_end": _("No effect: this match is played to a target score.")
        if has_target(rules)
        else _("No effect: nobody is eliminated when you play for rounds or wins."),
    }[cause]


def _choices() -> dict[str, dict[str, str]]:
    return {
        # Translators: what the jack, queen and king are worth.
        "face_values": {"ten": _("All 10"), "rank": _("11, 12, 13")},
        # Translators: where the ace may stand in a run.
        "ace": {"low": _("Low only"), "low_or_high": _("Low or high"), "wraps": _("Wraps around")},
        "joker_in_runs": {
            "anywhere": _("Anywhere"),
            "two_real": _("Two non-jokers"),
            "gaps": _("Middle only"),
            "never": _("Never"),
        },
        "empty_stock": {"refill": _("Reshuffle"), "ends_round": _("Ends the round")},
        "pickup": {
            "ends": _("Either end"),
            "run_ends": _("Sets: any card"),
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
            "rotate": pgettext("who starts", "Take turns"),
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
            "passed": pgettext("when a score is bust", "Over the target"),
        },
        "match_end": {
            "last_standing": _("Last one left"),
            "first_bust": _("First eliminated"),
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
            _("With seven cards you get more sets and runs, but also more points to get rid of."),
        ),
        "decks": _Wording(
            _("Packs"),
            _("How many packs of 52 cards are shuffled together."),
            _("With two packs, 7♥ 7♥ is a pair, and eight players can have seven cards each."),
        ),
        "jokers": _Wording(
            _("Jokers"),
            _("How many jokers each pack has. A joker is worth 0 and can replace a card in a run."),
            _("A joker fills the gap in 4♣ Joker 6♣."),
        ),
        "face_values": _Wording(
            _("Picture cards"),
            _("What the jack, queen and king are worth."),
            _("J♦ Q♣ K♠ add up to 30 if each is worth 10, or to 36 if they are 11, 12 and 13."),
        ),
        "opening_card": _Wording(
            _("Opening card"),
            _("After the deal, one card is turned face up to start the discard pile."),
            _("If this is off, the first player has to draw from the deck."),
        ),
    }


def _throwing() -> dict[str, _Wording]:
    return {
        "min_run": _Wording(
            _("Shortest run"),
            _("The minimum number of cards in a run."),
            _("If this is 2, you can throw 8♥ 9♥. If it is 4, even 8♥ 9♥ 10♥ is too short."),
        ),
        "max_run": _Wording(
            _("Longest run"),
            _("The maximum number of cards in a run."),
            _("If this is 3, you can throw 5♦ 6♦ 7♦ or 6♦ 7♦ 8♦, but not all four cards."),
        ),
        "ace": _Wording(
            _("Ace in runs"),
            _("Whether an ace can also come after the king in a run. It is always worth 1."),
            _("“Low or high” allows Q♠ K♠ A♠. “Wraps around” also allows K♠ A♠ 2♠."),
        ),
        "joker_in_sets": _Wording(
            _("Jokers in sets"),
            _("A joker can be thrown as part of a set."),
            _("If this is on, 9♣ Joker 9♥ counts as three nines."),
        ),
        "joker_in_runs": _Wording(
            _("Jokers in runs"),
            _(
                "A joker can go anywhere in a run, only in a run with at least two non-jokers, "
                "or only in the middle."
            ),
            _("In 5♥ Joker 7♥ the joker is in the middle. In 5♥ 6♥ Joker it is at the end."),
        ),
    }


def _taking() -> dict[str, _Wording]:
    return {
        "pickup": _Wording(
            _("Cards that can be taken"),
            _("Which cards you can take from the previous player’s throw."),
            _(
                "With “Sets: any card”, you can take any card of a set, but from the run 4♣ 5♣ "
                "6♣ only 4♣ or 6♣."
            ),
        ),
        "pick_rule": _Wording(
            _("Discard pile starts locked"),
            _(
                "In each round, you cannot take from the discard pile until you throw a set or a "
                "run."
            ),
            _(
                "If your first throw is K♠, you must draw from the deck. If it is K♠ K♦, you can "
                "take a discard."
            ),
        ),
        "slapdown": _Wording(
            _("Slapdown"),
            _(
                "If you draw a card of the same rank as your throw, you can throw it too, right "
                "away."
            ),
            _("You throw 8♣ and draw 8♥. Slap it down, and you have one card fewer."),
        ),
        "slap_on_runs": _Wording(
            _("Slap onto runs"),
            _("You can also slap down a drawn card that extends the run you just threw."),
            _("Throw 4♥ 5♥ 6♥, draw 3♥ or 7♥, and slap it onto that end."),
        ),
        "slap_last_card": _Wording(
            _("Slap the last card"),
            _(
                "You can slap down the only card in your hand. That wins the round, and nobody "
                "can catch you."
            ),
            _("Throw your last two cards, 7♣ 7♦, draw 7♠, and slap it to win."),
        ),
        "joker_swap": _Wording(
            _("Swap for a joker"),
            _(
                "If a run was just thrown with a joker, you can swap the missing card for the "
                "joker."
            ),
            _("Someone throws 5♥ Joker 7♥. You can throw your 6♥ and take the joker."),
        ),
        "empty_stock": _Wording(
            _("When the deck runs out"),
            _("Either the discard pile is shuffled into a new deck, or the round ends."),
            _("If the round ends, everyone adds their hand to their score."),
        ),
    }


def _calling() -> dict[str, _Wording]:
    return {
        "call_limit": _Wording(
            _("Call limit"),
            _("You can call when your hand is worth this many points or fewer."),
            _("A♠ 2♦ 4♣ is worth 7. You can call with it if the limit is 7, but not if it is 5."),
        ),
        "first_call_turn": _Wording(
            _("Earliest call"),
            _("The earliest turn of a round on which you can call."),
            _("If this is turn 2, you must play one turn first, even if you are dealt a low hand."),
        ),
        "last_turn": _Wording(
            _("Last turns"),
            _("After a call, every other player has one more turn before the hands are shown."),
            _(
                "You call with 4. A player holding K♣ K♦ 2♠ throws the kings, draws A♦ and "
                "catches you."
            ),
        ),
        "tie_is_caught": _Wording(
            _("A tie is a catch"),
            _("A player with the same total as the caller also catches them."),
            _("You call with 3, and another player also has 3. If this is on, you are caught."),
        ),
        "caught_penalty": _Wording(
            _("Penalty when caught"),
            _("The points that you get if you call and are caught."),
            _("If this is 30, being caught costs as much as holding three tens."),
        ),
        "penalty_per_catcher": _Wording(
            _("Penalty for each catcher"),
            _("If you are caught, you get the penalty once for each player who catches you."),
            _(
                "Two players catch you, and the penalty is 30. You get 60 if this is on, or 30 "
                "if not."
            ),
        ),
        "caught_adds_hand": _Wording(
            _("Add the hand to the penalty"),
            _("If you are caught, you get the points in your hand as well as the penalty."),
            _(
                "You are caught with 3, and the penalty is 30. You get 33 if this is on, or 30 "
                "if not."
            ),
        ),
        "caught_zero": _Wording(
            _("Who scores 0 after a catch"),
            _("Which of the other players get no points when the caller is caught."),
            _(
                "Two players catch you with 2, and one with 3. “The lowest” picks the first with "
                "2. “Joint lowest” picks both."
            ),
        ),
    }


def _call_words() -> dict[str, _Wording]:
    """They are listed among the options, though they change no rule."""
    return {
        "call_word": _Wording(
            _("Word for the call"),
            _("What a player says to end the round. It appears on the call button."),
            _("In Israel it is “Yaniv!” In Nepal it is “Dhumbal!” or “Jhyap!”"),
        ),
        "caught_word": _Wording(
            _("Word for a catch"),
            _("What players say when the caller is caught."),
            _("In Israel it is “Asaf!”"),
        ),
    }


def _scoring() -> dict[str, _Wording]:
    return {
        "next_starter": _Wording(
            _("Who starts the next round"),
            _("The winner can start, or the caller, or the players can take turns."),
            _("If you call and are caught, “The winner” is the player who caught you."),
        ),
        "bonus": _Wording(
            _("Bonus"),
            _("What happens when your score lands exactly on a bonus score."),
            _(
                "Say you land on 200. “Halve” takes you to 100, “50 off” to 150 and “25 off” to "
                "175."
            ),
        ),
        "bonus_scores": _Wording(
            _("Bonus scores"),
            _("You get the bonus when your score lands exactly on one of these."),
            _(
                "Say 100 is a bonus score and you have 93. Scoring 7 gets you the bonus, but "
                "scoring 8 does not."
            ),
        ),
        "streak_bonus": _Wording(
            _("Three wins in a row"),
            _("The points taken off your score when you win three rounds in a row."),
            _(
                "If this is 25, a third win in a row takes you from 40 to 15. Then you start "
                "counting again."
            ),
        ),
        "joker_penalty": _Wording(
            _("Joker penalty"),
            _(
                "Points added for each joker left in your hand. Jokers still count as 0 for "
                "calling and catching."
            ),
            _(
                "Say this is 25, and you hold Joker 4♣. If someone else wins the round, you get "
                "29 points."
            ),
        ),
        "target": _Wording(
            _("Target score"),
            _("The score at which a player is eliminated. A higher target makes a longer match."),
            _("A score of 120 eliminates you if the target is 100, but not if it is 200."),
        ),
        "bust_when": _Wording(
            _("When you are eliminated"),
            _("Whether you are eliminated on reaching the target score, or only on passing it."),
            _(
                "With a target of 100 and a score of exactly 100, you stay in only if this is "
                "“Over the target”."
            ),
        ),
        "match_end": _Wording(
            _("End of the match"),
            _(
                "Play until one player is left, until one is eliminated, or for a number of "
                "rounds or wins."
            ),
            _(
                "If one of four players is eliminated, the other three can play on, or the match "
                "can end there."
            ),
        ),
        "match_rounds": _Wording(
            _("Rounds or wins"),
            _("How many rounds are played, or how many a player must win."),
            _("If this is 5, you play five rounds, or until someone has won five rounds."),
        ),
    }
