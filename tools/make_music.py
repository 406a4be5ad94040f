"""Synthesises assets/music/ and prints each track's levels: python -m tools.make_music

Each place's bed is shaped noise with a few small events in it. The music is a plucked string over
a drone, in the scale of the effects. Everything is made on a circle, so a loop has no seam.
"""

from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np
import soundfile

from game.resources import resource
from game.ui.platform.music import LOOP_SECONDS
from tools import make_sounds as made
from tools.make_sounds import A3, A4, A5, B3, B4, D3, D4, D5, E4, E5, F_SHARP4, RATE, Signal

LOUDNESS = -40  # about 9 dB under a card being dealt, the softest of the usual sounds
_LENGTH = LOOP_SECONDS * RATE
_TIME = np.arange(_LENGTH) / RATE
_PITCHES = np.maximum(np.fft.rfftfreq(_LENGTH, 1 / RATE), 1e-3)

Lot = np.random.RandomState  # its stream is frozen, so a new numpy gives the same sound
Event = tuple[float, float, Signal]  # its start, its gain and its sound


def loudness(signal: Signal, rate: int = RATE) -> float:
    """The mean level in decibels below full scale, A-weighted, as the ear hears quiet sounds."""
    squares = np.fft.rfftfreq(len(signal), 1 / rate) ** 2
    poles = (squares + 20.6**2) * np.sqrt((squares + 107.7**2) * (squares + 737.9**2))
    weights = 1.259 * 12194**2 * squares**2 / (poles * (squares + 12194**2))
    power = 2 * np.sum(np.abs(np.fft.rfft(signal) * weights) ** 2) / len(signal) ** 2
    return float(10 * np.log10(power))


def at_level(decibels: float, signal: Signal) -> Signal:
    return np.asarray(signal * 10 ** ((decibels - loudness(signal)) / 20))


def shaped(lot: Lot, strengths: Signal) -> Signal:
    phases = np.exp(2j * np.pi * lot.random_sample(len(_PITCHES)))
    signal = np.fft.irfft(strengths * phases, _LENGTH)
    return np.asarray(signal / signal.std())


def noise(lot: Lot, centre: float, octaves: float = 1.0) -> Signal:
    return shaped(lot, np.exp(-((np.log2(_PITCHES / centre) / octaves) ** 2) / 2) / _PITCHES**0.5)


def drift(lot: Lot, seconds: float, depth: float) -> Signal:
    """A gain that wanders around 1, rising and falling about once in so many seconds."""
    return np.exp(depth * np.tanh(0.7 * noise(lot, 1 / seconds, 0.6)))


def laid(events: Iterable[Event]) -> Signal:
    """What rings on past the end comes round to the start."""
    whole = np.zeros(_LENGTH)
    for start, gain, signal in events:
        whole[(round(start * RATE) + np.arange(len(signal))) % _LENGTH] += gain * signal
    return whole


def scattered(lot: Lot, count: int, sound: Callable[[], Signal]) -> Signal:
    """One somewhere in each equal part of the loop, some nearer than others."""
    starts = (np.arange(count) + lot.random_sample(count)) * LOOP_SECONDS / count
    return laid((start, lot.uniform(0.35, 1), sound()) for start in starts)


def far_off(lot: Lot, signal: Signal, seconds: float = 0.5) -> Signal:
    """With an echo that dies away, and without its brightest part."""
    echo = lot.standard_normal(_LENGTH) * np.exp(-_TIME / seconds)
    echo *= 0.6 / np.linalg.norm(echo)
    echo[0] += 1
    spectrum = np.fft.rfft(signal) * np.fft.rfft(echo) / (1 + (_PITCHES / 3000) ** 2)
    return np.asarray(np.fft.irfft(spectrum, _LENGTH))


def without_rumble(signal: Signal) -> Signal:
    """The lowest pitches hardly count as loudness, but would boom in headphones."""
    spectrum = np.fft.rfft(signal) / (1 + (100 / _PITCHES) ** 4)
    return np.asarray(np.fft.irfft(spectrum, _LENGTH))


def wind(lot: Lot, centre: float) -> Signal:
    gusts = drift(lot, 11, 0.7)
    return noise(lot, centre) * gusts + 0.2 * noise(lot, 2.4 * centre, 0.3) * gusts**2


def drop(lot: Lot) -> Signal:
    """A bubble, whose pitch rises as it goes."""
    time, pitch = made.clock(0.09), lot.uniform(380, 1100)
    return np.sin(2 * np.pi * pitch * time * (1 + 3 * time)) * made.swell(time, 0.004, 0.018)


def lapping(lot: Lot) -> Signal:
    laps = drift(lot, 2.4, 1.0)
    water = noise(lot, 480) * laps * drift(lot, 0.16, 0.5)
    return at_level(0, water) + at_level(-10, scattered(lot, 170, lambda: drop(lot)) * laps)


def crickets(lot: Lot) -> Signal:
    def cricket(pitch: float, chirps: int) -> Signal:
        pulse = made.ring([(pitch, 1, 0.012)], 0.026, 0.006)
        chirp = made.mix(*((0.034 * step, 1, pulse) for step in range(3)))
        starts = (np.arange(chirps) + lot.random_sample()) * LOOP_SECONDS / chirps + lot.normal(
            0, 0.02, chirps
        )
        return laid((start, 1, chirp) for start in starts) * drift(lot, 14, 1.2)

    return far_off(lot, cricket(3900, 71) + 0.7 * cricket(4400, 97), 0.1)


def bells(lot: Lot, count: int, pitches: list[float]) -> Signal:
    return far_off(lot, scattered(lot, count, lambda: made.bowl(lot.choice(pitches), 4)))


def tea_house(lot: Lot) -> Signal:
    """Wind outside, a stove, and now and then a cup."""
    sparks = scattered(lot, 130, lambda: made.rustle(lot.uniform(900, 2600), 0.001, 0.004))
    cups = scattered(lot, 4, lambda: made.bowl(lot.uniform(1500, 2100), 0.4))
    stove = at_level(-13, sparks * drift(lot, 5, 0.6)) + at_level(-8, noise(lot, 140))
    return at_level(0, wind(lot, 300)) + stove + at_level(-15, far_off(lot, cups, 0.12))


def lake(lot: Lot) -> Signal:
    return lapping(lot) + at_level(-14, crickets(lot))


def town(lot: Lot) -> Signal:
    """The hum of streets at dusk, and a bell some way off."""
    hum = noise(lot, 200, 1.2) * drift(lot, 13, 0.3)
    crowd = sum(noise(lot, centre, 0.3) * drift(lot, 0.35, 0.7) for centre in (420, 650, 1050))
    crowd = at_level(-6, far_off(lot, np.asarray(crowd), 0.2))
    return at_level(0, hum) + crowd + at_level(-6, bells(lot, 3, [D4, A4]))


def forest(lot: Lot) -> Signal:
    """Leaves, crickets, and a night bird that calls twice."""
    hoot = made.ring([(B4, 1, 0.12), (2 * B4, 0.08, 0.08)], 0.35, 0.06)
    birds = scattered(lot, 4, lambda: made.mix((0, 1, hoot), (0.45, 0.7, hoot)))
    leaves = noise(lot, 700, 1.3) * drift(lot, 9, 0.5)
    return at_level(0, leaves) + at_level(-4, crickets(lot)) + at_level(-8, far_off(lot, birds))


def ghats(lot: Lot) -> Signal:
    """Water on the steps, and temple bells."""
    return lapping(lot) + at_level(-4, bells(lot, 8, [A4, D5, E5, A5]))


def train(lot: Lot) -> Signal:
    """Two pairs of wheels cross each joint in the rails."""
    joints, wheels = 25, ((0, 1), (0.15, 0.8), (0.58, 0.7), (0.73, 0.55))

    def clack() -> Signal:
        rattle = made.rustle(lot.uniform(520, 700), 0.003, 0.022)
        return made.mix((0, 0.5, made.knock(lot.uniform(140, 160), 0.035)), (0, 0.9, rattle))

    clacks = laid(
        (joint * LOOP_SECONDS / joints + after, gain * lot.uniform(0.8, 1), clack())
        for joint in range(joints)
        for after, gain in wheels
    )
    rumble = noise(lot, 230, 1.1) * drift(lot, 4, 0.2)
    return at_level(0, rumble) + at_level(-3, far_off(lot, clacks, 0.06) * drift(lot, 16, 0.3))


def river(lot: Lot) -> Signal:
    rush = noise(lot, 650, 1.2) * drift(lot, 0.12, 0.15) * drift(lot, 10, 0.15)
    return at_level(0, rush) + at_level(-7, scattered(lot, 1300, lambda: drop(lot)))


def sea(lot: Lot) -> Signal:
    """Each wave gathers, breaks, and hisses back down the sand."""
    waves, time = 6, made.clock(11)
    starts = (np.arange(waves) + lot.uniform(-0.12, 0.12, waves)) * LOOP_SECONDS / waves
    sizes = lot.uniform(0.6, 1, waves)

    def surge(after: float, attack: float, decay: float) -> Signal:
        shape = made.swell(time, attack, decay)
        return laid((start + after, size, shape) for start, size in zip(starts, sizes, strict=True))

    breaking = noise(lot, 380, 1.1) * (0.22 + surge(0, 2.4, 1.6))
    foam = noise(lot, 1700) * (0.05 + surge(1.6, 1.4, 2.2)) * drift(lot, 0.2, 0.15)
    return at_level(0, breaking) + at_level(-4, foam)


def desert(lot: Lot) -> Signal:
    sand = noise(lot, 2400, 0.7) * drift(lot, 7, 1.0)
    return at_level(0, wind(lot, 380)) + at_level(-14, sand)


def over_a_drone(lot: Lot, phrases: dict[float, list[float]], beat: float) -> Signal:
    """`phrases` are by the second at which each starts. A pitch of 0 is a rest."""
    notes = laid(
        (start + step * beat + lot.normal(0, 0.015), lot.uniform(0.7, 1), made.pluck(pitch, 3.5))
        for start, pitches in phrases.items()
        for step, pitch in enumerate(pitches)
        if pitch
    )
    # Each partial is tuned to a whole number of cycles in the loop.
    drone = sum(
        np.sin(
            2 * np.pi * round(root * n * LOOP_SECONDS) * _TIME / LOOP_SECONDS + lot.uniform(0, 6)
        )
        * drift(lot, 9, 0.5)
        / n**1.6
        for root in (D3, 1.5 * D3)
        for n in range(1, 5)
    )
    return at_level(0, far_off(lot, notes)) + at_level(-7, np.asarray(drone))


def menu(lot: Lot) -> Signal:
    phrases: dict[float, list[float]] = {
        2: [D4, E4, F_SHARP4, 0, A4],
        13: [B4, A4, 0, F_SHARP4, E4],
        25: [A4, B4, D5, 0, B4, A4],
        37: [F_SHARP4, E4, B3, 0, A3, D4],
    }
    return over_a_drone(lot, phrases, 0.8)


def win(lot: Lot) -> Signal:
    """It begins once the fanfare has rung out."""
    phrases: dict[float, list[float]] = {
        3: [D4, F_SHARP4, A4, 0, B4, A4, D5],
        10: [E5, D5, B4, 0, A4, B4, D5],
        21: [A4, B4, D5, E5, 0, D5],
        34: [B4, A4, F_SHARP4, 0, E4, F_SHARP4, D4],
    }
    return over_a_drone(lot, phrases, 0.45)


RECIPES = (tea_house, lake, town, forest, ghats, train, river, sea, desert, menu, win)


def write_tracks(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for recipe in RECIPES:
        name = recipe.__name__
        signal = at_level(LOUDNESS, without_rumble(recipe(Lot(list(name.encode())))))
        path = folder / f"{name}.ogg"
        with soundfile.SoundFile(path, "w", RATE, 1, compression_level=0.5) as file:
            for second in signal.reshape(-1, RATE):  # libsndfile can crash on one long write
                file.write(second)
        peak = 20 * np.log10(np.abs(signal).max())
        print(f"{name:10} peak {peak:.1f} dB  {path.stat().st_size // 1000} KB")


if __name__ == "__main__":
    write_tracks(resource("assets/music"))
