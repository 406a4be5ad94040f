"""Plays the part of a person at the window, for the tests and the gallery."""

from collections.abc import Sequence
from itertools import combinations
from pathlib import Path
from typing import Any

import pygame

from game.core.deal import Deal
from game.core.notation import parse_cards, parse_move
from game.core.options import Rules
from game.dealing import seats_for
from game.match.match import Match
from game.match.record import Notes, Record, RoundRecord, Seat
from game.match.request import MatchRequest
from game.storage.matches.saver import Saver
from game.ui.automation.autopilot import Autopilot
from game.ui.automation.autoplay import waits
from game.ui.destinations import ToMatch
from game.ui.launch import begin, new_loop
from game.ui.screens.history.scene import HistoryScene
from game.ui.screens.match.solo import SoloMatch
from game.ui.screens.menu.scene import MenuScene
from game.ui.screens.table.scene import TableScene
from game.ui.toolkit.compositor import Compositor, Stroke
from game.ui.toolkit.controls import Point
from game.worker import InlineWorker

Size = tuple[int, int]

MENU_LISTS: dict[str | Point, str] = {
    **dict.fromkeys(("lesson", "tactics", "drills", "rules"), "learn"),
    **dict.fromkeys(("settings", "history", "saved", "quit"), "more"),
}


class _Unpainted(Compositor):
    def paint(self, target: pygame.Surface, strokes: list[Stroke]) -> list[pygame.Rect]:
        return []


class Driver(Autopilot):
    def __init__(
        self,
        size: Size = (960, 600),
        request: MatchRequest | None = None,
        paints: bool = False,
        **settings: Any,
    ) -> None:
        """Opens the game at the menu. Unless it `paints`, frames are composed but not painted."""
        super().__init__(new_loop())
        self.app.worker = InlineWorker()
        self.app.display.window.size = size
        defaults: dict[str, Any] = {"lesson_offered": True, "pace": "instant", "muted": True}
        self.app.change_settings(**defaults | settings)
        if not paints:
            self.app.compositor = _Unpainted()
        pygame.event.clear()
        begin(self.app, request and ToMatch(request))
        self.tick()

    def click(self, target: str | Point, times: int = 1) -> None:
        """On the menu, it first opens the list that holds the target, if one does."""
        if isinstance(self.scene, MenuScene) and target in MENU_LISTS:
            self.click(MENU_LISTS[target])
        super().click(target, times)

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / 0.05)):
            self.tick(0.05)

    def hover(self, target: str | Point) -> None:
        self.post(pygame.MOUSEMOTION, pos=self.pixel(target))
        self.tick()

    def drag(self, source: str | Point, target: str | Point) -> None:
        start, end = self.pixel(source), self.pixel(target)
        self.app.clock += 0.4
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
        self.post(pygame.MOUSEMOTION, pos=end)
        self.tick()
        self.post(pygame.MOUSEBUTTONUP, pos=end, button=1)
        self.tick()

    def type(self, text: str) -> None:
        self.post(pygame.TEXTINPUT, text=text)
        self.tick()

    def drop(self, path: Path) -> None:
        self.post(pygame.DROPFILE, file=str(path))
        self.tick()

    def resize(self, size: Size) -> None:
        self.app.display.window.size = size
        self.tick()

    def screenshot(self, path: Path | str | None) -> None:
        """Lets small animations finish, then paints the whole frame to a file, if given one."""
        for _ in range(20):
            while self.app.chores.do_wanted():
                pass
            self.tick()
        if path is not None:
            Compositor().paint(self.app.display.surface, self.app.canvas.strokes)
            pygame.image.save(self.app.display.surface, path)

    def layout_faults(self) -> list[object]:
        """Texts that overlap or leave the window, and spots that leave it."""
        canvas = self.app.canvas
        window = canvas.rect.inflate(2, 2)
        # A line's box is taller than its letters.
        texts = [(text, rect.inflate(-1, -rect.h * 0.25)) for text, rect in canvas.texts if text]
        spots = [(key, spot.rect) for key, spot in self.spots.items() if not spot.scroller]
        outside: list[object] = [name for name, rect in texts + spots if not window.contains(rect)]
        pairs = combinations(texts, 2)
        return outside + [(a, b) for (a, one), (b, other) in pairs if one.colliderect(other)]

    def close(self) -> None:
        if self.app.scenes:
            self.app.close()


def has_read_history(driver: Driver) -> bool:
    return isinstance(driver.scene, HistoryScene) and not driver.scene.history.progress


def sit_at(
    driver: Driver,
    *hands: str,
    pile: str = "9D",
    stock: str = "",
    starter: int = 0,
    scores: tuple[int, ...] | None = None,
    named: bool = False,
    moves: Sequence[str] = (),
    round_winners: tuple[int, ...] = (),
    **options: Any,
) -> TableScene:
    """Opens the table on a stacked deal. If `named`, it looks like one from the menu."""
    dealt = tuple(map(parse_cards, hands))
    rules = Rules(hand_size=len(dealt[0]), **options)
    deal = Deal(
        len(round_winners) + 1, starter, dealt, parse_cards(pile), parse_cards(stock), (), 1
    )
    bots = (Seat(f"Bot {seat}", "normal") for seat in range(1, len(hands)))
    seats = (
        tuple(seats_for("", ("normal",) * (len(hands) - 1), 1)) if named else (Seat("You"), *bots)
    )
    notes = Notes("Classic Yaniv") if named else Notes()
    scores = scores or (0,) * len(hands)
    so_far = RoundRecord(deal, tuple(map(parse_move, moves)))
    record = Record("classic", rules, seats, scores, (so_far,), 1, notes, round_winners)
    table = SoloMatch(driver.app, Match.replay(record), Saver()).table
    driver.app.push(table)
    driver.until(lambda: waits(driver))
    return table
