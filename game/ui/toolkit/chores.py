"""Work that is done in the spare time between frames, a small step at a time."""

from collections.abc import Callable, Hashable, Iterator


class Chores:
    def __init__(self) -> None:
        self._wanted: dict[Hashable, Callable[[], object]] = {}
        self._plans: dict[str, Iterator[object]] = {}

    def want(self, key: Hashable, job: Callable[[], object]) -> None:
        """For what the screen is making do without. It comes before every plan."""
        self._wanted[key] = job

    def plan(self, name: str, steps: Iterator[object]) -> None:
        """The latest plan comes first, and takes the place of any other of its name."""
        self._plans.pop(name, None)
        self._plans[name] = steps

    def do_wanted(self) -> bool:
        """Like `do_next`, returns whether there was anything to do."""
        if not self._wanted:
            return False
        self._wanted.pop(next(iter(self._wanted)))()
        return True

    def do_next(self) -> bool:
        if self.do_wanted():
            return True
        for name, steps in reversed([*self._plans.items()]):
            for _ in steps:
                return True
            del self._plans[name]
        return False
