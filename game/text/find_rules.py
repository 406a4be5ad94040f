"""Find our rules: its questions, their answers, and what it finds."""

from typing import NamedTuple

from game.text.language import _, ngettext, pgettext
from game.text.variants import shown


class Asking(NamedTuple):
    question: str
    hint: str
    tiles: dict[str, str]


def asking(key: str) -> Asking:
    return {
        "cards": Asking(
            _("Which cards do you play with?"),
            _("Choose how your group plays. If you are not sure, leave an answer as it is."),
            {
                "jokers ten": _("With jokers.\nA king is worth 10"),
                "jokers rank": _("With jokers.\nA king is worth 13"),
                "plain ten": _("No jokers.\nA king is worth 10"),
                "plain rank": _("No jokers.\nA king is worth 13"),
            },
        ),
        "call": Asking(
            _("When can you call?"),
            _("You can call to end the round once your hand is low enough."),
            {"5": _("With 5 or less"), "7": _("With 7 or less"), "10": _("With 10 or less")},
        ),
        "take": Asking(
            _("Which cards can you take from the last throw?"),
            _(
                "Say the player before you threw a run or a set. You can take the highlighted "
                "cards."
            ),
            {
                "ends": _("Only the first or the last card"),
                "run_ends": _("Either end of a run, or any card of a set"),
                "any": _("Any card of the throw"),
                "top": _("Only the card on top"),
            },
        ),
        "extras": Asking(
            _("Does your group allow any of these?"),
            _("Choose all that apply, or none."),
            {
                "slapdown": _("Draw a card that matches your throw, and slap it down"),
                "ace": _("An ace may follow the king in a run"),
                "joker_in_sets": _("A joker can be part of a set"),
                "joker_swap": _("Take a joker from a run by swapping in the real card"),
            },
        ),
        "caught": Asking(
            _("What happens when the caller is caught?"),
            _(
                "You call with 4, but two players have less, so you get a penalty. What do the "
                "others get?"
            ),
            {
                "nobody": _("They all get the points in their hands"),
                "winner": _("Only the lowest hand gets 0"),
                "catchers": _("Everyone who caught you gets 0"),
                "everyone": _("They all get 0"),
            },
        ),
        "end": Asking(
            _("How does the match end?"),
            _("Points add up from round to round, and the fewer the better."),
            {
                "last_standing": _("Players are eliminated until one is left"),
                "first_bust": _("When one player is eliminated, the lowest score wins"),
                "rounds": _("After a set number of rounds, the lowest score wins"),
                "wins": _("Be the first to win a set number of rounds"),
            },
        ),
    }[key]


def detail(name: str) -> str:
    """The small question about an option, or about a field of the last page."""
    return {
        "hand_size": _("How many cards is each player dealt?"),
        "decks": _("How many packs do you use?"),
        "opening_card": _("Is a card turned up to start the discard pile?"),
        "call_limit": _("Or do you use another number?"),
        "tie_is_caught": _("Is the caller caught on a tie?"),
        "last_turn": _("Do the others get one last turn?"),
        "min_run": _("How many cards does a run need?"),
        "pick_rule": _("Must you throw a set or a run before you can take a discard?"),
        "next_starter": _("Who starts the next round?"),
        "caught_penalty": _("How large is the penalty?"),
        "caught_adds_hand": _("Is your hand added to the penalty?"),
        "target": _("What is the target score?"),
        "bust_when": _("When is a player eliminated?"),
        "match_rounds": _("How many rounds?"),
        "bonus": _("Does your score drop when it lands exactly on a certain number?"),
        "bonus_scores": _("Which scores give the bonus?"),
        "call_word": _("What does the caller say?"),
        "caught_word": _("What do you say when you catch the caller?"),
        "anticlockwise": _("Which way does play go?"),
        "name": _("Name these rules"),
    }[name]


def yes_or_no() -> dict[bool, str]:
    return {False: _("No"), True: _("Yes")}


def directions() -> dict[bool, str]:
    return {
        False: pgettext("the side that plays next", "Left"),
        True: pgettext("the side that plays next", "Right"),
    }


def title() -> str:
    return _("Find our rules")


def progress(number: int, count: int) -> str:
    return _("Question {number} of {count}").format(number=number, count=count)


def button_label(key: str) -> str:
    return {
        "previous": pgettext("question", "Back"),
        "next": pgettext("question", "Next"),
        "read": _("Read the rules"),
        "use": _("Play by these rules"),
    }[key]


def your_call() -> str:
    return _("You")


def points_added(points: int) -> str:
    return _("+{points}").format(points=points) if points else "0"


def is_out() -> str:
    return pgettext("a player who has gone bust", "Eliminated")


def wins(count: int) -> str:
    return ngettext("{count} win", "{count} wins", count).format(count=count)


def verdict(changes: int) -> str:
    """Stands over the variant's title."""
    # Translators: a heading, above the title of a variant.
    return _("Your rules are closest to") if changes else _("You play")


def will_be_saved(changes: int) -> str:
    return ngettext(
        "One rule is different, so your rules will be saved as a new variant.",
        "{count} rules are different, so your rules will be saved as a new variant.",
        changes,
    ).format(count=changes)


def variant_has(variant: str, value: str) -> str:
    return _("{title}: {value}").format(title=shown(variant), value=value)


def can_be_changed() -> str:
    return _("You can change any rule later, under House rules.")


def house_rules_go(count: int, variant: str) -> str:
    return ngettext(
        "This resets the house rule that you have set for {title}.",
        "This resets the {count} house rules that you have set for {title}.",
        count,
    ).format(count=count, title=shown(variant))


def usual_name(number: int) -> str:
    return _("Our rules {number}").format(number=number) if number > 1 else _("Our rules")


def description(variant: str, changes: int) -> str:
    return ngettext("{title}, with one change.", "{title}, with {count} changes.", changes).format(
        title=shown(variant), count=changes
    )


def chosen(variant: str) -> str:
    return _("Your next match will use “{title}”.").format(title=shown(variant))
