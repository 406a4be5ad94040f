"""Why a record cannot be read. game.text has the sentences."""

from enum import Enum, auto


class BadRecord(Enum):
    EMPTY = auto()
    TOO_LARGE = auto()  # megabytes
    TOO_DEEP = auto()  # depth
    NOT_TEXT = auto()
    NOT_JSON = auto()  # line, column
    NUMBER_TOO_LONG = auto()
    NOT_A_RECORD = auto()
    NEWER_FORMAT = auto()  # given, known
    REPEATED_KEY = auto()  # key
    MISSING_KEY = auto()  # key
    MISSPELT_KEY = auto()  # key, meant
    NOT_A_MAPPING = auto()  # key, value
    NOT_A_LIST = auto()  # key, value
    NOT_A_STRING = auto()  # key, value
    NOT_A_NUMBER = auto()  # key, value
    NOT_A_FLAG = auto()  # key, value
    OUT_OF_RANGE = auto()  # key, value, low, high
    SCORE_COUNT = auto()  # given, expected
    NO_ROUNDS = auto()
    UNKNOWN_VARIANT = auto()  # name, option
