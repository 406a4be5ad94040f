"""The drills: their themes, how the player stands with them, and what is said at the table."""

from typing import NamedTuple

from game.career.drills.book import DrillStatus
from game.career.drills.shipped import Theme
from game.core.options import Rules, has_target, in_force
from game.core.scoring import bust_score
from game.text.gender import Subject
from game.text.language import Message, Text, _, ngettext, pgettext
from game.text.review import figure

TITLE = Message("Drills")
OWN_TITLE = Message("Your mistakes")
OWN_ABOUT = Message(
    "Mistakes from your own matches. Each one comes back until you get it right three times."
)
NONE_YET = Message("After you finish a match, you can practise your mistakes here.")
SEARCHING = Message("Looking through your matches…")
ALL_LEARNED = Message("You have learned them all. Play more matches to get new ones.")
DUE = Message("Due now", "drills")
LATER = Message("For later", "drills")
LEARNED = Message("Learned", "drills")
START = Message("Start", "drills")
PRACTISE = Message("Practise anyway")

# At the table
FIND_IT = Message("Find the best move. Cards that you saw the others take are shown face up.")
FIND_IT_AGAIN = Message("You made a mistake here in a match. Find the best move.")
NOT_THAT = Message("There is a better move. Try once more.")
SHOW_ANSWER = Message("Answer", "drills")
LEAVE = Message("Back to the drills (Esc)")
NEXT = Message("Next drill")
FINISH = Message("Back to the drills")
SOLVED = Message("Solved", "drills")
MISSED = Message("Missed", "drills")
PRACTICE = Message("Practice", "drills")
BEST = Message("Best move")
AS_GOOD = Message("About as good")
TEMPTING = Message("Tempting")
IN_THE_MATCH = Message("In the match")
YOU_TRIED = Message("You tried")
CAUGHT_ANYWAY = Message("You were caught this time, but the call was right.")


class ThemeWords(NamedTuple):
    title: str
    about: str


def theme_words(theme: Theme) -> ThemeWords:
    return {
        Theme.CALL: ThemeWords(_("When to call"), _("When to call at once, and when to wait.")),
        Theme.TAKE: ThemeWords(
            _("What to take"), _("Take from the discard pile, or draw from the deck?")
        ),
        Theme.FEEDING: ThemeWords(
            _("What not to throw"), _("Don’t give the next player a card that they want.")
        ),
        Theme.JOKERS: ThemeWords(_("Jokers"), _("When to use a joker, and when to keep it.")),
        Theme.BONUS: ThemeWords(
            _("The bonus"), _("Land on a bonus score, and keep the others off it.")
        ),
        Theme.ENDING: ThemeWords(
            _("The endgame"), _("How much to risk when the match is nearly over.")
        ),
    }[theme]


def grade_name(grade: int) -> str:
    names = pgettext("grade", "Easy"), pgettext("grade", "Tricky"), pgettext("grade", "Tough")
    return names[grade - 1]


def solved_of(solved: int, count: int) -> str:
    return _("{solved} of {count} solved").format(solved=solved, count=count)


def place(number: int, count: int, grade: int = 0) -> str:
    sentence = _("{number} of {count} · {grade}") if grade else _("{number} of {count}")
    return sentence.format(number=number, count=count, grade=grade and grade_name(grade))


def next_due(days: int) -> str:
    if days == 1:
        return _("The next drill is due tomorrow.")
    sentence = ngettext(
        "The next drill is due in {count} day.", "The next drill is due in {count} days.", days
    )
    return sentence.format(count=days)


def comes_back(status: DrillStatus, days: int) -> Text:
    """Under the result of a try that counted."""
    if status.is_done:
        return LEARNED if status.tries > 1 else _("On the first try")
    if days == 1:
        return _("Due again tomorrow")
    return ngettext("Due again in {count} day", "Due again in {count} days", days).format(
        count=days
    )


def costs(loss: float) -> str:
    return _("Cost: {points} points").format(points=figure(loss))


def plays_next(name: Subject) -> str:
    return _("{name} plays after you").format(name=name)


def stakes(rules: Rules) -> list[str]:
    """The rules that bear on a move and that the table does not show, each in a few words."""
    lines = []
    if has_target(rules):
        ends = rules.match_end == "first_bust"
        sentence = (
            _("The match ends when anyone reaches {score}") if ends else _("Eliminated at {score}")
        )
        lines.append(sentence.format(score=bust_score(rules)))
    caught = (
        _("If caught: your hand plus {points}")
        if rules.caught_adds_hand
        else ngettext(
            "If caught: {points} point", "If caught: {points} points", rules.caught_penalty
        )
    )
    lines.append(caught.format(points=rules.caught_penalty))
    if rules.bonus != "none" and in_force("bonus_scores", rules):
        sentence = {
            "halve": _("Exactly {scores}: your score is halved"),
            "minus_50": _("Exactly {scores}: 50 points off"),
            "minus_25": _("Exactly {scores}: 25 points off"),
        }[rules.bonus]
        lines.append(sentence.format(scores=" / ".join(map(str, rules.bonus_scores))))
    return lines
