"""What plays under the effects: the sounds of a place, or music. It is streamed from its file."""

from contextlib import suppress
from pathlib import Path

import pygame

from game.resources import resource

MENU, WIN = "menu", "win"
TRACK_AT = {
    "tea_house": "tea_house",
    "pokhara": "lake",
    "kathmandu": "town",
    "chitwan": "forest",
    "varanasi": "ghats",
    "night_train": "train",
    "kasol": "river",
    "pushkar": "ghats",
    "goa": "sea",
    "sinai": "desert",
    "jerusalem": "town",
    "jaffa": "sea",
}
TRACKS = (MENU, WIN, *dict.fromkeys(TRACK_AT.values()))
LOOP_SECONDS = 48

_RISE_SECONDS, _FALL_SECONDS = 1.5, 0.4
_DUCKED = 0.25


def track_file(name: str) -> Path:
    return resource(f"assets/music/{name}.ogg")


class Music:
    """One track at a time. Fades are made here, a tick at a time, as pygame's own can block."""

    def __init__(self) -> None:
        self.playing: str | None = None
        self._chosen, self._chosen_at = "", 0.0
        self._gain = self._level = 0.0  # the volume that is set, and how far it has faded in
        self._now = self._ducked_until = 0.0

    def update(self, now: float, track: str, gain: float) -> None:
        """With no `gain` it fades out and stops. Otherwise the device must be open."""
        elapsed, self._now = now - self._now, now
        if track != self._chosen:
            self._chosen, self._chosen_at = track, now
        if gain and self.playing is None:
            self._start(track)
        elif gain and self.playing == track:
            most = _DUCKED if now < self._ducked_until else 1.0
            self._gain, self._level = gain, min(most, self._level + elapsed / _RISE_SECONDS)
        elif self.playing is not None:
            self._level -= elapsed / _FALL_SECONDS
            if self._level <= 0:
                self.stop()
        if self.playing is not None:
            pygame.mixer.music.set_volume(self._gain * self._level)

    def duck(self, seconds: float) -> None:
        self._ducked_until = max(self._ducked_until, self._now + seconds)

    def stop(self) -> None:
        if self.playing is not None and pygame.mixer.get_init():
            pygame.mixer.music.unload()
        self.playing = None

    def _start(self, track: str) -> None:
        """From where it would be by now, so that coming back to the window repeats nothing."""
        self.playing, self._level, self._gain = track, 0.0, 0.0
        with suppress(pygame.error, OSError):  # A damaged file is silent; the self-test reports it.
            pygame.mixer.music.load(track_file(track))
            pygame.mixer.music.set_volume(0)
            pygame.mixer.music.play(-1, (self._now - self._chosen_at) % LOOP_SECONDS)
