"""Plays the game's sounds, or stays silent where there is no sound device."""

import sys
from collections.abc import Iterator
from pathlib import Path
from time import monotonic

import pygame

from game.resources import resource
from game.ui.platform.music import Music

SOUNDS = (
    "deal",
    "throw",
    "take",
    "flip",
    "shuffle",
    "lift",
    "click",
    "refuse",
    "turn",
    "slap",
    "call",
    "roll",
    "caught",
    "stalemate",
    "bonus",
    "out",
    "round_won",
    "win",
    "lose",
    "tick",
)

_OVER_THE_MUSIC = ("call", "roll", "caught", "win", "lose")

# At instant pace a whole deal lands in one frame, and its sounds would add up to a bang.
_REPEAT_GAP_SECONDS = 0.035
_RELEASE_SECONDS = 60.0
# A try can hold up a frame, and Linux prints each failure, so the wait doubles after each.
_FIRST_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 5.0, 120.0


def sound_file(name: str) -> Path:
    return resource(f"assets/sounds/{name}.wav")


def _gain_at(volume: float) -> float:
    # The ear hears ratios, so a straight line would crowd the change into the low end.
    return float(min(1.0, max(0.0, volume)) ** 1.5)


def _device_names() -> list[str]:
    from pygame._sdl2 import audio, sdl2

    try:
        sdl2.init_subsystem(sdl2.INIT_AUDIO)
        return audio.get_audio_device_names(False)
    except sdl2.error:
        return []
    finally:
        pygame.mixer.quit()  # or the mixer would take itself to be open already


class Audio:
    """Opening the sound device can take 0.1 s, so it waits for spare time or an audible sound."""

    def __init__(self) -> None:
        self._gain, self._music_gain = 1.0, 0.0
        self.music = Music()
        self._launched = False  # whether there has been any spare time yet
        self._retry_at: float | None = None  # while the device has failed to open
        self._retry_seconds = _FIRST_RETRY_SECONDS
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._last_played: dict[str, float] = {}
        self._used_at: float | None = None  # while the device is open

    def set_volume(self, volume: float, muted: bool, music_volume: float = 0) -> None:
        """Volumes run from 0 to 1, and also apply to whatever is still ringing."""
        self._gain = 0.0 if muted else _gain_at(volume)
        self._music_gain = 0.0 if muted else _gain_at(music_volume)
        if pygame.mixer.get_init():
            for sound in self._sounds.values():
                sound.set_volume(self._gain)

    def play(self, name: str) -> None:
        if name not in SOUNDS:
            raise ValueError(f"unknown sound {name!r}")
        if not self._gain or not self._open_device():
            return
        now = self._used_at = monotonic()
        if now - self._last_played.get(name, -1.0) < _REPEAT_GAP_SECONDS:
            return
        self._last_played[name] = now
        if sound := self._sound(name):
            sound.set_volume(self._gain)
            sound.play()
            if name in _OVER_THE_MUSIC:
                self.music.duck(sound.get_length())

    def accompany(self, now: float, track: str, has_listener: bool) -> None:
        """Called on every tick. It never tries again a device that has failed: effects do that."""
        gain = self._music_gain if has_listener and self._launched else 0.0
        if gain and self._retry_at is None and self._open_device():
            self._used_at = monotonic()
        if pygame.mixer.get_init():
            self.music.update(now, track, gain)

    def load_ahead(self) -> Iterator[object]:
        """Opens the device, unless the game is muted, and then reads one sound a step."""
        self._launched = True
        if self._gain and self._open_device():
            self._used_at = monotonic()
            yield None
            yield from (self._sound(name) for name in SOUNDS if pygame.mixer.get_init())

    def release_if_silent(self) -> None:
        """Closes a device that is long unused: Windows and macOS do not sleep while it is open."""
        if self._used_at is None:
            return
        is_muted = not (self._gain or self._music_gain)
        if is_muted or monotonic() - self._used_at > _RELEASE_SECONDS:
            self.release()

    def release(self) -> None:
        """Closes the device. The next sound opens whichever the system then offers."""
        self._used_at = None
        self.music.stop()
        self._sounds.clear()
        pygame.mixer.quit()

    def _sound(self, name: str) -> pygame.mixer.Sound | None:
        if name not in self._sounds:
            try:
                self._sounds[name] = pygame.mixer.Sound(sound_file(name))
            except (pygame.error, OSError):
                return None  # A damaged sound must not end a match; the self-test reports it.
        return self._sounds[name]

    def _open_device(self) -> bool:
        """Returns whether it is open."""
        if pygame.mixer.get_init():
            return True
        if self._retry_at is not None and monotonic() < self._retry_at:
            return False
        self._sounds.clear()
        try:
            if sys.platform == "win32" and not _device_names():
                # Asked to open a device that is not there, Windows waits eight seconds for it.
                raise pygame.error
            pygame.mixer.init(frequency=44100, buffer=1024)
            pygame.mixer.set_num_channels(16)
        except pygame.error:
            self._retry_at = monotonic() + self._retry_seconds
            self._retry_seconds = min(2 * self._retry_seconds, _LONGEST_RETRY_SECONDS)
            return False
        self._retry_at, self._retry_seconds = None, _FIRST_RETRY_SECONDS
        return True
