"""The places where the cards answer to the pointer and the focus, and what a drag does."""

from functools import partial

from pygame import Event, FRect

from game.storage.settings.keys import TableAction, TableKeys
from game.ui.paint import theme
from game.ui.screens.table import layout
from game.ui.screens.table.keys import action_for
from game.ui.screens.table.layout import Highlights, Pose
from game.ui.screens.table.plan import TablePlan
from game.ui.screens.table.tableau import Token
from game.ui.screens.table.turn import TurnInput
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Point

_STEPS: dict[TableAction | None, int] = {
    TableAction.MOVE_CARD_LEFT: -1,
    TableAction.MOVE_CARD_RIGHT: 1,
}


def declare_hand(canvas: Canvas, turn: TurnInput, plan: TablePlan) -> None:
    if not turn.can_choose:
        return
    tableau, selection = turn.board.tableau, turn.selection
    waiting = selection.as_laid() if selection.staged else []
    held = [token for token in tableau.hand if token not in waiting]
    poses = layout.hand_poses(len(held), plan.seats[tableau.seat])
    xs = [pose.x for pose in poses]
    poses += layout.stage_poses(len(waiting), plan)
    for token, pose in zip(held + waiting, poses, strict=True):
        rise = layout.LIFT if token in selection.tokens and token in held else 0
        touch = canvas.spot(
            f"card {tableau.hand.index(token)}",
            pose.rect.union(pose.rect.move(0, -rise)),
            partial(turn.toggle, token),
            group="hand",
            on_drag=partial(_drag, turn, token, plan, xs),
            on_drop=partial(_drop, turn, plan),
            on_key=partial(_move_by_key, turn, token, canvas.settings.keys),
        )
        if touch.focused:
            _ring(canvas, turn, pose._replace(y=pose.y - rise, angle=0) if rise else pose)


def declare_piles(canvas: Canvas, turn: TurnInput, plan: TablePlan, highlights: Highlights) -> None:
    latest = turn.board.tableau.latest
    spots: list[tuple[str, Token | None, Pose]] = [("stock", None, layout.stock_pose(plan))]
    for place, pose in enumerate(layout.pile_poses(len(latest), plan)):
        spots.append((f"pile {place}", latest[place], pose))
    # Each focus ring is clipped at the left edge of the next card of the throw.
    edges = [canvas.rect.right, *(pose.rect.left for _, _, pose in spots[2:]), canvas.rect.right]
    for (key, token, pose), edge in zip(spots, edges, strict=False):
        touch = canvas.spot(
            key,
            pose.rect,
            partial(turn.take, token),
            group="piles",
            on_drag=partial(_drag_take, turn, token),
            on_drop=partial(_drop_take, turn, key, token, plan),
        )
        if touch.focused or (touch.hovered and token is None and turn.is_mine):
            colour = theme.CREAM if touch.focused else theme.SAFFRON
            # The ring covers the glow, so it takes over a hint's colour.
            hinted = token in highlights.pointed if token else highlights.stock_glow == theme.SKY
            with canvas.clipped(FRect(0, 0, edge, canvas.rect.height)):
                _ring(canvas, turn, pose, theme.SKY if hinted else colour)


def _ring(canvas: Canvas, turn: TurnInput, pose: Pose, colour: theme.Colour = theme.CREAM) -> None:
    ring = turn.board.pictures(canvas).ring(colour, pose.width, pose.angle)
    canvas.picture(ring, (pose.x, pose.y))


def _move_by_key(turn: TurnInput, token: Token, keys: TableKeys, event: Event) -> bool:
    """The card that has the focus hears these keys itself."""
    step, tableau = _STEPS.get(action_for(event, keys)), turn.board.tableau
    if step is None or token not in tableau.hand:
        return False
    place = max(0, min(len(tableau.hand) - 1, tableau.hand.index(token) + step))
    tableau.move_in_hand(token, place)
    turn.controls.focus = f"card {place}"
    return True


def _drag(turn: TurnInput, token: Token, plan: TablePlan, xs: list[float], point: Point) -> None:
    place = None
    if _over_hand(plan, point) and not turn.selection.staged:
        place = min(range(len(xs)), key=lambda at: abs(xs[at] - point[0]))
    turn.drag(token, point, place)


def _drop(turn: TurnInput, plan: TablePlan, point: Point) -> None:
    turn.drop(_over_hand(plan, point))


def _drag_take(turn: TurnInput, token: Token | None, point: Point) -> None:
    if token is not None and token in turn.offered():
        turn.selection.dragged = token, point


def _drop_take(
    turn: TurnInput, key: str, token: Token | None, plan: TablePlan, point: Point
) -> None:
    """Pulling a card towards the hand takes it, and so does a click that slipped a little."""
    turn.selection.dragged = None
    spot = turn.controls.spot_at(turn.controls.pointer.position)
    if (spot is not None and spot.key == key) or point[1] > plan.labels_y:
        turn.take(token)


def _over_hand(plan: TablePlan, point: Point) -> bool:
    return point[1] > plan.chips.top
