"""What the background sound costs: its size, and CPU and memory while each track plays.

python -m benchmarks.sound [--seconds 10] [--rate 48000] [TRACK ...]

It plays to SDL's dummy device, which is mixed for like a real one. `--rate` is that of the device,
to which a track is resampled. The baseline is the device open for the effects, with none playing.
"""

import argparse
import os
import time

os.environ.update(SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import psutil
import pygame

from game.ui.platform.audio import Audio
from game.ui.platform.music import MENU, TRACKS, track_file

_TICK_SECONDS = 0.1  # as the game's loop while it waits for the player


def cpu_share(audio: Audio, track: str, seconds: float) -> float:
    """Of all the process's threads, as a percentage of one core."""
    began, used = time.monotonic(), time.process_time()
    while (now := time.monotonic()) < began + seconds:
        audio.accompany(now, track, has_listener=True)
        audio.release_if_silent()
        time.sleep(_TICK_SECONDS)
    return 100 * (time.process_time() - used) / seconds


def started(muted: bool, music_volume: float) -> Audio:
    audio = Audio()
    audio.set_volume(1, muted, music_volume)
    list(audio.load_ahead())
    return audio


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tracks", nargs="*", default=TRACKS, help=", ".join(TRACKS))
    parser.add_argument("--seconds", type=float, default=10)
    parser.add_argument("--rate", type=int, default=48000)
    args = parser.parse_args()
    print(f"The tracks take {sum(track_file(name).stat().st_size for name in TRACKS) / 1e6:.1f} MB")
    print(f"Muted: {cpu_share(started(True, 1), MENU, args.seconds):.2f}% of a core")

    os.environ["SDL_AUDIODRIVER"] = "absent"
    print(f"With no device: {cpu_share(started(False, 1), MENU, args.seconds):.2f}%")
    os.environ["SDL_AUDIODRIVER"] = "dummy"

    pygame.mixer.init(args.rate, buffer=1024)
    audio, process = started(False, 0), psutil.Process()
    baseline, memory = cpu_share(audio, MENU, args.seconds), process.memory_info().rss
    print(f"Open for the effects: {baseline:.2f}%. Each track adds:")
    audio.set_volume(1, False, 1)
    for track in args.tracks:
        cpu_share(audio, track, 1)  # the last one fades out
        share = cpu_share(audio, track, args.seconds) - baseline
        print(f"  {track:10} {share:.2f}%  {(process.memory_info().rss - memory) / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
