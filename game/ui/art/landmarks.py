"""Buildings, boats and beasts for the vistas. Each stands on the origin, and is about 100 tall."""

from random import Random

from game.ui.art.landscape import glow
from game.ui.paint import theme
from game.ui.paint.svg import circle, fill, mix, place, rounded, stroke
from game.ui.paint.theme import Colour

LAMPLIGHT: Colour = (255, 200, 96)
_GOLD: Colour = (226, 166, 58)
_LIMEWASH: Colour = (226, 196, 200)


def _windows(*corners: tuple[float, float], wide: float = 5) -> str:
    arches = (f"M{x} {y}v-{wide}a1 1 0 0 1 {wide} 0v{wide}Z" for x, y in corners)
    return fill("".join(arches), LAMPLIGHT)


def lodge(dark: Colour) -> str:
    wall = mix(dark, theme.SAFFRON, 0.16)
    return (
        glow(0, -22, 90)
        + fill("M-46 30V-48H46V30Z", wall)
        + fill("M-60-45L-38-68H38L60-45ZM-56-19L-47-27H47L56-19ZM20-66V-79H28V-66Z", dark)
        + stroke("M-52-20V30M52-20V30M-52-4H-12M12-4H52", dark, 2)
        + stroke("M24-84q-7-7 1-13t-3-15", _LIMEWASH, 3, 0.25)
        + _windows((-35, -31), (-14, -31), (7, -31), (28, -31), (-34, -6), (27, -6), wide=7)
        + _windows((-6, 2), wide=12)
    )


def pagoda(dark: Colour) -> str:
    shapes = fill(
        "M-44 30V-4H-36V-10H-22V-40H-16V-62H-10V-82H10V-62H16V-40H22V-10H36V-4H44V30Z", dark
    )
    for y, wide in ((-30, 44), (-55, 34), (-77, 24)):
        eaves = f"M{-wide} {y - 3}Q0 {y + 5} {wide} {y - 3}"
        shapes += fill(f"{eaves}L{wide / 3:.0f} {y - 16}H{-wide / 3:.0f}Z", dark)
        shapes += stroke(eaves, _GOLD, 1, 0.7)
    finial = fill("M-5-92Q-5-98-2-99L0-112L2-99Q5-98 5-92Z", _GOLD)
    return shapes + finial + _windows((-13, -13), (-2.5, -13), (8, -13), (-2.5, -45))


def stupa(dark: Colour) -> str:
    white = mix(_LIMEWASH, dark, 0.18)
    eyes = "M-10-59Q-6-63-2-59Q-6-57-10-59ZM10-59Q6-63 2-59Q6-57 10-59Z"
    return (
        glow(0, -60, 100)
        + fill("M-84 30V-3H-70V-11H70V-3H84V30Z", mix(white, dark, 0.45))
        + fill("M-56-11A56 42 0 0 1 56-11Z", white)
        + fill("M-56-11A56 42 0 0 1-8-52Q-36-40-34-11Z", mix(white, dark, 0.3))
        + stroke("M-42-34q10 12 21 0q10 14 21 0q11 14 21 0q11 12 21 0", _GOLD, 1.3, 0.8)
        + fill(
            "M-13-50V-68H13V-50ZM-12-70L-3-104H3L12-70ZM-8-105L-5-111H5L8-105ZM-2-111L0-120L2-111Z",
            _GOLD,
        )
        + fill("M-15-66V-71H15V-66Z", theme.CRIMSON)
        + stroke("M-10-76H10M-8-82H8M-7-88H7M-5-94H5M0-57q3 1 0 4", dark, 0.9)
        + fill(eyes, theme.CREAM)
        + fill(circle(-6, -59.6, 1.4) + circle(6, -59.6, 1.4), dark)
    )


def spire(dark: Colour) -> str:
    """The tower of a Hindu temple."""
    tower = "M-17 30V-30Q-17-70-4-88H4Q17-70 17-30V30Z"
    return (
        fill(tower, dark)
        + place(fill(tower, dark), -17, 0, 0.62)
        + place(fill(tower, dark), 17, 0, 0.62)
        + fill(rounded(-7, -94, 14, 6, 3), _GOLD)
        + stroke("M0-94V-114M-7-32Q-7-66-2-84M7-32Q7-66 2-84", _GOLD, 0.9, 0.6)
        + fill("M0-114L14-110L0-105Z", (240, 120, 48))
        + _windows((-4, -10), wide=8)
    )


def pavilion(dark: Colour) -> str:
    roof = "M-26-40L-18-46Q-22-64-2-71L0-82L2-71Q22-64 18-46L26-40Z"
    return (
        glow(0, -28, 34)
        + fill(roof + "M-22 30V-16H22V30Z", dark)
        + stroke("M-17-41V-15M-6-41V-15M6-41V-15M17-41V-15", dark, 3)
    )


def golden_dome(dark: Colour) -> str:
    return (
        glow(0, -62, 90)
        + fill("M-52 30V-34H-26V-48H26V-34H52V30Z", mix(dark, (70, 110, 200), 0.4))
        + fill("M-27-48Q-31-82 0-89Q31-82 27-48Z", _GOLD)
        + fill("M8-48Q14-76 0-89Q31-82 27-48Z", LAMPLIGHT)
        + stroke("M0-89V-100M-52-32H52", _GOLD, 1.5)
        + _windows(*((x, -16) for x in range(-43, 44, 16)), wide=6)
    )


def tower(dark: Colour) -> str:
    clock = fill(circle(0, -66, 5.5), LAMPLIGHT) + stroke("M0-70V-66H3", dark, 1)
    body = "M-11 30V-52H-14V-56H-10V-78H-13V-82H-8L0-108L8-82H13V-78H10V-56H14V-52H11V30Z"
    return fill(body, dark) + clock + _windows((-2.5, -34), (-2.5, -12))


def town(seed: int, left: int, right: int, height: float, dark: Colour) -> str:
    """Flat roofs and small domes, highest in the middle."""
    lot, walls, lit = Random(seed), "", []
    for x in range(left, right, 19):
        rise = 1 - abs(2 * (x - left) / (right - left) - 1) ** 2
        top = -round(height * (0.25 + 0.75 * rise) * lot.uniform(0.6, 1))
        cupola = "h4a1 1 0 0 1 14 0h4" if lot.random() < 0.22 else "h22"
        walls += f"M{x} 12V{top}{cupola}V12Z"
        lit += [(x + lot.randint(4, 13), y) for y in range(top + 11, 4, 13) if lot.random() < 0.4]
    return fill(walls, dark) + _windows(*lit, wide=3)


def ramparts(left: int, right: int, dark: Colour) -> str:
    teeth = "v-5h6v5h5" * ((right - left) // 11)
    return fill(f"M{left} 90V-8{teeth}V90Z", dark)


def ghat(left: int, right: int, dark: Colour) -> str:
    """Steps down to the water, with lamps afloat."""
    steps = "".join(f"M{left - 2 * y} {y}H{right + 2 * y}" for y in range(0, 14, 4))
    afloat = ((x, 19 + x * 7 % 13) for x in range(left, right, 37))
    lamps = (glow(x, y, 9) + fill(circle(x, y, 1.5), LAMPLIGHT) for x, y in afloat)
    return stroke(steps, mix(dark, theme.SAFFRON, 0.25), 3) + "".join(lamps)


def boat(dark: Colour, sail: Colour | None = None) -> str:
    hull = fill("M-34-9Q0-1 34-10Q26 3 14 3H-16Q-27 2-34-9Z", dark)
    if sail:
        return hull + fill("M1-8V-62Q22-36 26-11ZM-2-8V-52Q-12-26-25-10Z", sail)
    rower = fill(circle(-8, -22, 3.2) + "M-14-4Q-14-18-8-18T-2-4Z", dark)
    return hull + rower + stroke("M-4-15L-24 8", dark, 1.3)


def train(dark: Colour) -> str:
    """On its viaduct, which runs the whole way across."""
    arches = "".join(f"M{x} 90V-34h64V90h-6V0a26 26 0 0 0-52 0V90Z" for x in range(-1472, 1472, 63))
    cars = "".join(rounded(x, -59, 78, 23, 4) for x in range(-520, 200, 82))
    panes = "".join(
        rounded(x + at, -54, 9, 8, 1.5) for x in range(-520, 200, 82) for at in range(7, 70, 14)
    )
    engine = "M218-36V-64H242V-55H268V-68H277V-55H284Q290-46 286-42L294-36Z"
    puffs = ((268, -77, 6), (252, -86, 9), (229, -93, 12), (200, -97, 14))
    return (
        "".join(fill(circle(*puff), _LIMEWASH, 0.16) for puff in puffs)
        + fill(arches, mix(dark, theme.SKY, 0.07))
        + fill(cars + engine, dark)
        + fill(panes + rounded(224, -59, 11, 9, 1.5), LAMPLIGHT)
        + fill("M287-50L400-62V-36Z", LAMPLIGHT, 0.16)
        + glow(288, -49, 24)
    )


def camel(dark: Colour) -> str:
    body = (
        "M-24-30Q-27-44-16-48Q-8-62 2-50Q8-44 15-42Q23-42 23-55Q23-62 30-61L38-57V-53L30-53"
        "Q30-33 13-30Q-4-24-24-30Z"
    )
    legs = stroke("M-21-32L-24-15L-22 4M-16-30L-14-15L-17 4M7-30L6 4M11-32L15-16L14 4", dark, 2.8)
    return legs + fill(body, dark) + fill("M-15-50Q-7-60 1-51V-37H-15Z", theme.CRIMSON, 0.8)


def elephant(dark: Colour) -> str:
    body = (
        "M-34 6V-26Q-36-52-8-52Q4-54 12-50Q24-58 33-47Q39-38 37-22Q36-12 42-10L41-6Q29-7 29-27"
        "L20-26L17 6H7L5-17H-18L-22 6Z"
    )
    tail = stroke("M-33-36Q-40-28-38-16", dark, 1.6)
    return fill(body, dark) + tail + stroke("M30-29Q36-23 44-26", _LIMEWASH, 1.8)


def hut(dark: Colour) -> str:
    """Thatched, and on stilts."""
    return (
        glow(0, -26, 60)
        + fill("M-22-12V-40H22V-12Z", mix(dark, theme.SAFFRON, 0.16))
        + fill("M-36-35Q-14-48 0-68Q14-48 36-35Z", dark)
        + stroke("M-28-12H28M-20-12V20M20-12V20M0-12V20", dark, 2.6)
        + _windows((-5, -14), wide=10)
    )


def tent(dark: Colour) -> str:
    return (
        glow(0, -8, 80)
        + fill("M-64 8L-44-26Q-30-26-22-38Q0-28 22-38Q30-26 44-26L64 8Z", dark)
        + fill("M-22 8L-15-20H15L22 8Z", LAMPLIGHT)
        + stroke("M-42-21H42", theme.CRIMSON, 3)
        + stroke("M0-20V8", dark, 1.6)
    )


def lighthouse(dark: Colour) -> str:
    white = mix(_LIMEWASH, dark, 0.3)
    return (
        fill("M0-80L150-104V-64Z", LAMPLIGHT, 0.13)
        + glow(0, -80, 46)
        + fill("M-11 10L-7-72H7L11 10Z", white)
        + fill("M-8-56H8L8.7-42H-8.7ZM-9.3-28H9.3L10-14H-10Z", mix(theme.CRIMSON, dark, 0.25))
        + fill("M-5-74V-86H5V-74Z", LAMPLIGHT)
        + fill("M-11-70V-75H11V-70ZM-8-86L0-95L8-86Z", dark)
    )
