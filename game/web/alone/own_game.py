"""The player's settings and saves, and the match that is on the table. It outlasts any page."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from game.core.errors import GameError
from game.core.options import MAX_SEATS, check_table
from game.dealing import deal_match, starting_notes
from game.match.match import Match
from game.match.record import people_in
from game.match.request import MatchRequest
from game.online.errors import expect, required
from game.online.lineup import most_seats
from game.storage.matches.open_saves import OpenSaves
from game.storage.matches.opening import open_match
from game.storage.matches.saver import Saver
from game.storage.matches.unfinished import SavedMatch, unfinished_matches
from game.storage.settings.file import SettingsFile
from game.storage.settings.values import DIFFICULTIES, Settings, variant_in_force
from game.storage.variants.catalogue import load_catalogue
from game.web.alone.own_match import OwnMatch
from game.worker import InlineWorker

_MATCH_NUMBERS = 10_000


class OwnGame:
    def __init__(
        self, first: MatchRequest | None, worker: InlineWorker, changed: Callable[[], None]
    ) -> None:
        """With no `first` match, the last unfinished one goes on, if there is one."""
        self.worker, self._changed = worker, changed
        self.catalogue = load_catalogue()
        self._file, self._saves = SettingsFile(self.catalogue), OpenSaves()
        self._problems: list[GameError] = [*self.catalogue.problems, *self._file.problems]
        self._playing: OwnMatch | None = None
        # A move names its match, so that one from an earlier match or sitting is not made here.
        self._number = secrets.randbelow(_MATCH_NUMBERS)
        self.unfinished: list[SavedMatch] = []  # but for the one on the table
        self._list_saves()
        if first is None and self.unfinished:
            self.resume(self.unfinished[0].path.name)
        if self._playing is None:
            self._deal(first or self._usual_match())

    @property
    def settings(self) -> Settings:
        return self._file.settings

    @property
    def playing(self) -> OwnMatch:
        return required(self._playing)

    @property
    def problems(self) -> list[GameError]:
        """With files, since the player last chose a match."""
        return [*self._problems, *self._saves.failures]

    def start(self, variant: str, opponents: str, level: str) -> None:
        """The choices become the settings, as in the window. Raises Unreadable for nonsense."""
        expect(opponents in map(str, range(1, MAX_SEATS)) and level in DIFFICULTIES)
        rules = self.settings.rules_for(required(self.catalogue.get(variant)))
        self._problems.clear()
        try:
            check_table(rules, int(opponents) + 1)
        except GameError as too_few_cards:
            self._problems.append(too_few_cards)
            return
        self.change_settings(variant=variant, opponents=int(opponents), difficulty=level, levels=())
        self._deal(self._usual_match())

    def rematch(self) -> None:
        """Under the same rules and against the same opponents, and played for nothing."""
        match = self.playing.match
        if match.is_over:
            self._problems.clear()
            faces = tuple(seat for seat in match.seats if seat.level)
            levels = tuple(seat.level for seat in faces if seat.level)
            self._deal(MatchRequest(match.variant, match.rules, levels, faces=faces))

    def resume(self, file_name: str) -> None:
        for saved in self.unfinished:
            if saved.path.name == file_name:
                match, saver, problems = open_match(saved.path, self._saves.newer_than(saved.path))
                self._problems += problems
                if match and saver:
                    self._put_on_table(match, saver)
        self._list_saves()

    def change_settings(self, **changes: Any) -> None:
        if problem := self._file.save(replace(self.settings, **changes)):
            self._problems.append(problem)

    def _usual_match(self) -> MatchRequest:
        """With fewer opponents than the settings ask for, if the cards will not go round."""
        settings, variant = self.settings, variant_in_force(self.settings, self.catalogue)
        rules, levels = settings.rules_for(variant), settings.opponent_levels()
        return MatchRequest(variant.name, rules, levels[: most_seats(rules) - 1])

    def _deal(self, request: MatchRequest) -> None:
        notes = starting_notes(request.variant, self.settings, self.catalogue)
        self._put_on_table(deal_match(request, self.settings, notes), Saver())
        self._list_saves()

    def _put_on_table(self, match: Match, saver: Saver) -> None:
        if self._playing:
            self._playing.close()
            if rescued := self._saves.close(self._playing.saver):
                self._problems.append(rescued)
        self._number += 1
        self._playing = OwnMatch(self._number, match, saver, self.worker, self._changed)

    def _list_saves(self) -> None:
        """A match between several people needs the window."""
        found, problems = unfinished_matches()
        self._problems += problems
        self.unfinished = [
            saved
            for saved in found
            if len(people_in(saved.seats)) == 1
            and not (self._playing and self._playing.saver.continues(saved.path))
        ]
