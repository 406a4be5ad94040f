"""Synthesises assets/sounds/ and prints each sound's levels: python tools/make_sounds.py

Cards are shaped noise. The moments are a singing bowl, a madal drum and a plucked string,
all in the pentatonic scale of D, so that any two can ring together.
"""

import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.resources import resource

Signal = NDArray[np.float64]

RATE = 32_000
PEAK_LIMIT = 0.6
D3, A3, B3 = 146.83, 220.0, 246.94
D4, E4, F_SHARP4, A4, B4 = 293.66, 329.63, 369.99, 440.0, 493.88
D5, E5, F_SHARP5, A5, D6 = 587.33, 659.26, 739.99, 880.0, 1174.66


def clock(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def swell(time: Signal, attack: float, decay: float) -> Signal:
    """Rises smoothly, dies away, and is brought to nothing by its last sample."""
    rise = np.sin(np.minimum(time / attack, 1) * np.pi / 2) ** 2
    release = np.sin(np.minimum((time[-1] - time) / (0.3 * time[-1]), 1) * np.pi / 2) ** 2
    return np.asarray(rise * np.exp(-np.maximum(time - attack, 0) / decay) * release)


def rustle(centre: float, attack: float, decay: float, seed: int = 0) -> Signal:
    """Noise in a broad band around a pitch."""
    time = clock(attack + 6 * decay)
    # The legacy generator's stream is frozen, so a new numpy gives the same files.
    spectrum = np.fft.rfft(np.random.RandomState(round(centre) + seed).standard_normal(len(time)))
    octaves = np.log2(np.maximum(np.fft.rfftfreq(len(time), 1 / RATE), 1) / centre)
    noise = np.fft.irfft(spectrum * np.exp(-(octaves**2) / 1.1), len(time))
    return np.asarray(0.4 * noise / noise.std() * swell(time, attack, decay))


def ring(partials: list[tuple[float, float, float]], seconds: float, attack: float) -> Signal:
    """A sum of sine waves, each given as (pitch, strength, decay)."""
    time = clock(seconds)
    waves = [
        strength * np.sin(2 * np.pi * pitch * time) * swell(time, attack, decay)
        for pitch, strength, decay in partials
    ]
    return np.asarray(np.sum(waves, axis=0))


def knock(pitch: float, decay: float) -> Signal:
    return ring([(pitch, 1, decay), (pitch * 2.4, 0.3, decay / 2)], 6 * decay, 0.0015)


def bowl(pitch: float, seconds: float) -> Signal:
    """Each mode is a close pair, whose beating is the bowl's shimmer."""
    modes = ((1, 0.5, 0.42), (2.71, 0.22, 0.26), (5.1, 0.08, 0.13), (8.1, 0.025, 0.07))
    partials = [
        (pitch * ratio + beat * ratio**0.5, strength * share, seconds * life)
        for ratio, strength, life in modes
        for beat, share in ((0, 1), (2.6, 0.45))
    ]
    return ring(partials, seconds, 0.004)


def pluck(pitch: float, seconds: float = 0.6) -> Signal:
    partials = [
        (pitch * n, np.sin(n * np.pi * 0.22) / n**1.5, 0.3 * seconds / n**0.7) for n in range(1, 9)
    ]
    return ring(partials, seconds, 0.003)


def madal(pitch: float, decay: float = 0.09) -> Signal:
    """A loaded skin: nearly harmonic, and sharp for an instant as the hand lands."""
    time = clock(5 * decay)
    phase = 2 * np.pi * pitch * (time + 0.35 * 0.025 * (1 - np.exp(-time / 0.025)))
    skin = sum(
        strength * np.sin(ratio * phase) * swell(time, 0.002, decay / ratio**0.7)
        for ratio, strength in ((1, 0.8), (2, 0.5), (3.01, 0.3), (4.05, 0.14))
    )
    return mix((0, 1, np.asarray(skin)), (0, 0.3, rustle(1400, 0.001, 0.008)))


def mix(*parts: tuple[float, float, Signal]) -> Signal:
    """Lays (start in seconds, gain, signal) parts over each other."""
    whole = np.zeros(max(round(start * RATE) + len(signal) for start, _, signal in parts))
    for start, gain, signal in parts:
        first = round(start * RATE)
        whole[first : first + len(signal)] += gain * signal
    return whole


def tune(pitches: list[float], beat: float, last_rings: float) -> Signal:
    lengths = [0.5] * (len(pitches) - 1) + [last_rings]
    notes = map(pluck, pitches, lengths)
    return mix(*((step * beat, 1, note) for step, note in enumerate(notes)))


def riffle() -> Signal:
    flicks = [
        (0.42 * (n / 26) ** 0.85, 0.4 + 0.5 * np.sin(np.pi * n / 26), rustle(2300, 0.001, 0.006, n))
        for n in range(26)
    ]
    return mix(*flicks, (0.44, 0.5, rustle(1400, 0.05, 0.02)), (0.55, 0.4, knock(190, 0.016)))


def roll() -> Signal:
    """Both hands on the madal, quicker and louder."""
    return mix(
        *(
            (0.78 * (n / 16) ** 0.8, 0.25 + 0.75 * n / 16, madal(A3 if n % 2 else D3, 0.035))
            for n in range(16)
        )
    )


def recipes() -> dict[str, tuple[float, Signal]]:
    """Each sound with its loudness: the commoner the sound, the quieter."""
    landing = mix((0, 1, rustle(1100, 0.002, 0.014)), (0, 0.5, knock(170, 0.016)))
    return {
        "deal": (-31, mix((0, 1, rustle(2600, 0.014, 0.014)), (0.035, 0.4, landing))),
        "throw": (-26, mix((0, 0.45, rustle(2000, 0.035, 0.016)), (0.05, 1, landing))),
        "take": (
            -29,
            mix((0, 1, rustle(1600, 0.06, 0.022)), (0.06, 0.5, rustle(3000, 0.02, 0.01))),
        ),
        "flip": (-29, mix((0, 0.7, rustle(3000, 0.012, 0.007)), (0.04, 0.8, landing))),
        "shuffle": (-28, riffle()),
        "lift": (-34, mix((0, 1, rustle(2400, 0.008, 0.01)), (0.004, 0.3, knock(D5, 0.01)))),
        "click": (-31, mix((0, 1, knock(A5, 0.009)), (0, 0.4, rustle(2200, 0.001, 0.004)))),
        "tick": (-34, knock(D6, 0.007)),
        "refuse": (-26, mix((0, 1, knock(B3, 0.028)), (0.095, 0.9, knock(A3, 0.035)))),
        "turn": (-27, mix((0, 0.6, pluck(A4, 0.3)), (0.08, 1, bowl(D5, 0.6)))),
        "slap": (-21, mix((0, 1.5, rustle(1500, 0.001, 0.02)), (0, 0.7, madal(A3, 0.04)))),
        "call": (-18, mix((0, 0.6, madal(D3)), (0.01, 1, bowl(D4, 2)), (0.01, 0.4, bowl(A4, 1.5)))),
        "caught": (
            -18,
            mix(
                (0, 0.8, madal(A3, 0.05)),
                (0.11, 0.8, madal(A3, 0.05)),
                (0.25, 1, madal(D3 * 0.75, 0.15)),
                # The one note outside the scale: a tritone, to sour the call's bowl.
                (0.25, 0.5, bowl(D3 * 2**0.5, 1.1)),
            ),
        ),
        "bonus": (
            -22,
            mix((0, 1, tune([A4, D5, F_SHARP5], 0.07, 0.5)), (0.21, 0.8, bowl(A5, 0.8))),
        ),
        "roll": (-24, roll()),
        "stalemate": (-24, tune([A4, E4, A3], 0.12, 0.5)),
        "out": (
            -22,
            mix(
                (0, 1, tune([F_SHARP4, B3], 0.2, 0.8)),
                (0.45, 0.35, rustle(900, 0.09, 0.06)),  # the breath that puts the lamp out
                (0.7, 0.6, madal(B3 / 2, 0.13)),
            ),
        ),
        "round_won": (-21, tune([D4, F_SHARP4, A4, D5], 0.095, 0.9)),
        "win": (
            -18,
            mix(
                (0, 1, tune([D4, F_SHARP4, A4, B4, A4, D5, E5, F_SHARP5], 0.115, 1)),
                *((start, 0.55, madal(D3)) for start in (0, 0.46, 0.92)),
                *((start, 0.3, madal(A3, 0.04)) for start in (0.23, 0.69, 0.805)),
                (0.92, 0.9, bowl(D5, 1.5)),
                (0.92, 0.6, bowl(D4, 1.5)),
            ),
        ),
        "lose": (-23, mix((0, 1, tune([A4, F_SHARP4, E4], 0.22, 0.6)), (0.7, 1, bowl(B3, 1.2)))),
    }


def loudness(signal: Signal) -> float:
    """The RMS level of the loudest 50 ms, in decibels below full scale."""
    window = RATE // 20
    energy = np.cumsum(np.pad(signal, window) ** 2)
    return float(10 * np.log10((energy[window:] - energy[:-window]).max() / window))


def write_sounds(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for name, (level, raw) in recipes().items():
        signal = raw * min(10 ** ((level - loudness(raw)) / 20), PEAK_LIMIT / np.abs(raw).max())
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(np.round(signal * 32767).astype("<i2").tobytes())
        peak = 20 * np.log10(np.abs(signal).max())
        print(
            f"{name:10} {len(signal) / RATE:.2f} s  {loudness(signal):.1f} dB  peak {peak:.1f} dB"
        )


if __name__ == "__main__":
    write_sounds(resource("assets/sounds"))
