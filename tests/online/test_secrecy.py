"""Change the cards that a guest, a watcher or a claimer cannot know: they get the same bytes."""

from collections import Counter
from math import inf
from random import Random

import pytest

from game.core.deal import Deal, completed
from game.core.moves import KEEP, SLAP, Play
from game.core.notation import move_text, parse_cards, parse_move
from game.core.options import Rules
from game.core.scoreboard import Scoreboard
from game.core.view import NO_SEAT
from game.match.match import steps
from game.online import limits
from game.online import messages as m
from tests.online.world import World, setup_of


def told_to(who, folder, monkeypatch, deal, moves, rules, seed=1):
    """Plays the moves, and keeps every other slap. The listener drops and returns at each step."""
    folder.mkdir()
    monkeypatch.setattr("game.match.match.shuffled_deal", lambda *_: deal)
    monkeypatch.setattr("game.online.registry.new_secret", lambda letters: "0" * letters)
    world = World(folder, seed=seed)
    guests = world.seat(setup_of(*["friend"] * len(deal.hands), rules=rules, turn_seconds=60))
    heard, keeps = [], 0
    listener = guests[0] if who == "seat 0" else world.come("Listener")
    if who == "claimer":  # with the host's leave, and for the whole round
        listener.send(m.Ask(m.Wish(person=1)))
        guests[0].send(listener.me.answer(True))
        monkeypatch.setattr(limits, "CLAIM_SECONDS", inf)

    def make(move):
        seat = world.match.state.to_move
        guests[seat].wire.say(m.Act(world.table.timed.position_id(seat), move_text(move)))

    def come_back():
        heard.extend(listener.wire.heard)
        listener.cut()
        listener.connect()

    for move, following in zip(moves, [*moves[1:], None], strict=True):
        make(move)
        if world.match.state.slap_card is not None and following is not SLAP:
            keeps += world.match.state.to_move != listener.now.seat
            make(KEEP)
        come_back()
        world.wait(1)
    return [*heard, *listener.wire.heard], keeps


def with_hidden_cards_shuffled(seat, deal, record, count, chance):
    """Shuffles each card that the seat has not seen after so many moves into another's place."""
    seen = Counter(deal.opening)
    for step in list(steps(record))[:count]:
        seen.update(step.before.view(seat).hand + step.after.view(seat).hand)
        seen.update(step.after.latest.cards if step.after.latest else ())
    hidden = [card for card in sum(deal.hands, deal.stock) if card not in seen]
    others = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))

    def changed(cards):
        return tuple(others.get(card, card) for card in cards)

    return deal._replace(hands=tuple(map(changed, deal.hands)), stock=changed(deal.stock))


@pytest.mark.parametrize("who", ["seat 0", "watcher", "claimer"])
@pytest.mark.parametrize("seed", range(8))
def test_other_hidden_cards_and_another_seed_give_the_same_bytes(tmp_path, monkeypatch, seed, who):
    rules = Rules(slapdown=True, jokers=0)
    world = World(tmp_path, seed=seed)
    world.seat(setup_of("friend", "friend", "friend", rules=rules))
    world.play_until(lambda: world.match.results or len(world.match.state.history) >= 15)
    record = world.match.record()
    deal, made = record.rounds[0]
    made = made[: max(at for at, move in enumerate(made) if isinstance(move, Play))]
    seat = 0 if who == "seat 0" else NO_SEAT
    other = with_hidden_cards_shuffled(seat, deal, record, len(made), Random(seed))
    moves = [move for move in made if move is not KEEP]
    one, _ = told_to(who, tmp_path / "a", monkeypatch, deal, moves, rules)
    two, _ = told_to(who, tmp_path / "b", monkeypatch, other, moves, rules, seed=99)
    assert other.hands != deal.hands
    assert one == two


def stacked(own, rival, stock):
    deal = Deal(1, 1, (parse_cards(own), parse_cards(rival)), parse_cards("9D"), parse_cards(stock))
    return completed(deal, Rules(hand_size=3), Scoreboard.blank(2))


@pytest.mark.parametrize("who", ["seat 0", "watcher"])
def test_nothing_tells_of_a_slap_that_was_kept_but_a_card_that_is_seen_shows(
    tmp_path, monkeypatch, who
):
    rules = Rules(hand_size=3, slapdown=True)
    moves = [parse_move("KS > stock"), parse_move("9C > stock")]

    def told(name, *cards):
        return told_to(who, tmp_path / name, monkeypatch, stacked(*cards), moves, rules)

    kept, keeps = told("a", "AS 2H 9C", "KS 3D 4D", "KH 5C")
    plain, no_keeps = told("b", "AS 2H 9C", "KS 3D 4D", "8H 5C")
    assert (keeps, no_keeps) == (1, 0)
    assert kept == plain
    assert (plain == told("c", "AS 2H 9C", "KS 3D 4D", "8H 5D")[0]) == (who == "watcher")


def test_a_claimer_learns_nothing_of_the_hand_that_a_bot_plays_out_for_them(tmp_path, monkeypatch):
    """The bot throws its king whichever low cards it holds, and whichever card it then draws."""
    heard = []
    monkeypatch.setattr("game.online.registry.new_secret", lambda letters: "0" * letters)
    for name, hand, stock in (("a", "KS 3D 4H", "7H"), ("b", "KS 2C 5D", "6S")):
        deal = stacked("AS 2H 9C", hand, stock)
        monkeypatch.setattr("game.match.match.shuffled_deal", lambda *_, deal=deal: deal)
        (tmp_path / name).mkdir()
        world = World(tmp_path / name)
        host, holder = world.seat(setup_of("friend", "friend", rules=Rules(hand_size=3)))
        holder.cut()
        claimer = world.come("Claimer")
        claimer.send(m.Ask(m.Wish(person=1)))
        host.send(claimer.me.answer(True))
        assert len(world.match.state.history) == 1
        heard += [list(claimer.wire.heard)]
        world.restart()
        heard[-1] += claimer.wire.heard
    assert heard[0] == heard[1]
