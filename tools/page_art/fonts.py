"""The page's fonts, cut up by script so that a phone fetches only what it has to show.

A name in any other script is shown in the phone's own font.
"""

from hashlib import sha256
from io import BytesIO
from typing import NamedTuple

from fontTools import subset as subsetting
from fontTools.fontBuilder import FontBuilder
from fontTools.misc.timeTools import timestampSinceEpoch
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.svgLib.path import parse_path
from fontTools.ttLib import TTFont
from fontTools.ttLib.woff2 import WOFF2FlavorData

from game.resources import resource
from game.text.cards import SUIT_SIGNS
from game.ui.paint.suits import OUTLINES

_LATIN = "U+20-7E, U+A0-FF, U+2013-2014, U+2018-201E, U+2026, U+2212"
_ACCENTED = "U+100-17F"
_HEBREW = "U+5B0-5F4"
_DEVANAGARI = "U+900-97F, U+200C-200D"
_SUITS = ", ".join(f"U+{ord(sign):X}" for sign in SUIT_SIGNS)
_WEIGHTS = {"Regular": "400", "Medium": "500", "Bold": "700"}


class Subset(NamedTuple):
    path: str
    weight: str
    characters: str  # as a unicode-range
    source: str | None  # None is the suits, which some phones would otherwise show as emoji

    @property
    def digest(self) -> bytes:
        """Of all that it is made from. The file holds this, so a test can tell if it is stale."""
        made_of = resource(self.source).read_bytes() if self.source else "".join(OUTLINES).encode()
        return sha256(made_of + self.characters.encode()).digest()

    @property
    def codes(self) -> list[int]:
        return list(subsetting.parse_unicodes(self.characters))


SUBSETS = (
    *(
        Subset(
            f"fonts/{script}-{weight}.woff2", weight, characters, f"assets/fonts/Rubik-{cut}.ttf"
        )
        for cut, weight in _WEIGHTS.items()
        for script, characters in (("latin", _LATIN), ("accented", _ACCENTED), ("hebrew", _HEBREW))
    ),
    # Each of these is large, so medium text makes do with the regular one.
    *(
        Subset(path, weight, _DEVANAGARI, f"assets/fonts/NotoSansDevanagari-{cut}.ttf")
        for path, weight, cut in (
            ("fonts/devanagari-400.woff2", "400", "Regular"),
            ("fonts/devanagari-700.woff2", "700", "Bold"),
        )
    ),
    Subset("fonts/suits.woff2", "400 700", _SUITS, None),
)


def text_files() -> dict[str, str]:
    rules = ["/* Made by `python -m tools.page_art`. */"]
    for each in SUBSETS:
        family = "Suits" if each.source is None else "Noto" if "Noto" in each.source else "Rubik"
        rules.append(
            f'@font-face {{\n  font-family: "Yaniv {family}";\n  font-weight: {each.weight};\n'
            f'  font-display: swap;\n  src: url("{each.path.removeprefix("fonts/")}");\n'
            f"  unicode-range: {each.characters};\n}}"
        )
    licences = ("Rubik-OFL.txt", "NotoSansDevanagari-OFL.txt")
    return {"fonts/fonts.css": "\n".join(rules) + "\n"} | {
        f"fonts/{name}": resource(f"assets/fonts/{name}").read_text(encoding="utf-8")
        for name in licences
    }


def font_file(subset: Subset) -> bytes:
    font = _suits() if subset.source is None else _cut(subset.source, subset.codes)
    font.flavor, font.flavorData, font.recalcTimestamp = "woff2", WOFF2FlavorData(), False
    font.flavorData.privData = subset.digest
    font.save(file := BytesIO())
    return file.getvalue()


def _cut(source: str, codes: list[int]) -> TTFont:
    copyright_and_licence = [0, 1, 2, 13, 14]
    options = subsetting.Options(hinting=False, name_IDs=copyright_and_licence)
    options.layout_features += ["tnum"]
    font, cutter = TTFont(resource(source)), subsetting.Subsetter(options)
    cutter.populate(unicodes=codes)
    cutter.subset(font)
    return font


def _suits() -> TTFont:
    glyphs = {".notdef": TTGlyphPen(None).glyph()}
    for sign, outline in zip(SUIT_SIGNS, OUTLINES, strict=True):
        pen = TTGlyphPen(None)
        parse_path(outline, TransformPen(Cu2QuPen(pen, 1), (7.4, 0, 0, -7.4, 410, 350)))
        glyphs[f"uni{ord(sign):X}"] = pen.glyph()
    builder = FontBuilder(1000)
    date = timestampSinceEpoch(0)  # any, so long as each run makes the same file
    builder.updateHead(created=date, modified=date)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(sign): f"uni{ord(sign):X}" for sign in SUIT_SIGNS})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(
        {name: (820, getattr(glyph, "xMin", 0)) for name, glyph in glyphs.items()}
    )
    builder.setupHorizontalHeader(ascent=935, descent=-250)
    builder.setupNameTable({"familyName": "Yaniv Suits", "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    return builder.font
