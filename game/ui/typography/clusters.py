"""Splits text into clusters: what a reader takes for one letter, such as क्षे or שָׁ."""

from itertools import accumulate


def stops(text: str) -> list[int]:
    """The places between clusters, and the two ends."""
    return list(accumulate(map(len, clusters(text)), initial=0))


def clusters(text: str) -> list[str]:
    # Below the first combining mark, and among punctuation and signs, each character stands alone.
    if all(each < "\u0300" or "\u2010" <= each <= "\u205e" or "←" <= each <= "➿" for each in text):
        return list(text)
    import regex  # slow to import, and English seldom needs it

    return regex.findall(r"\X", text)
