"""What the teacher says in the lesson. Every figure comes from the rules and the position."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, assert_never

from game.coach.lesson import Slip
from game.coach.lesson_script import PUPIL, TEACHER, ScriptedMove, Topic
from game.core.cards import JOKER, RANK, SUIT, Card, Cards, points
from game.core.legality import turns_to_wait
from game.core.moves import Choice, Move, Play
from game.core.options import Rules, has_runs
from game.core.scoring import RoundResult
from game.core.view import View
from game.match.record import Notes
from game.storage.settings.keys import TableAction, TableKeys
from game.text.cards import card_name, card_names
from game.text.keys import named
from game.text.language import Message, _, ngettext
from game.text.lesson_house_rules import untaught_rules
from game.text.lists import listed
from game.text.rulebook_play import limits_runs
from game.text.table import call_word, caught_word

TITLE = Message("Learn to play")
NEXT = Message("Next")
SHOW_ME = Message("Show me how")
FINISH = Message("Finish")
SKIP = Message("Skip the lesson")
PAUSED = Message("Leave the lesson?")
PAUSED_BODY = Message("You can take it again from the menu whenever you like.")
STAY = Message("Keep learning")
FIND_IT = Message("Select the cards that you would throw.")

READY = Message("You are ready to play")
SET_UP = Message("Set up a match")

_RULES_A_SPEECH = 2


class TeacherWords(NamedTuple):
    title: str
    body: str  # a line for each thought


def greeting() -> TeacherWords:
    return TeacherWords(
        _("Welcome to the table"), _("You will learn the game in two short rounds.")
    )


def new_deal() -> TeacherWords:
    return TeacherWords(_("A new round"), _("Everyone gets new cards. The scores carry over."))


def aim(view: View) -> TeacherWords:
    total = _("Your cards add up to {total}. The aim is to lower that total.").format(
        total=view.total
    )
    return TeacherWords(_("The lowest hand wins"), "\n".join([total, *_card_values(view.rules)]))


def in_short(rules: Rules) -> tuple[str, str]:
    """The heart of the lesson with no table: what cards are worth, and what a turn is."""
    steps = _steps(rules)
    run = _what_a_run_is(rules) if has_runs(rules) else ""
    turn = steps[Topic.THROW][1], steps[Topic.SET][1], run, steps[Topic.PILE_FOR_SET][2]
    told = " ".join(filter(None, turn)).format(least=rules.min_run, most=rules.max_run)
    return " ".join(_card_values(rules)), told


def _card_values(rules: Rules) -> list[str]:
    if rules.face_values == "ten":
        values = _("An ace is worth 1. A jack, queen or king is worth 10.")
    else:
        values = _("An ace is worth 1, a jack 11, a queen 12 and a king 13.")
    return [values, _("A joker is worth 0.")] if rules.jokers else [values]


def step(turn: ScriptedMove, view: View, notes: Notes) -> TeacherWords:
    assert turn.topic is not None
    rules, (title, *sentences) = view.rules, _steps(view.rules)[turn.topic]
    cards, take = turn.move if isinstance(turn.move, Play) else ((), None)
    shared = RANK if turn.topic is Topic.PILE_FOR_SET else SUIT
    partners = (card for card in view.hand if take is not None and shared[card] == shared[take])
    facts = {
        "call": call_word(notes),
        "cards": card_names(cards),
        "points": points(cards, rules),
        "take": "" if take is None else card_name(take),
        "partners": card_names(sorted(partners, key=RANK.__getitem__)),
        "stands_for": card_name(cards[cards.index(JOKER) - 1] + 1) if JOKER in cards else "",
        "least": rules.min_run,
        "most": rules.max_run,
        "turn": rules.first_call_turn,
        "this_turn": rules.first_call_turn - turns_to_wait(view),
        "joker_cost": rules.joker_penalty,
        "total": view.total,
        "limit": rules.call_limit,
    }
    return TeacherWords(title.format(**facts), "\n".join(filter(None, sentences)).format(**facts))


def outcome(result: RoundResult, rules: Rules, notes: Notes) -> TeacherWords:
    yours, mine = result.lines[PUPIL], result.lines[TEACHER]
    facts = {"yours": yours.hand, "mine": mine.hand, "penalty": yours.penalty}
    if not result.catchers:
        sentences = (
            # Translators: {yours} and {mine} are what the two hands are worth.
            _("Your {yours} beats my {mine}."),
            _("You score 0, and my hand is added to my score."),
            _("The match is decided by rounds won, not by the scores.")
            if rules.match_end == "wins"
            else _("Points count against you, so keep your score low."),
        )
        return TeacherWords(_("You win the round"), "\n".join(sentences).format(**facts))
    costs = {
        (True, True): _("You get your {yours} points plus a penalty of {penalty}."),
        (False, True): _("You get a penalty of {penalty}."),
        (True, False): _("You get your {yours} points instead of 0."),
        (False, False): _("These rules have no penalty, but I win the round."),
    }
    sentences = (
        _("My last turn took me down to {mine}, less than your {yours}.")
        if rules.last_turn
        else _("I hold {mine}, less than your {yours}."),
        costs[bool(yours.counted), bool(yours.penalty)],
        _("Think twice about calling when someone has only a few cards."),
    )
    return TeacherWords(caught_word(notes), "\n".join(sentences).format(**facts))


def house_rules(rules: Rules, shown: Collection[Topic]) -> list[TeacherWords]:
    """The rules in force that a newcomer would trip on, and that no step has `shown`."""
    lines = list(untaught_rules(rules, shown))
    pages = (lines[at : at + _RULES_A_SPEECH] for at in range(0, len(lines), _RULES_A_SPEECH))
    return [TeacherWords(_("At this table"), "\n".join(page)) for page in pages]


def farewell(rules: Rules, keys: TableKeys) -> str:
    passed, count = rules.bust_when == "passed", rules.match_rounds
    end = {
        "first_bust": _("A match ends when someone’s score passes {target}. The lowest score wins.")
        if passed
        else _("A match ends when someone’s score reaches {target}. The lowest score wins."),
        "last_standing": _(
            "If your score passes {target}, you are eliminated. The last one left wins."
        )
        if passed
        else _("If your score reaches {target}, you are eliminated. The last one left wins."),
        "rounds": ngettext(
            "A match lasts {count} round. The lowest score wins.",
            "A match lasts {count} rounds. The lowest score wins.",
            count,
        ),
        "wins": ngettext(
            "The first to win {count} round wins the match.",
            "The first to win {count} rounds wins the match.",
            count,
        ),
    }[rules.match_end]
    hint = named(keys[TableAction.HINT])
    aids = _("At the table, {key} gives a hint and F1 shows the rules.").format(key=hint)
    offer = _("The trail starts in a tea house, against one easy opponent. Shall we go?")
    return f"{end.format(target=rules.target, count=count)}\n{aids}\n\n{offer}"


def lift(cards: Cards, keys: Sequence[str] | None, has_chip: bool) -> str:
    """`keys` are the cards' own, for a player at the keyboard."""
    count = len(cards)
    if keys is not None:
        sentence = ngettext(
            "Press {keys} to select the {cards}.", "Press {keys} to select {cards}.", count
        )
    elif has_chip:
        sentence = _("Click {cards} to select them, or click the suggested play above them.")
    else:
        sentence = ngettext(
            "Click the {cards} to select it.", "Click {cards} to select them.", count
        )
    return sentence.format(cards=card_names(cards), keys=listed(map(named, keys or ())))


def put_back(card: Card, key: str | None) -> str:
    if key is None:
        return _("Keep the {card}: click it again to deselect it.").format(card=card_name(card))
    sentence = _("Keep the {card}: press {key} to deselect it.")
    return sentence.format(card=card_name(card), key=named(key))


def finish_move(move: Move, notes: Notes, keys: TableKeys | None) -> str:
    """What makes the move once any cards are selected: a click or, with `keys`, a key."""
    match move:
        case Play(take=None):
            click = _("Now click the deck to throw and draw a new card.")
            press = _("Now press {key} to throw and draw from the deck.")
            action = TableAction.TAKE_FROM_DECK
        case Play():
            click = _("Now click the {take} on the discard pile.")
            press = _("Now press {key} until the {take} is highlighted, then Enter.")
            action = TableAction.TAKE_FROM_PILE
        case Choice.CALL:
            click = _("Now click “{call}”")
            press, action = _("Press {key} to call."), TableAction.CALL
        case Choice.SLAP:
            click = _("Click the card that you drew to slap it down.")
            press, action = _("Press {key} to slap it."), TableAction.SLAP
        case Choice.KEEP:
            raise ValueError("no lesson asks for a keep")
        case _:
            assert_never(move)
    sentence, key = (press, named(keys[action])) if keys else (click, "")
    return sentence.format(call=call_word(notes), take=_take_name(move), key=key)


def correction(slip: Slip, due: Move, notes: Notes) -> str:
    match due:
        case Play(take=None) if slip is Slip.WRONG_TAKE:
            sentence = _("Good throw! But this time, draw from the deck.")
        case Play() if slip is Slip.WRONG_TAKE:
            sentence = _("Good throw! But this time, take the {take} from the discard pile.")
        case Play():
            sentence = _("You could do that in a real match. This time, throw {cards}.")
        case Choice.CALL:
            sentence = _("In a real match you could keep playing. This time, call “{call}”")
        case Choice.SLAP:
            sentence = _("In a real match you could keep it. This time, slap it down.")
        case Choice.KEEP:
            raise ValueError("no lesson asks for a keep")
        case _:
            assert_never(due)
    cards = card_names(due.cards) if isinstance(due, Play) else ""
    return sentence.format(call=call_word(notes), take=_take_name(due), cards=cards)


def _take_name(move: Move) -> str:
    return card_name(move.take) if isinstance(move, Play) and move.take is not None else ""


def _what_a_run_is(rules: Rules) -> str:
    if not limits_runs(rules):
        return _("A run is {least} or more cards in a row, all of one suit.")
    if rules.min_run == rules.max_run:
        return _("A run is exactly {least} cards in a row, all of one suit.")
    return _("A run is {least} to {most} cards in a row, all of one suit.")


def _steps(rules: Rules) -> dict[Topic, tuple[str, ...]]:
    """Each topic's title, then its sentences."""
    pile = (
        _("Take from the discard pile"),
        _("Now that you have thrown a set, you can take from the discard pile.")
        if rules.pick_rule
        else "",
        {
            "ends": _("Instead of drawing, you can take a card from either end of the last throw."),
            "run_ends": _(
                "You can take any card of a set that was just thrown, or either end of a run."
            ),
            "any": _("Instead of drawing, you can take any card of the last throw."),
            "top": _("Instead of drawing, you can take the top card of the last throw."),
        }["any" if rules.pickup == "run_ends" and not has_runs(rules) else rules.pickup],
    )
    return {
        Topic.THROW: (
            _("Throw, then take"),
            _("On each turn, you throw first and then take one card."),
            _("The {cards} is worth {points}, so get rid of it."),
            _("Then draw from the deck of face-down cards."),
        ),
        Topic.SET: (
            _("Throw a set"),
            _("Two or more cards of the same rank are a set. You can throw them together."),
            _("You still take only one card, so your hand gets smaller."),
        ),
        Topic.SLAP: (
            _("Slapdown"),
            _("Lucky! The card you drew matches your throw."),
            _("You can slap it onto your throw, without taking another card."),
        ),
        # Translators: {take} is the card that the teacher threw, and {partners} are the pupil's
        # cards.
        Topic.PILE_FOR_RUN: (*pile, _("My {take} goes well with your {partners}.")),
        Topic.PILE_FOR_SET: (*pile, _("My {take} goes well with your {partners}.")),
        Topic.PILE_FOR_LOW_CARD: (*pile, _("My {take} is far lower than your {cards}.")),
        Topic.RUN: (
            _("Throw a run"),
            _what_a_run_is(rules),
            _("This one gets rid of {points} points at once."),
        ),
        Topic.ANOTHER_SET: (
            _("Another set"),
            "" if has_runs(rules) else _("These rules have no runs, so collect cards of one rank."),
            _("This set gets rid of {points} points at once."),
        ),
        Topic.TOO_EARLY: (
            _("No hurry"),
            _("You cannot call before turn {turn} of a round, and this is only turn {this_turn}."),
            _("Throw the {cards}, and draw from the deck again."),
        ),
        Topic.CALL: (
            _("Call “{call}”"),
            _("Your hand is down to {total}."),
            _("With {limit} or less, you can call instead of throwing.")
            if rules.first_call_turn == 1
            else _(
                "From turn {turn} on, you can call instead of throwing if you have {limit} or less."
            ),
            _("Everyone else then has one last turn, and all hands are shown.")
            if rules.last_turn
            else _("That ends the round, and all hands are shown."),
        ),
        Topic.JOKER: (
            _("Jokers are wild"),
            {
                "two_real": _(
                    "A joker can replace any card in a run, if at least two cards are not jokers."
                ),
                "gaps": _("A joker can fill a gap in a run, but cannot go at either end."),
            }.get(rules.joker_in_runs, _("In a run, a joker can replace any card.")),
            # Translators: {stands_for} is the card that the joker stands for.
            _("Here it replaces the {stands_for}."),
            _("It costs you {joker_cost} if someone else calls, so use it when you can.")
            if rules.joker_penalty
            else _("It is worth 0, so save it for a big throw like this one, worth {points}."),
        ),
        Topic.PRACTICE: (
            _("On your own"),
            _("Find the throw that gets rid of the most points, then draw from the deck."),
        ),
        Topic.RISKY_CALL: (
            _("A risky call"),
            _("You can call with {total}. But I have only two cards, and I get one last turn.")
            if rules.last_turn
            else _("You can call with {total}. But I have only two cards."),
            _("If my hand is as low as yours, or lower, you are caught.")
            if rules.tie_is_caught
            else _("If my hand is lower than yours, you are caught."),
            _("Call anyway, and see what happens."),
        ),
    }
