"""What each stop is called, and how its host explains its rules."""

from typing import NamedTuple

from game.core.notation import parse_card, parse_cards
from game.text.language import Message, Text, stored
from game.text.rulebook_parts import Example


class Telling(NamedTuple):
    sentence: Text
    example: Example
    caption: Text


# A record and a kept variant hold these.
TITLES = {
    "tea_house": stored("variant", "The tea house"),
    "pokhara": stored("variant", "Pokhara"),
    "kathmandu": stored("variant", "Kathmandu"),
    "chitwan": stored("variant", "Chitwan"),
    "varanasi": stored("variant", "Varanasi"),
    "night_train": stored("variant", "The night train"),
    "kasol": stored("variant", "Kasol"),
    "pushkar": stored("variant", "Pushkar"),
    "goa": stored("variant", "Goa"),
    "sinai": stored("variant", "Sinai"),
    "jerusalem": stored("variant", "Jerusalem"),
    "jaffa": stored("variant", "Jaffa"),
}

WELCOMES = {
    # Translators: Pasang (he) speaks.
    "tea_house": Message(
        "Come in out of the cold. Up here the game is Dhumbal, and the tea is free."
    ),
    # Translators: Tashi (he) speaks.
    "pokhara": Message("The boats are in and the lake is still. Down here we call it Jhyap."),
    # Translators: Dolma (she) speaks.
    "kathmandu": Message("In the city nothing is free, not even the discard pile."),
    # Translators: Bikram (he) speaks.
    "chitwan": Message(
        "Nobody crosses the jungle with a heavy load. We like to get rid of cards quickly."
    ),
    # Translators: Pasang (he) speaks.
    "varanasi": Message(
        "So we meet again! By this river, they say, half of any burden is washed away."
    ),
    # Translators: Eitan (he) speaks.
    "night_train": Message(
        "Nine hours to go, and nobody can sleep. Put your backpack down: that’s our table."
    ),
    # Translators: Noa (she) speaks.
    "kasol": Message("Every hostel in this valley plays it our way: loud, and fast."),
    # Translators: Mira (she) speaks.
    "pushkar": Message(
        "This is a market town. Everything can be traded, if you wait for your moment."
    ),
    # Translators: Asha (she) speaks.
    "goa": Message("On the beach everybody calls too early. That is what makes it worth watching."),
    # Translators: Tashi (he) speaks.
    "sinai": Message(
        "Nobody hurries in the desert. Even after a call, there is time for one more turn."
    ),
    # Translators: Eitan (he) speaks.
    "jerusalem": Message(
        "My grandfather’s roof, and my grandfather’s rules. Do not argue with either."
    ),
    # Translators: Noa (she) speaks.
    "jaffa": Message("The last table, right by the sea. Show us what you have learned on the way."),
}

# By the option that is brought.
TELLINGS = {
    "pickup": Telling(
        Message("You can take any card of the last throw, not just the ones at the ends."),
        Example(parse_cards("4H 5H 6H"), takeable=(0, 1, 2), kind="take"),
        Message("Take any of these"),
    ),
    "face_values": Telling(
        Message("A jack is worth 11, a queen 12 and a king 13. Don’t get stuck with them."),
        Example(parse_cards("JC QH KS"), kind="hand"),
        Message("36 points, not 30"),
    ),
    "jokers": Telling(
        Message("The jokers blew into the lake long ago, so we play without them."),
        Example(parse_cards("7S JK 9S"), allowed=False),
        Message("No jokers here"),
    ),
    "pick_rule": Telling(
        Message(
            "In each round you must draw from the deck until you throw two or more cards "
            "together. After that, you can take from the discard pile."
        ),
        Example(parse_cards("8C 8D")),
        Message("Unlocks the discard pile"),
    ),
    "min_run": Telling(
        Message("Two cards in a row of the same suit are enough for a run."),
        Example(parse_cards("9D 10D")),
        Message("A run of two"),
    ),
    "ace": Telling(
        Message("A run can wrap around, from the king to the ace and on to the 2."),
        Example(parse_cards("KC AC 2C")),
        Message("Wraps around"),
    ),
    "bonus": Telling(
        Message(
            "If your score lands on exactly 20, 30 and so on up to 80, it is halved. So when you "
            "have 52, a hand of 8 is better than a hand of 2."
        ),
        Example(parse_cards("3H 5S"), kind="hand"),
        Message("52 + 8 is 60, halved to 30"),
    ),
    "hand_size": Telling(
        Message("The night is long, so we deal seven cards. Save up for a big throw."),
        Example(parse_cards("2C 6H 7H 8H 9H QS QD"), kind="hand"),
        Message("Seven cards each"),
    ),
    "match_end": Telling(
        Message(
            "Nobody is eliminated. We play six rounds, and being caught just once can cost you "
            "the match."
        ),
        Example(parse_cards("AS 4D"), kind="hand"),
        Message("If caught, this costs 35"),
    ),
    "slapdown": Telling(
        Message(
            "If you draw the rank that you just threw, slap it down before the next player moves."
        ),
        Example(parse_cards("9C 9H"), kind="slap", played=parse_card("9S")),
        Message("Draw a 9, slap it down"),
    ),
    "call_limit": Telling(
        Message("You can call with 7 or less. So can we."),
        Example(parse_cards("AD 2S 4H"), kind="call"),
        Message("Low enough to call"),
    ),
    "joker_swap": Telling(
        Message(
            "If a run was just thrown with a joker, you can swap the missing card for the joker."
        ),
        Example(parse_cards("5D JK 7D"), takeable=(1,), kind="swap", played=parse_card("6D")),
        Message("Swap your 6 for the joker"),
    ),
    "decks": Telling(
        Message("We shuffle two packs together, so there are four jokers and two of every card."),
        Example(parse_cards("QH QH")),
        Message("Still a pair"),
    ),
    "caught_zero": Telling(
        Message("Call with 10 or less, if you dare. Whoever catches the caller scores 0."),
        Example(parse_cards("3C 6S"), kind="hand"),
        Message("Catches a 10, and scores 0"),
    ),
    "penalty_per_catcher": Telling(
        Message("If you are caught, you pay the penalty once for each player who catches you."),
        Example(parse_cards("3H 7C"), kind="hand"),
        Message("Two catchers: you score 70"),
    ),
    "last_turn": Telling(
        Message(
            "After a call, everyone else gets one more turn before the hands are shown. So even "
            "a player with a pair of kings may still catch the caller."
        ),
        Example(parse_cards("KH KS AC"), takeable=(0, 1), kind="hand"),
        Message("Throw the kings, catch the caller"),
    ),
    "streak_bonus": Telling(
        Message("Win three rounds in a row, and 20 comes off your score."),
        Example(parse_cards("AH AS AD"), kind="hand"),
        Message("Three in a row: 20 off"),
    ),
    "joker_penalty": Telling(
        Message(
            "A joker still counts as 0 when you call. But when your hand is added to your score, "
            "each joker costs 10."
        ),
        Example(parse_cards("JK 3S"), kind="scored"),
        Message("Counts as 3, but scores 13"),
    ),
    "slap_on_runs": Telling(
        Message(
            "If you draw a card that extends the run you just threw, you can slap it onto the end."
        ),
        Example(parse_cards("6S 7S"), kind="slap", played=parse_card("8S")),
        Message("Slapped onto a run"),
    ),
    "slap_last_card": Telling(
        Message(
            "You can even slap down your only card. That wins the round, and nobody can catch you."
        ),
        Example(parse_cards("JD"), kind="slap", played=parse_card("JC")),
        Message("No cards left"),
    ),
}
