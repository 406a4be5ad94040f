"""What one browser is shown of a match."""

from collections.abc import Callable
from typing import Any

from game.online.messages import Request
from game.online.situation import Situation
from game.presenter.turn import prompt
from game.worker import InlineWorker


class TableScreen:
    def __init__(
        self, ask: Callable[[Request], None], worker: InlineWorker, changed: Callable[[], None]
    ) -> None:
        pass

    def show(self, now: Situation) -> object | None:
        assert now.link is not None
        while now.link.receive():
            pass
        return {"prompt": str(prompt(now.link.position))}

    def tap(self, now: Situation, data: dict[str, Any]) -> None:
        pass
