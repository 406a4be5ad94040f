"""The page's SVG files and its colours, by their paths in assets/page/."""

from collections.abc import Iterable, Iterator
from typing import get_args

from game.presenter.emblems import EMBLEMS
from game.resources import resource
from game.ui.art import icons, moments, paper, room
from game.ui.art.cloth import mandala_quarter
from game.ui.art.faces import Mood, expression
from game.ui.art.places import HOME, PLACES, shapes_of
from game.ui.paint import theme
from game.ui.paint.suits import SUIT_NAMES, suit_colour
from game.ui.paint.svg import Box, Figure, around, drawing, paint, stroke
from tools.page_art.cards import back, card_symbols

_CLOTH = theme.CLOTHS["pine"]
_ROOM_HALF, _SKY = 760, 1400  # to each side of the middle, and above the horizon
_COLOURS = (
    *("NIGHT", "PANEL", "RAISED", "HOVER", "LINE", "CREAM", "MUTED", "SAFFRON", "SAFFRON_BRIGHT"),
    *("CRIMSON", "ROSE", "JADE", "SKY", "INK", "CARD_RED", "CARD_GREEN"),
)


def pictures() -> dict[str, str]:
    petals = [moments.lotus_figure(layer) for layer in range(moments.LOTUS_LAYERS)]
    mandala = around(f'<svg width="100" height="100">{mandala_quarter(_CLOTH.shade)}</svg>', 4)
    figures = {
        "room": _room(),
        "back": back(),
        "mandala": Figure(mandala, (-100, -100, 200, 200)),
        "gong": moments.gong_figure(),
        "rays": moments.rays_figure(),
        "blow": moments.blow_figure(),
        "lotus": Figure("".join(each.shapes for each in petals), petals[0].box),
    }
    copies = {f"art/{name}.svg": f"assets/art/{name}.svg" for name in ("icon", "logo")}
    return {
        "art/cards.svg": _sprite(card_symbols()),
        "art/emblems.svg": _sprite(_emblems()),
        "art/icons.svg": _sprite(_icons()),
        "art/theme.css": _theme(),
        **{f"art/{name}.svg": _document(figure) for name, figure in figures.items()},
        **{path: resource(source).read_text(encoding="utf-8") for path, source in copies.items()},
    }


def _view_box(box: Box) -> str:
    return 'viewBox="{:g} {:g} {:g} {:g}"'.format(*box)


def _document(figure: Figure) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {_view_box(figure.box)}>{figure.shapes}</svg>\n'
    )


def _sprite(symbols: Iterable[str]) -> str:
    lines = "\n".join(symbols)
    return f'<svg xmlns="http://www.w3.org/2000/svg"><defs>\n{lines}\n</defs></svg>\n'


def _symbol(name: str, shapes: str, box: Box) -> str:
    return f'<symbol id="{name}" {_view_box(box)}>{shapes}</symbol>'


def _emblems() -> Iterator[str]:
    """`yak` is the emblem at rest, and `yak-caught` has an expression."""
    box = (-50, -50, 100, 100)
    yield f'<g id="rim">{drawing("emblems/rim")}</g>'
    for name in EMBLEMS:
        yield f'<g id="{name}-shapes">{drawing(f"emblems/{name}")}<use href="#rim"/></g>'
        for mood in get_args(Mood):
            shapes = f'<use href="#{name}-shapes"/>{expression(name, mood)}'
            yield _symbol(name if mood == "calm" else f"{name}-{mood}", shapes, box)


def _icons() -> Iterator[str]:
    for name, outline in icons.OUTLINES.items():
        shapes = stroke(outline, theme.INK, 2).replace(paint(theme.INK), "currentColor")
        yield _symbol(name, shapes, (0, 0, 24, 24))
    for name, shapes in paper.MARKS.items():
        yield _symbol(f"mark-{name}", shapes, (-24, -15, 48, 30))


def _room() -> Figure:
    """The view and the table's far edge. Below that it is clear, and the cloth shows."""
    light, half, side = PLACES[HOME][0], _ROOM_HALF, room.EDGE + room.SAG
    outline = f"M{-half} {-_SKY}V{side}Q0 {room.EDGE - room.SAG} {half} {side}V{-_SKY}Z"
    stops = "".join(
        f'<stop offset="{at}" stop-color="{paint(colour)}"/>'
        for at, colour in ((0, light.horizon), (0.55, light.sky), (1, light.zenith))
    )
    shapes = (
        '<linearGradient id="sky" gradientUnits="userSpaceOnUse" x2="0" y1="-8" y2="-178">'
        f'{stops}</linearGradient><clipPath id="beyond"><path d="{outline}"/></clipPath>'
        f'<path d="{outline}" fill="url(#sky)"/><g clip-path="url(#beyond)">{shapes_of(HOME)}</g>'
    )
    return Figure(shapes + room.rim_shapes(half), (-half, -_SKY, 2 * half, _SKY + side + 28))


def _theme() -> str:
    colours = {name: getattr(theme, name) for name in _COLOURS}
    colours |= {"cloth": _CLOTH.lit, "cloth-shade": _CLOTH.shade, "zenith": PLACES[HOME][0].zenith}
    colours |= {"paper": paper.PAPER, "ruling": paper.RULING, "pencil": paper.PENCIL}
    suits = {name: suit_colour(suit, True) for suit, name in enumerate(SUIT_NAMES)}
    rules = ["/* Made by `python -m tools.page_art`, from the window's theme. */"]
    for selector, values in ((":root", colours), (".four-colour", suits)):
        names = {name: name.lower().replace("_", "-") for name in values}
        lines = "".join(f"  --{names[name]}: {paint(values[name])};\n" for name in values)
        rules.append(f"{selector} {{\n{lines}}}")
    return "\n".join(rules) + "\n"
