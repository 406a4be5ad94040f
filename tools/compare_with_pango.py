"""Sets each hard line beside Pango's drawing of it, for the order and shapes of its letters.

    python -m tools.compare_with_pango [PICTURE]

It needs pango-view, and DejaVu for the suits and arrows. Each patch of ink must have its like in
the same place. The game draws its own suits and arrows, so those are matched by what they are.
"""

import html
import os
import re
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Mask, Rect, Surface

from game.resources import resource
from game.text import language
from game.ui.typography.faces import DEVANAGARI_ENLARGED
from game.ui.typography.fonts import joker_name, render_text
from tools.hard_lines import HARD_LINES, as_typed, with_isolates

_PX = 100
_SIGNS = "♣♦♥♠→"
_BLUR = 3  # pixels by which an outline may differ, as each rounds it in its own way
_DRIFT, _DRIFT_AT_A_SIGN = 10, 45  # pixels by which the gap to the next patch may differ
_FONTS = "<fontconfig><dir>{}</dir><dir>/usr/share/fonts/truetype/dejavu</dir>{}</fontconfig>"


class Patch(NamedTuple):
    rect: Rect
    ink: Mask
    sign: str = ""


def by_game(line: str) -> Surface:
    letters = render_text(line, _PX, (255, 255, 255))
    picture = Surface(letters.size)
    picture.blit(letters)
    return picture


@cache
def by_pango(line: str, right_to_left: bool = False) -> Surface:
    size = round(_PX * DEVANAGARI_ENLARGED)
    markup = re.sub(
        "[\u0900-\u097f][\u0900-\u097f\u200d]*",
        rf'<span font="Noto Sans Devanagari {size}px">\g<0></span>',
        html.escape(line),
    )
    markup = re.sub(f"[{_SIGNS}]", r'<span font="DejaVu Sans">\g<0></span>', markup)
    with tempfile.TemporaryDirectory() as folder:
        fonts, picture = Path(folder, "fonts.conf"), Path(folder, "line.png")
        fonts.write_text(_FONTS.format(resource("assets/fonts"), f"<cachedir>{folder}</cachedir>"))
        options = "-q --markup --no-auto-dir --hinting=none --foreground=white --background=black"
        command = ["pango-view", *options.split(), *["--rtl"] * right_to_left]
        command += [f"--font=Rubik {_PX}px", f"--text={markup}", f"--output={picture}"]
        subprocess.run(command, check=True, env=os.environ | {"FONTCONFIG_FILE": str(fonts)})
        return pygame.image.load(picture)


def patches(picture: Surface) -> list[Patch]:
    """From the left."""
    ink = pygame.mask.from_threshold(picture, "white", (128, 128, 128, 255))
    found = []
    # Thickened by a pixel, for strokes that just touch in one drawing may just miss in the other.
    for part in ink.convolve(Mask((2, 2), fill=True)).connected_components(12):
        rect = part.get_bounding_rects()[0]
        cut = Mask(rect.size)
        cut.draw(part, (-rect.x, -rect.y))
        found.append(Patch(rect, cut))
    return sorted(found, key=lambda patch: patch.rect.centerx)


def alike(one: Patch, other: Patch) -> bool:
    if one.sign or other.sign:
        return one.sign == other.sign
    if max(abs(a - b) for a, b in zip(one.rect.size, other.rect.size, strict=True)) > 2 * _BLUR:
        return False
    return min(_covered(one, other), _covered(other, one)) > 0.99


def _covered(patch: Patch, by: Patch) -> float:
    blurred = by.ink.convolve(Mask((2 * _BLUR + 1,) * 2, fill=True))
    offset = [(b - a) // 2 for a, b in zip(patch.rect.size, blurred.get_size(), strict=True)]
    return blurred.overlap_area(patch.ink, offset) / patch.ink.count()


def _named(picture: Surface, signs: dict[str, Surface]) -> list[Patch]:
    known = {sign: patches(alone)[0] for sign, alone in signs.items()}

    def named(patch: Patch) -> Patch:
        likes = [sign for sign, alone in known.items() if alike(patch, alone)]
        return patch._replace(sign=likes[0]) if likes else patch

    return list(map(named, patches(picture)))


def agree(ours: Surface, theirs: Surface) -> bool:
    own = _named(ours, {sign: by_game(sign) for sign in _SIGNS})
    left = _named(theirs, {sign: by_pango(sign) for sign in _SIGNS})
    across, down, after_sign = None, None, False
    for patch in own:
        room = _DRIFT_AT_A_SIGN if patch.sign or after_sign else _DRIFT
        for other in left[:4]:  # a dot may come just before its stroke, or just after
            x, y = other.rect.centerx - patch.rect.centerx, other.rect.centery - patch.rect.centery
            level = down is None or bool(patch.sign) or abs(y - down) <= 2 * _BLUR
            if (across is None or abs(x - across) <= room) and level and alike(patch, other):
                break
        else:
            return False
        left.remove(other)
        across, down, after_sign = x, down if patch.sign else y, bool(patch.sign)
    return not left


def main() -> int:
    rows, failed = [], False
    for code, lines in HARD_LINES.items():
        language.use(code)
        joker, leftwards, same, telling = joker_name(), language.current().right_to_left, 0, 0
        for line in lines:
            ours = by_game(as_typed(line, joker))
            theirs = by_pango(with_isolates(line, joker), leftwards)
            rows += [ours, theirs]
            same += (matches := agree(ours, theirs))
            if not matches:
                print("DIFFERS", line)
            # To show that it can fail: Pango again, in the other direction and with nothing joined.
            spoilt = as_typed(line, joker).replace("\u094d", "\u094d\u200c")
            telling += not agree(ours, by_pango(spoilt, not leftwards))
        print(f"{code}: {same} of {len(lines)} match; {telling} differ from a spoilt drawing")
        failed |= same < len(lines)
    if sys.argv[1:]:
        pitch = max(row.height for row in rows)
        sheet = Surface((max(row.width for row in rows), pitch * len(rows)))
        sheet.blits([(row, (0, pitch * place)) for place, row in enumerate(rows)])
        pygame.image.save(pygame.transform.smoothscale_by(sheet, 0.3), sys.argv[1])
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
