"""What the trek's house rules are called, and what each does."""

from typing import NamedTuple

from game.text.language import Message


class Wording(NamedTuple):
    name: Message
    sentence: Message


RULES = {
    "call_at_4": Wording(
        Message("Call with 4"),
        Message("You need 4 or less to call, so rounds end with lower hands."),
    ),
    "halving": Wording(
        Message("Halving"),
        Message("Land on 10, 15, 20 and so on up to 55 to halve your score at this table."),
    ),
    "minus_25": Wording(
        Message("Lucky 25"),
        Message("Land on 25 or 50 to take 25 off your score at this table."),
    ),
    "safe_ties": Wording(
        Message("Safe ties"), Message("Only a lower hand catches the caller. An equal one doesn’t.")
    ),
    "no_penalty": Wording(
        Message("No penalty"), Message("If you are caught, you only get the points in your hand.")
    ),
    "last_turn": Wording(
        Message("One last turn"), Message("After a call, everyone else gets one more turn.")
    ),
    "all_spared": Wording(
        Message("Only the caller pays"),
        Message("When a caller is caught, everyone else scores 0."),
    ),
    "short_runs": Wording(
        Message("Short runs"), Message("Two cards in a row of one suit make a run.")
    ),
    "no_jokers": Wording(
        Message("No jokers"), Message("With no jokers, a very early call is rare.")
    ),
    "slow_start": Wording(
        Message("Slow start"), Message("Nobody can call before their fifth turn.")
    ),
    "slapdown": Wording(
        Message("Slapdowns"),
        Message("If the card you draw fits what you just threw, slap it down too."),
    ),
    "any_card": Wording(
        Message("Take any card"), Message("You can take any card of the last throw.")
    ),
    "four_cards": Wording(Message("Four cards"), Message("Everyone is dealt four cards.")),
    "seven_cards": Wording(Message("Seven cards"), Message("Everyone is dealt seven cards.")),
    "four_jokers": Wording(
        Message("Four jokers"), Message("Play with two packs. Jokers are wild in sets too.")
    ),
    "joker_swap": Wording(
        Message("Swap for a joker"),
        Message("Take a joker from a run by swapping in the missing card."),
    ),
    "pick_rule": Wording(
        Message("Unlock the discards"),
        Message("You can take a discard only once you have thrown a set or a run."),
    ),
    "call_at_7": Wording(
        Message("Call with 7"), Message("You can call with 7 or less, so rounds end sooner.")
    ),
    "call_at_9": Wording(
        Message("Call with 9"), Message("You can call with 9 or less, so rounds end much sooner.")
    ),
    "big_penalty": Wording(
        Message("Big penalty"), Message("Being caught costs 50 points instead of 30.")
    ),
    "costly_jokers": Wording(
        Message("Joker penalty"), Message("A joker left in a losing hand costs 15 points.")
    ),
    "heavy_courts": Wording(
        Message("Heavy kings"), Message("A jack is worth 11, a queen 12 and a king 13.")
    ),
}

EFFECTS = {"kind": Message("Lower scores"), "harsh": Message("Higher scores")}
NAME_AND_SENTENCE = Message("{name}: {sentence}")
