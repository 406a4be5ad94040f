"""The player's side of a turn: clicks, drags and keys on the cards become one move."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.core.cards import Card, Cards
from game.core.moves import CALL, SLAP, Move, Play
from game.match.seat import SeatPosition
from game.presenter.turn import offered_places, prompt, suggested_throws, swaps
from game.storage.settings.keys import CARD_ACTIONS, TableAction
from game.text.language import Text
from game.ui.paint import theme
from game.ui.screens.table.board import Board
from game.ui.screens.table.layout import Highlights
from game.ui.screens.table.selection import Selection, matching
from game.ui.screens.table.tableau import Token
from game.ui.toolkit.controls import Action, Controls, Point


class _DragStart(NamedTuple):
    place: int  # in the hand
    arranged: bool  # the player had already ordered the hand


class TurnInput:
    """`attempt` is given each move that the player tries, and `changed` each change of mind."""

    def __init__(
        self,
        board: Board,
        controls: Controls,
        attempt: Callable[[Move], object],
        changed: Callable[[], object],
    ) -> None:
        self.board, self.controls = board, controls
        self._attempt, self._changed = attempt, changed
        self.selection = Selection(board.view.rules)
        self.legal: tuple[Move, ...] = ()  # as the seat was last told
        self._drag_start = _DragStart(0, False)

    @property
    def is_mine(self) -> bool:
        return bool(self.legal) and not self.board.busy

    @property
    def is_deciding_slap(self) -> bool:
        return self.is_mine and SLAP in self.legal

    @property
    def can_choose(self) -> bool:
        """Cards may be selected while the others play, but not during a deal or a showdown."""
        now = self.board.moment
        acting = self.board.busy and now.active == now.view.seat
        return not (now.dealing or now.result or acting) and bool(now.tableau.hand)

    @property
    def position(self) -> SeatPosition:
        """The one on show, which has no legal move until the board has caught up."""
        return SeatPosition(self.board.view, self.legal if self.is_mine else ())

    def allows(self, move: Move) -> bool:
        """The legal moves list each throw once, in pack order, and it may be made in any order."""
        listed = Play(tuple(sorted(move.cards)), move.take) if isinstance(move, Play) else move
        return self.is_mine and listed in self.legal

    def offered(self) -> list[Token]:
        """The cards of the discard pile that can be taken after the selected throw."""
        if not self.is_mine or self.is_deciding_slap:
            return []
        places = offered_places(self.position, self.selection.cards)
        return [token for at, token in enumerate(self.board.tableau.latest) if at in places]

    def swaps(self) -> dict[Token, Card]:
        """The jokers on the pile that the player can swap for now, and the card for each."""
        swappable, held = self.board.moment.swappable(), swaps(self.position)
        return {token: card for token, card in swappable.items() if card in held}

    def chips(self) -> list[Cards]:
        """A swap's single card, and then the sets and runs in the hand."""
        view, held = self.board.view, self.swaps().values()
        return [*((card,) for card in held), *suggested_throws(view.hand, view.rules)]

    def instruction(self) -> Text:
        return "" if self.board.moment.result else prompt(self.position, self.selection.cards)

    def highlights(self, pointed: Move | None) -> Highlights:
        """`pointed` is a move that a hint or a lesson wants shown."""
        board, selection, offered = self.board, self.selection, self.offered()
        barred, shown = board.untakeable(), []
        stock = theme.SAFFRON if self.is_mine and selection.throw else None
        if self.is_mine and board.view.slap_card is not None:
            shown = matching((board.view.slap_card,), board.tableau.hand)
        elif self.is_mine:
            barred = [token for token in board.tableau.latest if token not in offered]
        if self.is_mine and isinstance(pointed, Play):
            shown = matching(pointed.cards, selection.tokens + board.tableau.hand)
            if pointed.take is None:
                stock = theme.SKY
            else:
                shown += matching((pointed.take,), offered + barred)
        no_throw = bool(selection.tokens) and selection.throw is None
        return Highlights(
            lifted=selection.as_laid(),
            staged=selection.staged,
            hovered=self._token_at(self.controls.hover),
            dragged=selection.dragged,
            offered=() if no_throw else offered,
            barred=barred,
            pointed=shown,
            stock_glow=stock,
            throwable=not no_throw,
        )

    def actions(self) -> dict[TableAction, Action]:
        hand = self.board.tableau.hand if self.can_choose else []
        cards = zip(CARD_ACTIONS, hand, strict=False)
        return {
            **{action: partial(self._toggle_by_key, token) for action, token in cards},
            TableAction.TAKE_FROM_DECK: partial(self.take, None),
            TableAction.TAKE_FROM_PILE: self._take_by_key,
            TableAction.REORDER_THROW: self.lay_another_way,
        }

    def toggle(self, token: Token) -> None:
        slap_card = self.board.view.slap_card
        if slap_card is not None:
            self._attempt(SLAP if token.card == slap_card else Play(()))
        else:
            self.selection.toggle(token)
            self._changed()

    def choose(self, cards: Cards) -> None:
        """A chip selects its cards, and puts them back if they are selected already."""
        if sorted(cards) == sorted(self.selection.cards):
            self.selection.clear()
        else:
            self.selection.choose(cards, self.board.tableau.hand)
        self._changed()

    def put_back(self) -> None:
        self.cancel_drag()
        self.selection.clear()
        self.controls.pressed = None
        self._changed()

    def lay_out(self, move: Move) -> None:
        """Selects a move's cards and puts the focus on its last click, so that Enter makes it."""
        if isinstance(move, Play):
            latest = self.board.tableau.latest
            self.selection.choose(move.cards, self.board.tableau.hand)
            taken = [latest.index(token) for token in self.offered() if token.card == move.take]
            self.controls.focus = f"pile {taken[0]}" if taken else "stock"
        elif move is CALL:
            self.selection.clear()
            self.controls.focus = "call"

    def stage_until_answered(self, move: Move) -> None:
        """Sends a move's cards on their way to the pile, while its answer is awaited."""
        slap_card = self.board.view.slap_card
        if move is SLAP and slap_card is not None:
            self.selection.choose((slap_card,), self.board.tableau.hand)
        self.selection.staged = bool(self.selection.tokens)

    def take(self, token: Token | None) -> None:
        """With nothing selected, a click on a joker that can be swapped selects the card for it."""
        if token and not self.selection.tokens and token in self.swaps():
            self.choose((self.swaps()[token],))
            return
        self._attempt(Play(self.selection.cards, token.card if token else None))

    def lay_another_way(self) -> None:
        self.selection.lay_another_way()
        self._changed()

    def drag(self, token: Token, point: Point, place: int | None) -> None:
        """`place` is the one in the hand that the pointer is over, if any."""
        tableau, selection = self.board.tableau, self.selection
        # The spot under the pointer changes as the hand is reordered, and the card must not.
        token = selection.dragged[0] if selection.dragged else token
        if token not in tableau.hand:
            return
        if selection.dragged is None:
            self._drag_start = _DragStart(tableau.hand.index(token), tableau.arranged)
        selection.dragged = token, point
        self._make_room(token, place)

    def drop(self, over_hand: bool) -> None:
        selection = self.selection
        if selection.dragged is None:
            return
        token, selection.dragged = selection.dragged[0], None
        if not over_hand and self.board.view.slap_card is None:
            selection.stage(token)
        elif selection.staged and token in selection.tokens:
            selection.toggle(token)
        self._changed()

    def cancel_drag(self) -> None:
        if self.selection.dragged and self.selection.dragged[0] in self.board.tableau.hand:
            self._make_room(self.selection.dragged[0], None)
        self.selection.dragged = None

    def _make_room(self, token: Token, place: int | None) -> None:
        """A card that only passes over the hand, as a throw may, leaves it as it was."""
        tableau, start = self.board.tableau, self._drag_start
        place = start.place if place is None else place
        tableau.move_in_hand(token, place)
        tableau.arranged = start.arranged or place != start.place

    def _toggle_by_key(self, token: Token) -> None:
        self.controls.focus = f"card {self.board.tableau.hand.index(token)}"
        self.toggle(token)

    def _take_by_key(self) -> None:
        latest, offered = self.board.tableau.latest, self.offered()
        focused = self._token_at(self.controls.focus)
        if len(offered) > 1 and self.selection.throw:
            place = offered.index(focused) + 1 if focused and focused in offered else 0
            self.controls.focus = f"pile {latest.index(offered[place % len(offered)])}"
        elif latest:
            self.take((offered or latest)[0])

    def _token_at(self, spot: str | None) -> Token | None:
        tableau = self.board.tableau
        rows = {"card": tableau.hand if self.can_choose else [], "pile": tableau.latest}
        tokens = {f"{row} {at}": token for row in rows for at, token in enumerate(rows[row])}
        return tokens.get(spot or "")
