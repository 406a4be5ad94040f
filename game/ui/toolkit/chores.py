"""The one queue of work that is done in the spare time between frames, a step at a time."""

from collections.abc import Callable, Hashable, Iterator
from enum import IntEnum
from operator import call


class Urgency(IntEnum):
    WANTED = 2  # the screen is making do without it
    AHEAD = 1
    WHEN_STILL = 0  # it takes longer than a frame


class Chores:
    def __init__(self) -> None:
        self._queue: dict[Hashable, tuple[Urgency, Iterator[object]]] = {}

    def want(
        self, key: Hashable, job: Callable[[], object], urgency: Urgency = Urgency.WANTED
    ) -> None:
        """Adds a chore of one step, behind those as urgent. Each key is queued once."""
        self._queue[key] = urgency, map(call, [job])

    def plan(
        self, name: Hashable, steps: Iterator[object], urgency: Urgency = Urgency.AHEAD
    ) -> None:
        """Adds work done ahead. The latest plan comes first, and replaces any of its name."""
        self._queue.pop(name, None)
        self._queue = {name: (urgency, steps), **self._queue}

    def do_wanted(self) -> bool:
        return self.do_next(Urgency.WANTED)

    def do_next(self, least: Urgency = Urgency.WHEN_STILL) -> bool:
        """Does one step of the most urgent chore. Returns whether there was any to do."""
        for key, (urgency, steps) in sorted(self._queue.items(), key=lambda item: -item[1][0]):
            if urgency < least:
                break
            for _ in steps:
                return True
            del self._queue[key]
        return False
