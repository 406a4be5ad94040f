"""How much of a result was the play, and how much the cards."""

from game.coach.luck import Balance
from game.text.language import Message, _

WORKING = Message("Working out how much was luck…")

_NOTICEABLE = 3  # points


def of_the_play(balance: Balance) -> str:
    points = round(balance.play)
    if points >= _NOTICEABLE:
        sentence = _("Playing better than the others saved about {count} points.")
    elif points <= -_NOTICEABLE:
        sentence = _("Playing worse than the others cost about {count} points.")
    else:
        sentence = _("This player and the others played about equally well.")
    return sentence.format(count=abs(points))


def of_the_cards(balance: Balance) -> str:
    points = round(balance.cards)
    if points >= _NOTICEABLE:
        sentence = _("Lucky cards saved about {count} points.")
    elif points <= -_NOTICEABLE:
        sentence = _("Unlucky cards cost about {count} points.")
    else:
        sentence = _("The cards were neither lucky nor unlucky.")
    return sentence.format(count=abs(points))
