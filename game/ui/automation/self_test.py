"""The steps of the self-test. They expect the user's folders to be empty scratch ones."""

import os
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Self

import pygame

from game.bots.greedy import greedy
from game.bots.levels import LEVELS, bot_for
from game.match.match import Match
from game.match.record import Record, Seat
from game.match.request import MatchRequest
from game.resources import resource
from game.storage.matches.finished import finished_matches, load_record
from game.storage.settings.values import default_settings
from game.storage.variants.catalogue import built_in_variants
from game.text import language
from game.text import self_test as words
from game.text import window as window_words
from game.text.language import Text
from game.text.last_resort import Explained
from game.ui.automation import autoplay
from game.ui.automation.assets import load_everything
from game.ui.automation.autopilot import Autopilot
from game.ui.destinations import ToMatch
from game.ui.launch import begin, new_loop
from game.ui.platform.audio import SOUNDS, sound_file
from game.ui.platform.display import NoDisplay
from game.ui.platform.music import TRACKS, track_file
from game.ui.screens.review.scene import ReviewScene
from game.ui.toolkit.loop import FRAME_SECONDS

# Variants are found by listing their folder, so only a count can tell that one has gone.
_BUILT_IN_VARIANTS = 4
_LANGUAGES = 3
_SCREENS = (("new match",), ("more", "history"), ("learn", "rules"), ("more", "settings"))
_DEAL, _TARGET = 1, 50
_PATIENCE_SECONDS = 120


class _Pilot(Autopilot):
    """Waits by the real clock, since bots think in a real process."""

    def tick(self, seconds: float = FRAME_SECONDS) -> None:
        if not self.app.step(seconds):
            time.sleep(0.002)
        if not self.app.running:
            raise Explained(words.CLOSED)

    def until(self, condition: Callable[[], object], ticks: int = 0) -> None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not condition():
            if time.monotonic() > deadline:
                raise self.stuck()
            self.tick(0.25)

    def stuck(self) -> Exception:
        return Explained(words.STUCK.format(screen=super().stuck()))


class SelfTest:
    _pilot: _Pilot
    _record: Record

    def __enter__(self) -> Self:
        self._open = False
        return self

    def __exit__(self, *_: object) -> None:
        self._close_window()

    def steps(self) -> tuple[tuple[Text, Callable[[], None]], ...]:
        return (
            (words.ASSETS, load_assets),
            (words.WINDOW, self._visit_screens),
            (words.BEGIN, self._begin_match),
            (words.FINISH, self._finish_match),
            (words.REVIEW, self._review),
        )

    def _visit_screens(self) -> None:
        pilot = self._open_window()
        menu = pilot.scene
        for keys in _SCREENS:
            for key in keys:
                pilot.click(key)
            if pilot.scene is menu:
                raise pilot.stuck()
            pilot.app.go_home()
            pilot.tick()

    def _begin_match(self) -> None:
        pilot, variant = self._pilot, self._pilot.app.variant
        rules = replace(variant.rules, target=_TARGET)
        pilot.app.go(ToMatch(MatchRequest(variant.name, rules, ("expert",), _DEAL)))
        for _ in range(2):
            autoplay.play_turn(pilot, greedy)
        self._record = autoplay.match_of(self._pilot.scene).record()
        self._check_worker()
        self._close_window()

    def _finish_match(self) -> None:
        pilot = self._open_window()
        if "continue" not in pilot.spots:
            raise Explained(words.SAVE_DIFFERS)
        pilot.click("continue")
        match = autoplay.match_of(self._pilot.scene)
        saved, opened = self._record.rounds[-1], match.record().rounds[-1]
        # The bot may have moved already.
        if (opened.deal, opened.moves[: len(saved.moves)]) != (saved.deal, saved.moves):
            raise Explained(words.SAVE_DIFFERS)
        autoplay.play_match(pilot, greedy)
        pilot.until(finished_matches)
        if load_record(finished_matches()[0].path).rounds != match.record().rounds:
            raise Explained(words.NOT_FILED)

    def _review(self) -> None:
        pilot = self._pilot
        pilot.click("review")
        scene = pilot.scene
        if not isinstance(scene, ReviewScene):
            raise pilot.stuck()
        pilot.until(lambda: scene.session.is_done)
        if scene.session.review.accuracy is None:
            raise Explained(words.NOT_REVIEWED)
        pilot.tick()
        pilot.click("moves")
        if pilot.scene is scene:
            raise pilot.stuck()
        self._check_worker()

    def _check_worker(self) -> None:
        """A worker that cannot start does its jobs in this process, and the game plays on."""
        if self._pilot.app.worker.submit(os.getpid).result(_PATIENCE_SECONDS) == os.getpid():
            raise Explained(words.NO_WORKER)

    def _open_window(self) -> _Pilot:
        try:
            app = new_loop()
        except NoDisplay as error:
            raise Explained(window_words.NO_DISPLAY) from error
        self._pilot, self._open = _Pilot(app), True
        app.change_settings(lesson_offered=True, pace="instant", reduced_motion=True)
        begin(app)
        self._pilot.tick()
        return self._pilot

    def _close_window(self) -> None:
        if self._open:
            self._open = False
            self._pilot.app.close()
            pygame.event.clear()


def load_assets() -> None:
    """Raises if a file that ships with the game is missing or unreadable."""
    default_settings()
    variants = built_in_variants()
    if len(variants) < _BUILT_IN_VARIANTS:
        counts = {"found": len(variants), "shipped": _BUILT_IN_VARIANTS}
        raise Explained(words.VARIANTS_MISSING.format(folder=resource("config/variants"), **counts))
    if len(language.available()) < _LANGUAGES:
        raise Explained(words.LANGUAGES_MISSING.format(folder=resource("assets/translations")))
    load_everything()
    pygame.mixer.init()
    for name in SOUNDS:
        pygame.mixer.Sound(sound_file(name))
    for name in TRACKS:
        pygame.mixer.music.load(track_file(name))
    pygame.mixer.quit()
    seats = (Seat("", None),) * 2
    match = Match.new(variants[0].name, variants[0].rules, seats, _DEAL)
    for level in LEVELS:
        bot_for(level)(match.view(match.state.to_move))
