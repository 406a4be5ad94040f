"""Whatever the cards are that a player or a watcher cannot know, a page is sent the same."""

from collections import Counter
from random import Random

import pytest

from game.core.deal import Deal
from game.core.moves import KEEP, SLAP, Play
from game.core.notation import move_text, parse_move
from game.core.options import Rules
from game.match.match import steps
from game.online import messages as m
from tests.online.test_secrecy import stacked
from tests.online.world import World, open_setup, opening, setup_of
from tests.web.pages import Page


def sent_to_pages(folder, monkeypatch, deal: Deal, moves, rules):
    """To seat 1 and to a watcher. Each comes back now and then, and every other slap is kept."""
    folder.mkdir()
    monkeypatch.setattr("game.match.match.shuffled_deal", lambda *_: deal)
    monkeypatch.setattr("game.online.registry.new_secret", lambda letters: "0" * letters)
    world = World(folder)
    monkeypatch.setattr("time.monotonic", lambda: world.now)
    host = world.come("Host", opening(open_setup(rules=rules, turn_seconds=60, aids=True)))
    player = Page(world, "Player")
    host.send(m.Start())
    pages = player, Page(world, "Watcher", "he")

    def make(move):
        seat = world.match.state.to_move
        act = m.Act(world.table.timed.position_id(seat), move_text(move))
        (host.wire.say, player.visit.request)[seat](act)
        player.listen()

    for number, (move, following) in enumerate(zip(moves, [*moves[1:], None], strict=True)):
        make(move)
        if world.match.state.slap_card is not None and following is not SLAP:
            pages[1].listen()
            make(KEEP)
        for page in pages:
            page.listen()
            if number % 3 == 0:
                page.cut()
                page.connect()
        world.wait(1)
    # A frame with nothing in it is not sent.
    return [[frame for frame in page.sent if frame != b'{"heard":1}'] for page in pages]


def with_unseen_cards_shuffled(deal, record, count, chance):
    seen = Counter(deal.hands[1] + deal.opening)
    for step in list(steps(record))[:count]:
        seen.update(step.after.hands[1] + (step.after.latest.cards if step.after.latest else ()))
    unseen = [card for card in sum(deal.hands, deal.stock) if card not in seen]
    others = dict(zip(unseen, chance.sample(unseen, len(unseen)), strict=True))
    *hands, stock = (
        tuple(others.get(card, card) for card in cards) for cards in (*deal.hands, deal.stock)
    )
    return deal._replace(hands=tuple(hands), stock=stock)


@pytest.mark.parametrize("seed", range(3))
def test_other_hidden_cards_give_the_same_frames(tmp_path, monkeypatch, seed):
    rules = Rules(slapdown=True, jokers=0)
    world = World(tmp_path, seed=seed)
    world.seat(setup_of("friend", "friend", rules=rules))
    world.play_until(lambda: world.match.results or len(world.match.state.history) >= 8)
    record = world.match.record()
    deal, made = record.rounds[0]
    made = made[: max(at for at, move in enumerate(made) if isinstance(move, Play))]
    other = with_unseen_cards_shuffled(deal, record, len(made), Random(seed))
    moves = [move for move in made if move is not KEEP]
    one = sent_to_pages(tmp_path / "a", monkeypatch, deal, moves, rules)
    assert other.hands != deal.hands and min(map(len, one)) > len(moves)
    assert one == sent_to_pages(tmp_path / "b", monkeypatch, other, moves, rules)


def test_a_kept_slap_and_a_players_hand_stay_hidden_but_seen_cards_show(tmp_path, monkeypatch):
    rules = Rules(hand_size=3, slapdown=True)
    moves = [parse_move("9C > stock"), parse_move("KS > stock")]

    def sent(name, *cards):
        return sent_to_pages(tmp_path / name, monkeypatch, stacked(*cards), moves, rules)

    player, watcher = sent("plain", "KS 3D 4D", "AS 2H 9C", "5C 8H")
    assert [player, watcher] == sent("kept", "KS 3D 4D", "AS 2H 9C", "5C KH")
    other_player, same_watcher = sent("other hand", "KS 3D 4D", "AS 6H 9C", "5C 8H")
    assert other_player != player and same_watcher == watcher
