"""One trek as far as it has been walked: its tables, its score and its bag."""

from typing import NamedTuple

from game.career.trek.forks import TABLES, Season, Table, fork, season_of


class Leg(NamedTuple):
    """A table that the player has sat down at."""

    choice: int  # its place at the fork
    bag: tuple[str, ...]
    prize: int
    before: int  # the trek's score
    scores: tuple[int, ...]  # at the table so far, the player's first
    is_over: bool
    entry: str = ""  # of its match

    @property
    def place(self) -> int:
        return 1 + sum(score < self.scores[0] for score in self.scores)

    @property
    def is_won(self) -> bool:
        return self.is_over and self.place == 1

    @property
    def after(self) -> int:
        return max(0, self.before + self.scores[0] - self.prize * self.is_won)


class Trek(NamedTuple):
    number: int
    legs: tuple[Leg, ...] = ()
    packed: tuple[str, ...] | None = None  # the bag after the latest table, once that is decided
    left: bool = False  # the player gave it up, or set out on another
    is_practice: bool = False
    key: str = ""  # in the ledger

    @property
    def season(self) -> Season:
        return season_of(self.number)

    @property
    def score(self) -> int:
        return self.legs[-1].after if self.legs else 0

    @property
    def bag(self) -> tuple[str, ...]:
        if self.packed is not None:
            return self.packed
        return self.legs[-1].bag if self.legs else ()

    @property
    def is_bag_full(self) -> bool:
        return len(self.bag) >= self.season.bag_size

    @property
    def is_at_table(self) -> bool:
        return bool(self.legs) and not self.legs[-1].is_over

    @property
    def is_lost(self) -> bool:
        return not self.is_at_table and self.score >= self.season.limit

    @property
    def passed(self) -> int:
        """The tables that ended with the score under the limit."""
        return len(self.legs) - (self.is_at_table or self.is_lost)

    @property
    def is_finished(self) -> bool:
        return self.passed == TABLES

    @property
    def is_over(self) -> bool:
        return self.left or self.is_lost or self.is_finished

    @property
    def may_pack(self) -> bool:
        return self.packed is None and not self.is_over and bool(self.legs) and self.legs[-1].is_won

    @property
    def is_at_fork(self) -> bool:
        return not (self.is_over or self.is_at_table or self.may_pack)

    @property
    def fork(self) -> tuple[Table, ...]:
        return fork(self.number, len(self.legs), self.bag)

    def table_of(self, leg: int) -> Table:
        return fork(self.number, leg, self.legs[leg].bag)[self.legs[leg].choice]

    def with_leg(
        self, choice: int, prize: int, scores: tuple[int, ...], is_over: bool, entry: str = ""
    ) -> "Trek":
        leg = Leg(choice, self.bag, prize, self.score, scores, is_over, entry)
        return self._replace(legs=(*self.legs, leg), packed=None)

    def packing(self, rule: str | None, instead_of: str | None = None) -> "Trek":
        """With a rule of the table just won, or with none. A full bag must give one up."""
        if rule is None:
            return self._replace(packed=self.bag)
        if instead_of is None:
            return self._replace(packed=(*self.bag, rule))
        return self._replace(packed=tuple(rule if old == instead_of else old for old in self.bag))
