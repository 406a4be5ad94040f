"""The finished matches, and the statistics that they add up to."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice

import pygame
from pygame import Event, FRect

from game.career.achievements import achievements
from game.career.habits import TREND_MATCHES, Occurrence, costliest_habits
from game.career.history import History, HistoryEntry, Progress
from game.career.statistics import statistics
from game.career.summary import Summary, same_match_again
from game.storage.errors import StorageError
from game.storage.matches.finished import export_match, load_match
from game.text import history as words
from game.text import rating, window
from game.text.seats import level_name
from game.text.variants import shown
from game.ui.destinations import ToLesson, ToMatch, ToNewMatch, ToReview, ToTactics
from game.ui.paint import theme
from game.ui.screens.history.accuracy_chart import AccuracyChart
from game.ui.screens.history.empty import draw_empty
from game.ui.screens.history.figures import (
    BARS_HEIGHT,
    GAP,
    TILE_HEIGHT,
    Kind,
    draw_bars,
    draw_tiles,
)
from game.ui.screens.history.habits import HabitActions, draw_habits
from game.ui.screens.history.match_list import GROUP, PITCH, Actions, draw_matches, spot_key
from game.ui.screens.history.rating_page import draw_rating
from game.ui.toolkit.app import App, Scene
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.button import button, button_width
from game.ui.widgets.dialog import Answer, Dialog
from game.ui.widgets.folder import open_the_folder
from game.ui.widgets.page import page
from game.ui.widgets.problems import show_problems

_SAVE_EVERY_SECONDS = 10
_MOST_PROBLEMS = 20  # in one message; each has its own row as well
_ENDS = {pygame.K_HOME: 0, pygame.K_END: -1}


class HistoryScene(Scene):
    default_focus: str | None = "play"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.history = History()
        self._tab = words.MATCHES_TAB
        self._kind = Kind()
        self._chart = AccuracyChart()
        self._actions = Actions(self._open, self._again, self._export, self._delete, self._undelete)
        self._saved_at = app.clock
        self._count()

    def update(self, elapsed: float) -> None:
        # Jobs are only handed out from here, so a screen opened above has the worker to itself.
        if self.history.progress and self.history.work(self.app.worker):
            self._count()
            if not self.history.progress or self.app.clock - self._saved_at > _SAVE_EVERY_SECONDS:
                self.history.save()
                self._saved_at = self.app.clock

    def leave(self) -> None:
        self.history.close()

    def back(self) -> None:
        if self._kind == Kind():
            self.app.pop()
        else:
            self._choose(Kind())

    def key(self, event: Event) -> bool:
        if self._tab != words.MATCHES_TAB or not self._listed:
            return False
        if event.key in _ENDS:
            self._focus_on(self._listed[_ENDS[event.key]])
        elif event.key == pygame.K_DELETE:
            name = (self.controls.focus or "").partition("/")[2]
            for entry in self._listed:
                if entry.file.path.name == name and entry.file not in self.history.deleted:
                    self._delete(entry)
                    break
        else:
            return False
        return True

    def draw(self, canvas: Canvas) -> None:
        app, progress = self.app, self.history.progress
        room = page(canvas, words.TITLE, app.pop)
        done = achievements(app.progress)
        if (
            not self.history.entries
            and not progress
            and not (done.rated_matches or done.has_rating)
        ):
            play, learn = partial(app.go, ToNewMatch()), partial(app.go, ToLesson())
            draw_empty(canvas, room, play, learn)
            return
        self._draw_header(canvas, room, progress)
        if self._tab == rating.TITLE:
            draw_rating(canvas, room, done, self._play_rated)
            return
        if self._tab == words.HABITS_TAB:
            actions = HabitActions(self._open_example, partial(app.go, ToTactics()))
            draw_habits(canvas, room, self._habits, self._judged, bool(progress), actions)
            return
        draw_tiles(canvas, FRect(room.topleft, (room.w, TILE_HEIGHT)), self._figures)
        rest = FRect(room.x, room.y + TILE_HEIGHT + GAP, room.w, room.h - TILE_HEIGHT - GAP)
        if self._tab == words.MATCHES_TAB:
            self.default_focus = draw_matches(
                canvas, rest, self._listed, self.history, self._actions
            )
        else:
            chart = FRect(rest.topleft, (rest.w, rest.h - BARS_HEIGHT - GAP))
            self._chart.draw(canvas, chart, self._figures.curve)
            bars = FRect(rest.x, chart.bottom + GAP, rest.w, BARS_HEIGHT)
            draw_bars(canvas, bars, self._everything, self._figures, self._kind, self._choose)

    def _draw_header(self, canvas: Canvas, room: FRect, progress: Progress | None) -> None:
        left = room.x + 100 + canvas.text_width(words.TITLE, theme.TITLE, "bold")
        y = room.top - 44
        for key, tab in (
            ("matches", words.MATCHES_TAB),
            ("statistics", words.STATISTICS_TAB),
            ("rating", rating.TITLE),
            ("habits", words.HABITS_TAB),
        ):
            rect = FRect(0, 0, button_width(canvas, tab), 44).move_to(midleft=(left, y))
            show = partial(setattr, self, "_tab", tab)
            button(canvas, key, rect, tab, show, "primary" if tab == self._tab else "quiet")
            left = rect.right + theme.SPACE
        right = room.right
        if progress:
            right = _draw_progress(canvas, (right, y), progress) - GAP
        notices = []
        if self._problems:
            report = partial(show_problems, self.app, self._problems[:_MOST_PROBLEMS])
            notices.append(
                ("problems", words.damaged_count(len(self._problems)), "warning", report)
            )
        if self._kind != Kind():
            variant, level = self._kind
            name = (
                shown(self._everything.titles.get(variant, variant))
                if variant
                else level_name(level)
            )
            everything = partial(self._choose, Kind())
            notices.append(("all", words.ONLY.format(kind=name), "close", everything))
        share = (right - left) / max(1, len(notices)) - theme.SPACE
        for key, label, icon, action in notices:
            width = min(button_width(canvas, label, icon), share)
            rect = FRect(0, 0, width, 44).move_to(midleft=(left + 8, y))
            button(canvas, key, rect, label, action, "quiet", icon, size=theme.SMALL)
            left = rect.right

    def _count(self) -> None:
        history, (variant, level) = self.history, self._kind

        def chosen(match: Summary | None) -> bool:
            return match is not None and (
                match.variant == variant if variant else match.level == level
            )

        matches, self._problems = history.matches, history.problems
        self._figures = self._everything = statistics(matches, history.findings)
        self._listed = history.entries
        if variant or level:
            self._figures = statistics(list(filter(chosen, matches)), history.findings)
            self._listed = [entry for entry in history.entries if chosen(entry.summary)]
        judged = (
            (entry, found)
            for entry in self._listed
            if entry.summary and entry.file not in history.deleted
            if (found := history.findings.get(entry.summary.digest)) and found.choices
        )
        recent = list(islice(judged, TREND_MATCHES))
        self._judged = [entry for entry, _ in recent]
        self._habits = costliest_habits([found for _, found in recent])
        self.app.redraw()

    def _play_rated(self) -> None:
        self.app.change_settings(rated=True)
        self.app.go(ToNewMatch())

    def _choose(self, kind: Kind) -> None:
        self._kind = kind
        self.controls.scrollers.pop(GROUP, None)
        self._count()

    def _focus_on(self, entry: HistoryEntry) -> None:
        self.controls.scrollers[GROUP].move_to(self._listed.index(entry) * PITCH)
        self.controls.focus = spot_key(
            "undo" if entry.file in self.history.deleted else "open", entry
        )

    def _open(self, entry: HistoryEntry) -> None:
        if entry.problem:
            show_problems(self.app, [entry.problem])
            return
        self._review(entry)

    def _open_example(self, entry: HistoryEntry, example: Occurrence) -> None:
        self._review(entry, example.round_number, example.number)

    def _review(
        self, entry: HistoryEntry, round_number: int | None = None, move_number: int | None = None
    ) -> None:
        assert entry.summary is not None
        with self._reporting():
            record = load_match(entry.file.path).record()
            self.app.go(ToReview(record, round_number, entry.summary.seat, move_number))

    def _again(self, entry: HistoryEntry) -> None:
        with self._reporting():
            if request := same_match_again(load_match(entry.file.path).record()):
                self.app.go(ToMatch(request))
            else:
                self.app.notify(words.CANNOT_REPLAY)

    def _export(self, entry: HistoryEntry) -> None:
        with self._reporting():
            path = export_match(entry.file.path)
            answers = Answer(window.CLOSE), open_the_folder(self.app, path)
            where = words.EXPORTED.format(path=path)
            self.app.push(Dialog(self.app, words.EXPORTED_TITLE, where, answers))

    def _delete(self, entry: HistoryEntry) -> None:
        with self._reporting():
            self.history.delete(entry)
            self.controls.focus = spot_key("undo", entry)
            self._count()

    def _undelete(self, entry: HistoryEntry) -> None:
        with self._reporting():
            self.controls.focus = spot_key("open", self.history.undelete(entry))
            self._count()

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except StorageError as error:
            show_problems(self.app, error.problems)


def _draw_progress(canvas: Canvas, right: tuple[float, float], progress: Progress) -> float:
    """Returns its left edge."""
    x, y = right
    label = words.working(progress)
    canvas.text(label, (x, y - 8), theme.TINY, anchor="midright")
    # As wide as it will ever be, so that nothing beside it shifts as the count runs.
    width = canvas.text_width(words.working(progress._replace(done=progress.total)), theme.TINY) + 8
    track = FRect(x - width, y + 9, width, 6)
    canvas.box(track, theme.NIGHT, 3, 0.6)
    filled = max(6, width * progress.done / progress.total)
    canvas.box(FRect(track.topleft, (filled, track.h)), theme.SAFFRON, 3)
    return track.left
