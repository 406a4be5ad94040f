"""All that differs between a match, the lesson, a drill and a second try at the one table."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from game.core.moves import Move
from game.core.view import View
from game.storage.settings.keys import TableAction
from game.text.language import Text
from game.ui.art.places import HOME
from game.ui.screens.table.hud import Prompt
from game.ui.screens.table.slap_timer import SLAP_SECONDS
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action


@dataclass(frozen=True, kw_only=True)
class Mode:
    """With every default, the table is a plain one: it deals, takes moves and gives hints."""

    owner: object = None  # what made this mode, for the tools that work the window

    place: str = HOME  # the scenery
    deals: bool = True  # else the cards are simply there
    hints: bool = True
    aids: bool = True
    times_slaps: bool = True  # if the settings ask for that too
    slap_seconds: Callable[[], float] = lambda: SLAP_SECONDS
    live: bool = False  # other people play on, so no menu or setting stops the table or its timer

    # What the player can do. `actions` adds to the table's own, or replaces them.
    actions: Mapping[TableAction, Action] = field(default_factory=dict)
    way_out: TableAction = TableAction.PAUSE  # Esc, and the button at the top left
    buttons: Sequence[TableAction] = (TableAction.LOG, TableAction.MUTE, TableAction.RULES)
    attempt: Callable[[Move], object] | None = None  # gets each move first, and may `play` it

    # What is shown. Where one gives None, the table shows what it would anyway.
    heading: Callable[[View], Sequence[Text] | None] = lambda view: None
    prompt: Callable[[], Prompt | None] = lambda: None
    pointed: Callable[[], Move | None] = lambda: None  # its cards are marked in blue
    overlays: Sequence[Callable[[Canvas], object]] = ()  # drawn over the table, in order

    # How the match goes on.
    bots_may_move: Callable[[], bool] = lambda: True
    on_tick: Sequence[Callable[[float], object]] = ()  # given the seconds since the last
    on_hint: Action = lambda: None
    on_round_over: Action = lambda: None  # once the hands have been shown and scored
    on_close: Action = lambda: None
