"""The gallery's shots of the trek."""

from collections.abc import Iterator, Sequence

from game.bots.levels import bot_for
from game.career.trek.house_rules import HOUSE_RULES, ROUNDS
from game.career.trek.ledger import LEGS, ROUND_SCORES, enter_bag, set_out
from game.ui.automation.autoplay import play_round, waits
from game.ui.destinations import ToTrek
from tools.driver import Driver
from tools.trek_walk import latest, open_the_trek


def enter_tables(game: Driver, scores: Sequence[int], packs_last: bool = True) -> None:
    """Enters tables in the ledger unplayed. The player wins those at which they score under 15."""
    for count, own in enumerate(scores, 1):
        trek = latest(game)
        leg, choice = f"{trek.key} {len(trek.legs)}", len(trek.legs) % len(trek.fork)
        table, entry = trek.fork[choice], f"table of {leg}"
        totals = [own, *(15 + 9 * seat for seat in range(len(table.players)))]
        rounds = {f"{entry} {n + 1}": [0 if n else each for each in totals] for n in range(ROUNDS)}
        game.app.progress.merge({LEGS: {leg: [entry, choice, table.prize]}, ROUND_SCORES: rounds})
        if (trek := latest(game)).may_pack and (packs_last or count < len(scores)):
            rule = None if trek.is_bag_full else table.house_rules[0]
            enter_bag(game.app.progress, trek.packing(rule))


def trek_shots(game: Driver) -> Iterator[str]:
    """Each name is yielded while its screen is up."""
    app = game.app

    def show(entry: str = "") -> None:
        app.go_home()
        app.go(ToTrek(entry))
        game.wait(2)

    app.change_settings(pace="instant")
    open_the_trek(game)
    show()
    yield "seasons-at-first"
    for number, scores, name in (
        (148203, (31, 12, 44, 27, 58, 39), "lost"),
        (120455, (22, 9, 31, 40, 14, 35, 8, 26, 17), "finished"),
    ):
        set_out(app.progress, number)
        enter_tables(game, scores)
        show(latest(game).legs[-1].entry)
        yield f"last-table-{name}"
        game.click("go on")
        game.wait(8)
        yield f"ending-{name}"
    game.click("again")
    game.click("season spring")
    yield "seasons"
    for number in (207731, 315006, 460218, 533190):
        set_out(app.progress, number)
        enter_tables(game, (14, 41, 9, 37, 12, 46))
        show()
        yield f"map-{latest(game).season.name}"
    yield from _fork_shots(game)
    set_out(app.progress, 171717)
    enter_tables(game, (14, 41, 9, 37, 12, 62, 11), packs_last=False)
    show(latest(game).legs[-1].entry)
    yield "packing"
    game.press("return")
    yield "full-bag"
    game.press("return")
    game.click("table 1")
    game.until(lambda: waits(game))
    yield "table"
    play_round(game, bot_for("normal"))
    yield "round-result"
    app.go_home()
    app.change_settings(pace="normal")


def _fork_shots(game: Driver) -> Iterator[str]:
    """Of as many forks as it takes to show every rule."""
    unseen, shots = set(HOUSE_RULES), 0
    for number in range(500_000, 500_100):
        set_out(game.app.progress, number)
        shown = {rule for table in latest(game).fork for rule in table.house_rules}
        if len(shown & unseen) >= min(3, len(unseen)) > 0 or (number > 500_030 and shown & unseen):
            unseen, shots = unseen - shown, shots + 1
            game.app.go_home()
            game.app.go(ToTrek())
            game.tick()
            game.click("go on")
            yield f"fork-{shots}"
        if not unseen:
            return
