"""The implicit rules of Unicode's bidirectional algorithm (UAX #9), for one isolated stretch.

python-bidi has no wheel for Windows on ARM, so it is only what the tests compare these with.
"""

import re
import unicodedata

# One letter for each character: L and R, A for Arabic letters, 9 and 8 for European and Arabic
# digits, "+" "%" "," for what goes with numbers, "m" for marks, and "." for neutrals.
_KINDS = {"L": "L", "R": "R", "AL": "A", "EN": "9", "AN": "8", "ES": "+", "ET": "%", "CS": ","}
_KINDS |= {"NSM": "m", "BN": "m"}
_CLOSERS = {"(": ")", "[": "]", "{": "}"}


def implicit_levels(text: str, level: int) -> list[int]:
    """The level of each character of a stretch that lies at `level`. An odd one runs leftwards."""
    base = "R" if level % 2 else "L"
    # The stretch's own direction stands guard at each end.
    kinds = base + "".join(_KINDS.get(unicodedata.bidirectional(each), ".") for each in text) + base
    kinds = _with_numbers_settled(kinds)
    kinds = _with_brackets_settled(kinds, f" {text} ", base)
    kinds = _filled(r"(?<=L)\.+(?=L)", "L", kinds)  # N1
    kinds = _filled(r"(?<=[R98])\.+(?=[R98])", "R", kinds).replace(".", base)  # N1, N2
    raised = {"L": 1, "R": 0, "9": 1, "8": 1} if level % 2 else {"L": 0, "R": 1, "9": 2, "8": 2}
    return [level + raised[kind] for kind in kinds[1:-1]]  # I1, I2


def _filled(pattern: str, kind: str, kinds: str) -> str:
    return re.sub(pattern, lambda found: kind * len(found[0]), kinds)


def _with_numbers_settled(kinds: str) -> str:
    kinds = re.sub("([^m])m+", lambda found: found[1] * len(found[0]), kinds)  # W1
    kinds = re.sub("A[^LRA]*", lambda found: found[0].replace("9", "8"), kinds)  # W2
    kinds = _filled("(?<=8),(?=8)", "8", _filled("(?<=9)[+,](?=9)", "9", kinds))  # W4
    kinds = _filled("%+(?=9)|(?<=9)%+", "9", kinds)  # W5
    kinds = _filled("[+%,]+", ".", kinds.replace("A", "R"))  # W3, W6
    return re.sub("L[^LR]*", lambda found: found[0].replace("9", "L"), kinds)  # W7


def _with_brackets_settled(kinds: str, text: str, base: str) -> str:
    """N0: a pair turns against its stretch only if what it holds, and what precedes it, do."""
    for start, end in _bracket_pairs(text):
        strong = re.sub("[98]", "R", kinds)
        if inside := set(strong[start:end]) - {"."}:
            side = base if base in inside else strong[:start].rstrip(".")[-1]
            kinds = kinds[:start] + side + kinds[start + 1 : end] + side + kinds[end + 1 :]
    return kinds


def _bracket_pairs(text: str) -> list[tuple[int, int]]:
    pairs, opened = [], list[int]()
    for place, letter in enumerate(text):
        if letter in _CLOSERS:
            opened.append(place)
        elif matching := [at for at in opened if _CLOSERS[text[at]] == letter]:
            pairs.append((matching[-1], place))
            del opened[opened.index(matching[-1]) :]
    return sorted(pairs)
