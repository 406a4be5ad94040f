"""Lets a bot play a client's seat, with no window."""

from game.bots.levels import Bot
from game.match.seat import SeatLink


class SeatPlayer:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._link: SeatLink | None = None

    def play(self, link: SeatLink) -> None:
        """Takes in all that has come, and answers the latest position once."""
        if not list(iter(link.receive, None)) and link is self._link:
            return
        self._link, (view, legal) = link, (link.position.view, link.position.legal)
        if view.result is None and not legal:
            link.caught_up()
        elif view.result is None:
            link.send(self._bot(view))
        elif not view.result.winners:
            link.ask_next_round()
