"""The shape of both networks, and the first row of each block of inputs.

The trainer's C header is made from the upper-case numbers here, so they are declared once.
The weights are refused once any whole number here, or its name, is not what they were made for.
A card's "kind" is its rank, 1 to 13, or 0 for a joker.
"""

from enum import IntEnum, auto


class _Rows:
    """Hands out neighbouring blocks of input rows."""

    def __init__(self, count: int = 0) -> None:
        self.count = count

    def take(self, size: int) -> int:
        self.count += size
        return self.count - size


KINDS = 14
NO_KIND = 14  # No such card yet, or the stock in place of a card.
CURVE = 128  # Round scores are valued from 0 up to this.
FAR_GAP = 41  # A bonus score this far away, or none at all.
OUTLOOK = 7  # Figures that say what a hand's total would mean.
SUMMARY = 9  # Figures that sum up the reading of one rival.
POINT_SCALE = 20.0  # Points to one unit of the value network's output.
GRAIN = 2048  # Inputs that are on or off are summed as whole numbers, of this many to the unit.

# The match, as `race` and `stakes` model it. docs/bots.md says how these were fitted.
RACE_SHARPNESS = 0.385
ROUNDS_SHARPNESS = 0.1
CROWD_POWER = 0.41  # A lead holds better at a larger table,
FIRST_BUST_POWER = 0.57  # and better still if one bust ends the match.
PENALTY_SWING = 0.0042  # It holds less, for each point that these options have above classic's.
LIMIT_SWING = 0.008
STREAK_SWING = 0.012
LEAST_LOSS = 5.0  # Few rounds are lost by less, so any room under this is much the same.
OVERSHOOT = 2.0
ROOM_A_ROUND = 20.0  # Two seats use up this much room in a round, between them.
SECOND_WIN_HOPE = 0.7  # Of the plain chance that one win grows into a streak, this much counts.
LATER_STREAKS = 3.1  # What streaks not yet begun will take off a score,
STREAK_ROUNDS = 10.0  # and the rounds to come in which they take half of that.
BONUS_REACH = 0.31  # The share of a bonus ahead that a seat may count on.
LAST_TURN_REACH = 0.55  # A last turn lets it aim, which adds this much.
AIMING_GAP = 11.0  # So close to the bonus, it has half of that left.
BONUS_PACE = 5.0  # So too, if the bonus is this far off for each round to come.
SLOPE_SPAN = 8.0  # A point's worth is the mean over this many, either way.
POINT_FLOOR = 0.0001
WORTH_LIMIT = 80.0
TEMPO = 2.0
WINS_SHARPNESS = 2.55
ROUND_WORTH = 20.0  # Where only wins count: winning a round, against losing it.
PLACING = 0.02  # What a point of score is still worth there.

# Both networks start with the rules.
_rules = _Rows()
RULE_CALL_LIMIT = _rules.take(13)
RULE_HAND_SIZE = _rules.take(5)
RULE_DECKS = _rules.take(2)
RULE_JOKERS = _rules.take(3)
RULE_RANK_FACES = _rules.take(2)
RULE_MIN_RUN = _rules.take(3)
RULE_HIGH_ACE = _rules.take(3)
RULE_JOKER_IN_SETS = _rules.take(2)
RULE_PICKUP = _rules.take(4)
RULE_PICK_RULE = _rules.take(2)
RULE_SLAPDOWN = _rules.take(2)
RULE_TIE_IS_CAUGHT = _rules.take(2)
RULE_PENALTY = _rules.take(11)
RULE_ADDS_HAND = _rules.take(2)
RULE_CAUGHT_ZERO = _rules.take(5)
RULE_MATCH_END = _rules.take(4)
RULE_SEATS = _rules.take(7)
# These have no row for the value that most tables play by.
RULE_MAX_RUN = _rules.take(3)
RULE_JOKER_IN_RUNS = _rules.take(3)
RULE_JOKER_SWAP = _rules.take(1)
RULE_EMPTY_STOCK = _rules.take(1)
RULE_SLAP_ON_RUNS = _rules.take(1)
RULE_SLAP_LAST_CARD = _rules.take(1)
RULE_LAST_TURN = _rules.take(1)
RULE_PER_CATCHER = _rules.take(1)
RULE_JOKER_PENALTY = _rules.take(7)
RULE_NEXT_STARTER = _rules.take(2)

# The reader: what one rival has done in the open -> what it holds.
_read = _Rows(_rules.count)
READ_SIZE = _read.take(8 * 8)
READ_KNOWN = _read.take(KINDS)
READ_SLACK = _read.take(26)
READ_EARLIER_SLACK = _read.take(17)
READ_TURNS = _read.take(16)
READ_LOWEST_LONE = _read.take(15 * 5)
READ_LAST_LONE = _read.take(15 * 5)
READ_FRESH = _read.take(4 * 5)
READ_THROW = _read.take(3 * 84)
READ_TOOK = _read.take(3 * 15)
READ_PASSED = _read.take(3 * 15)
READ_EVER_THREW = _read.take(KINDS)
READ_EVER_PASSED = _read.take(KINDS)
READ_UNSEEN = _read.take(7 * 5)
READ_BONUS_GAP = _read.take(FAR_GAP + 1)
READ_SHORTEST_OTHER = _read.take(8)
READ_BARRED = _read.take(2)
READ_WAIT = _read.take(5)
READ_LAST_TURN = _read.take(15)  # Asks for the total after a last turn, by the card on offer.
READ_INPUTS = _read.count
READ_FIRST = 128
READ_SECOND = 64
READ_OUTPUTS = 112
SUMS = 56  # Outputs 0 to 55: the total of the hidden cards.
OUT_KINDS = 56  # Then the kind of a hidden card.
OUT_TO_GO = 70  # Then the throws that the hand is from a call.
TO_GO = 5
OUT_SHEDS = 75  # Then the highest kind of its best throw.
OUT_LEFT = 89  # Then the total that this throw would leave.
LEFT = 17

# The valuer: the table, and the hand and throw that a move leaves -> points.
_value = _Rows(_rules.count)
TABLE_TURNS = _value.take(16)
TABLE_ROOM = _value.take(20)
TABLE_LEAST_ROOM = _value.take(20)
TABLE_STANDING = _value.take(10)
TABLE_BONUS_GAP = _value.take(FAR_GAP + 1)
TABLE_OTHER_SIZE = _value.take(8)
NEXT_SIZE = _value.take(8 * 8)
NEXT_KNOWN = _value.take(KINDS)
NEXT_THROW = _value.take(3 * KINDS)
NEXT_TOOK = _value.take(15)
NEXT_LOWEST_LONE = _value.take(15)
NEXT_BONUS_GAP = _value.take(FAR_GAP + 1)
NEXT_BARRED = _value.take(2)
TABLE_WAIT = _value.take(4)
TABLE_STOCK = _value.take(8)
OWN_THROW = _value.take(3 * KINDS)
OWN_TOOK = _value.take(15)
OWN_LOWEST_PASSED = _value.take(KINDS)
TABLE_FIGURE_COUNT = 3 * SUMMARY + KINDS + 2 + 11
TABLE_FIGURES = _value.take(TABLE_FIGURE_COUNT)
HAND_KIND = _value.take(KINDS * 3)
HAND_SIZE = _value.take(2 * 8)
HAND_TOTAL = _value.take(2 * 56)
HAND_SLACK = _value.take(2 * 40)
HAND_SLACK_AFTER_ONE = _value.take(2 * 40)
HAND_SLACK_AFTER_TWO = _value.take(2 * 40)
HAND_SIZE_AFTER_ONE = _value.take(2 * 8)
HAND_PLAN = _value.take(2 * TO_GO * 8)
HAND_IN_RUN = _value.take(KINDS)
HAND_MATES = _value.take(KINDS * 4)
HAND_RUN_OUTS = _value.take(KINDS * 3)
HAND_COMING = _value.take(KINDS)
HAND_BONUS_MISS = _value.take(2 * 29)
HAND_BONUS_MISS_AFTER_ONE = _value.take(2 * 29)
HAND_BUST_MARGIN = _value.take(2 * 26)
THROW_SHAPE = _value.take(3 * KINDS)
THROW_OFFERS = _value.take(KINDS)
THROW_FEEDS_SET = _value.take(KINDS)
THROW_FEEDS_RUN = _value.take(KINDS)
THROW_BARRED = _value.take(1)
SHOWN_TOOK = _value.take(15)
SHOWN_POINTS = _value.take(21)
SHOWN_LOWEST_LONE = _value.take(15 * 5)
SHOWN_SIZE = _value.take(8 * 8)
SHOWN_KINDS = _value.take(KINDS)
SHOWN_PASSED = _value.take(KINDS)
HAND_HIGHEST = _value.take(2 * KINDS)
CALL_TOTAL = _value.take(17)  # The last is for a slap of the last card.
MOVE_FIGURE_COUNT = 3 * OUTLOOK + 13
MOVE_FIGURES = _value.take(MOVE_FIGURE_COUNT)
VALUE_INPUTS = _value.count
VALUE_FIRST = 256
VALUE_SECOND = 64
VALUE_OUTPUTS = 16
OUT_PLAY = 0
OUT_CALL = 1
OUT_DRAWN = 2  # Then what a draw of each kind would add. Training takes luck out with it.


class Figure(IntEnum):
    """A move's figures, after the outlooks of its total and of what one more throw would leave."""

    SET_HOPE = 2 * OUTLOOK
    PILE_HOPE = auto()
    FEED_CHANCE = auto()
    FEED_POINTS = auto()
    SLAP_CHANCE = auto()
    AFTER_DRAW = 2 * OUTLOOK + 5  # an outlook too
    RUN_HOPE = AFTER_DRAW + OUTLOOK
    SHED_HOPE = auto()
    FEED_RUN = auto()
    FEED_SHED = auto()
    FEED_CLOSES = auto()
    FEED_SWAP = auto()
    PRESSED = auto()
    SLAP_OUT = auto()


def numbers() -> dict[str, float]:
    return {name: value for name, value in globals().items() if name.isupper()}


def as_text() -> str:
    """The blocks of inputs and the sizes of the layers, a line each, as the weights' file ends."""
    return "".join(f"{name} {value}\n" for name, value in numbers().items() if type(value) is int)
