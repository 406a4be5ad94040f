"""The time that the player has to decide on a slap."""

SLAP_SECONDS = 5.0


class SlapTimer:
    def __init__(self) -> None:
        self.restart()

    @property
    def share_left(self) -> float:
        return self._left / self._seconds

    def restart(self, seconds: float = SLAP_SECONDS) -> None:
        self._left = self._seconds = seconds

    def runs_out(self, elapsed: float) -> bool:
        self._left -= elapsed
        return self._left <= 0
