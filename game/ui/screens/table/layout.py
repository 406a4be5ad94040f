"""Where each card belongs: a pure function of the tableau, the highlights and the plan."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from pygame import FRect

from game.core.view import NO_SEAT
from game.ui.art.cards import CARD_RATIO
from game.ui.paint import theme
from game.ui.paint.theme import HAND_CARD, Colour
from game.ui.screens.table.plan import STAGE_WIDTH, SeatPlan, TablePlan
from game.ui.screens.table.tableau import Tableau, Token
from game.ui.toolkit.controls import Point

LIFT = 28
_HOVER = 10
_PILE_WIDTH = 300
_HELD_UP_WIDTH = 560
_BURIED_SMALLER = 14
_SCATTER = ((-26, -2, 12), (24, 0, -9), (-14, 3, 6), (36, 2, -15), (-37, 2, 16), (14, -5, -5))


class Pose(NamedTuple):
    x: float
    y: float
    width: float
    angle: float = 0

    @property
    def rect(self) -> FRect:
        height = self.width * CARD_RATIO
        return FRect(self.x - self.width / 2, self.y - height / 2, self.width, height)


class Placed(NamedTuple):
    pose: Pose
    zone: str
    dim: bool = False
    glow: Colour | None = None


class Highlights(NamedTuple):
    """What the player, a hint or a lesson is doing with the cards."""

    lifted: Sequence[Token] = ()
    staged: bool = False  # the lifted cards wait beside the pile
    hovered: Token | None = None
    dragged: tuple[Token, Point] | None = None
    offered: Collection[Token] = ()  # of the latest throw: these glow
    barred: Collection[Token] = ()  # of the latest throw: these are dimmed
    pointed: Collection[Token] = ()
    stock_glow: Colour | None = None
    throwable: bool = True  # the lifted cards make a throw, and so they glow


def place_cards(
    tableau: Tableau, highlights: Highlights, plan: TablePlan, dealing: bool = False
) -> dict[Token, Placed]:
    """In the order of drawing. Turning is costly, so cards being dealt or lifted are upright."""
    placed = {token: Placed(stock_pose(plan), "stock") for token in tableau.gathered}
    for token in tableau.buried:
        dx, dy, angle = _SCATTER[token.serial % len(_SCATTER)]
        pose = Pose(plan.pile[0] + dx, plan.pile[1] + dy, plan.pile_card - _BURIED_SMALLER, angle)
        placed[token] = Placed(pose, "pile", dim=True)
    for token, pose in zip(tableau.latest, pile_poses(len(tableau.latest), plan), strict=True):
        glow = theme.SAFFRON if token in highlights.offered else None
        if token is highlights.hovered and glow:
            pose = pose._replace(y=pose.y - _HOVER)
        glow = theme.SKY if token in highlights.pointed else glow
        placed[token] = Placed(pose, "pile", token in highlights.barred, glow)
    waiting = tableau.beside or (highlights.lifted if highlights.staged else ())
    for token, pose in zip(waiting, stage_poses(len(waiting), plan), strict=True):
        placed[token] = Placed(pose, "stage")
    for seat, hand in enumerate(tableau.hands):
        if seat != tableau.seat:
            # A fan keeps the places of a throw until the take, and so need not close and reopen.
            gaps = len(tableau.beside) if seat == tableau.pulled_from else 0
            poses = _fan_poses(len(hand) + gaps, plan.seats[seat])[: len(hand)]
            placed.update((t, Placed(p, f"seat {seat}")) for t, p in zip(hand, poses, strict=True))
    if tableau.seat == NO_SEAT:
        return placed
    held = [token for token in tableau.hand if token not in waiting]
    for token, pose in zip(held, hand_poses(len(held), plan.seats[tableau.seat]), strict=True):
        rise = LIFT if token in highlights.lifted else _HOVER if token is highlights.hovered else 0
        glow = theme.SAFFRON if token in highlights.lifted and highlights.throwable else None
        glow = theme.SKY if token in highlights.pointed else glow
        pose = pose._replace(y=pose.y - rise, angle=0 if dealing or rise == LIFT else pose.angle)
        placed[token] = Placed(pose, "hand", glow=glow)
    if highlights.dragged and highlights.dragged[0] in placed:
        token, (x, y) = highlights.dragged
        placed[token] = Placed(Pose(x, y, placed.pop(token).pose.width), "pointer")
    return placed


def hold_up(hand: Sequence[Token], plan: TablePlan) -> dict[Token, Placed]:
    """A hand of the showdown, spread out where all can read it."""
    room = min(_HELD_UP_WIDTH, plan.middle.width)
    poses = row_poses(len(hand), plan.middle.center, plan.pile_card, room, 0.8)
    return {token: Placed(pose, "stage") for token, pose in zip(hand, poses, strict=True)}


def stock_pose(plan: TablePlan) -> Pose:
    return Pose(*plan.stock, plan.pile_card)


def pile_poses(count: int, plan: TablePlan) -> list[Pose]:
    return row_poses(count, plan.pile, plan.pile_card, _PILE_WIDTH, 0.62)


def stage_poses(count: int, plan: TablePlan) -> list[Pose]:
    return row_poses(count, plan.stage, plan.pile_card if count < 4 else 80, STAGE_WIDTH, 0.36)


def row_poses(count: int, centre: Point, width: float, room: float, most_step: float) -> list[Pose]:
    step = min(width * most_step, (room - width) / max(1, count - 1))
    return [Pose(centre[0] + step * off, centre[1], width) for off in _offsets(count)]


def hand_poses(count: int, seat: SeatPlan) -> list[Pose]:
    """Close enough for each card to hide the lower index of the one beneath."""
    step = min(HAND_CARD * 0.76, (seat.fan.width - HAND_CARD) / max(1, count - 1))
    tilt, drop = (2, 2.0) if count <= 5 else (1.5, 1.2)
    x, y = seat.fan.center
    return [
        Pose(x + step * off, y - 3 + drop * off * off, HAND_CARD, -tilt * off)
        for off in _offsets(count)
    ]


def _fan_poses(count: int, seat: SeatPlan) -> list[Pose]:
    width, (x, y) = seat.card_width, seat.fan.center
    step = min(width * 0.44, (seat.fan.width - 52 - width) / max(1, count - 1))
    return [
        Pose(x - 18 + step * off, y + 0.5 * off * off, width, -2 * off) for off in _offsets(count)
    ]


def _offsets(count: int) -> list[float]:
    return [place - (count - 1) / 2 for place in range(count)]
