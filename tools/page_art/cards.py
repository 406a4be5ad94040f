"""Every card as a symbol of one SVG file: `7H`, and `small-7H` for the size of a word."""

from collections.abc import Iterator
from functools import cache

from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont

from game.core.cards import ACE, JOKER, RANK, SUIT, Card
from game.core.notation import RANK_NAMES, card_text
from game.resources import resource
from game.ui.art import cards as art
from game.ui.paint import theme
from game.ui.paint.suits import OUTLINES, SUIT_NAMES, suit_colour
from game.ui.paint.svg import Figure, drawing, fill, paint, rounded

_TURNED = "rotate(180 50 70)"
_USUAL_WIDTH = 80  # pixels: the card's edge is one of them wide


def card_symbols() -> Iterator[str]:
    yield _blank()
    for name, outline in zip(SUIT_NAMES, OUTLINES, strict=True):
        yield f'<path id="{name}" d="{outline}"/>'
    yield from (_rank(name) for name in RANK_NAMES[1:])
    for card in range(JOKER):
        yield _symbol(card_text(card), _face(card), SUIT[card])
        yield _symbol(f"small-{card_text(card)}", _small_face(card), SUIT[card])
    yield _symbol("JK", _two_headed("courts/joker"))
    corner = '<svg x="15" y="8" width="70" height="124" viewBox="3.5 5.5 22.6 40">'
    yield _symbol("small-JK", f'{_small_blank()}{corner}<use href="#joker"/></svg>')


def back() -> Figure:
    """A file of its own, which a browser draws once for all the backs on the table."""
    return Figure(_blank() + _two_headed(f"backs/{art.BACKS[0]}"), (0, 0, 100, 140))


def _blank() -> str:
    return f'<g id="blank">{art.blank_shapes(_USUAL_WIDTH)}</g>'


def _symbol(name: str, shapes: str, suit: int | None = None) -> str:
    """The page can set a suit's colour, for four colours."""
    if suit is not None:
        colour = f"var(--{SUIT_NAMES[suit]},{paint(suit_colour(suit, False))})"
        shapes = f'<g color="{colour}" fill="currentColor">{shapes}</g>'
    return f'<symbol id="{name}" viewBox="0 0 100 140">{shapes}</symbol>'


def _two_headed(path: str) -> str:
    """The halves overlap a little, or a seam would show between them."""
    name = path.partition("/")[2]
    half = f'<svg id="{name}" width="100" height="70.3">{drawing(path)}</svg>'
    return f'<use href="#blank"/>{half}<use href="#{name}" transform="{_TURNED}"/>'


def _face(card: Card) -> str:
    suit, rank = SUIT_NAMES[SUIT[card]], RANK[card]
    if rank in art.COURTS:
        middle = _two_headed(f"courts/{art.COURTS[rank]}-{suit}")
    elif rank == ACE:
        middle = '<use href="#blank"/>' + drawing(f"aces/{suit}")
    else:
        pips = (_pip(suit, x, y, art.pip_height(rank), y > 70) for x, y in art.PIPS[rank])
        middle = '<use href="#blank"/>' + "".join(pips)
    index = _pip(suit, *art.INDEX_PIPS[0], art.INDEX_PIP_HEIGHT)
    index += _index(RANK_NAMES[rank], art.INDEX_X, art.INDEX_Y, art.INDEX_SIZE, art.INDEX_WIDTH)
    return f'{middle}{index}<g transform="{_TURNED}">{index}</g>'


def _small_blank() -> str:
    return fill(rounded(0, 0, 100, 140, 16), theme.CARD_STOCK)


def _small_face(card: Card) -> str:
    rank = _index(RANK_NAMES[RANK[card]], 50, 40, 76, 84)
    return _small_blank() + rank + _pip(SUIT_NAMES[SUIT[card]], 50, 103, 54)


def _pip(suit: str, x: float, y: float, height: float, turned: bool = False) -> str:
    scale = height / (-100 if turned else 100)
    return f'<use href="#{suit}" transform="translate({x} {y}) scale({scale:g})"/>'


def _index(name: str, x: float, y: float, size: float, widest: float) -> str:
    """A rank, centred on a point, and narrowed if it is too wide."""
    _, left, right = _lettering(name)
    down = size / _font()["head"].unitsPerEm
    across = min(down, widest / (right - left))
    left, baseline = x - across * (left + right) / 2, y + down * _font()["OS/2"].sCapHeight / 2
    matrix = f"matrix({across:.5f} 0 0 {-down:.5f} {left:.2f} {baseline:.2f})"
    return f'<use href="#rank-{name}" transform="{matrix}"/>'


def _rank(name: str) -> str:
    return f'<g id="rank-{name}">{_lettering(name)[0]}</g>'


@cache
def _lettering(text: str) -> tuple[str, float, float]:
    """The outlines in the font's units, and where their ink begins and ends."""
    glyphs, names = _font().getGlyphSet(), _font().getBestCmap()
    shapes, edges, x = "", [], 0
    for letter in text:
        glyph, path, bounds = glyphs[names[ord(letter)]], SVGPathPen(glyphs), BoundsPen(glyphs)
        glyph.draw(path)
        glyph.draw(bounds)
        shapes += f'<path transform="translate({x})" d="{path.getCommands()}"/>'
        edges += [x + bounds.bounds[0], x + bounds.bounds[2]]
        x += glyph.width
    return shapes, edges[0], edges[-1]


@cache
def _font() -> TTFont:
    return TTFont(resource("assets/fonts/Rubik-Bold.ttf"))
