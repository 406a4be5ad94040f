"""Keeps each character from ending two matches running with the same line."""

from game.match.remarks import LINES, Occasion, Remark
from game.storage.disk.cache import read_cache, write_cache


def varied(remark: Remark) -> Remark:
    """For a line that ends a character's match, the one after the one that they said last."""
    if remark.occasion not in (Occasion.OUT, Occasion.WINS):
        return remark
    name = f"said-{remark.character}-{remark.occasion.name.lower()}"
    last = read_cache(name)
    line = (last[0] + 1) % LINES[remark.occasion] if last else remark.line
    write_cache(name, bytes([line]))
    return remark._replace(line=line)
