"""Seeded random input, much of it in mid-animation. YANIV_FUZZ_RUNS makes it longer."""

import os
from collections import Counter
from random import Random

import pygame
import pytest

from game.core.events import Played
from game.core.legality import legal_moves
from game.match.match import Match
from game.ui.automation.autoplay import match_of
from game.ui.destinations import ToMatch
from game.ui.screens.table.scene import TableScene
from game.ui.screens.table.tableau import faces
from tests.ui.player import hand_places, request

RUNS = int(os.environ.get("YANIV_FUZZ_RUNS", "4"))
STEPS = 800
KEYS = "1 2 3 4 5 6 7 d t r o y s k h l c m tab return space escape left right up down f1"
SIZES = [(960, 600), (1100, 620), (1000, 900)]


def poke(game, random):
    """Posts one to three events, to be met within the same tick."""
    for _ in range(random.choice((1, 1, 2, 3))):
        spots = [spot for spot in game.spots.values() if spot.key != "quit"]
        at_a_spot = random.random() < 0.85 and spots  # there is none while a table is being left
        area = random.choice(spots).rect if at_a_spot else game.app.canvas.rect
        point = area.x + random.random() * area.w, area.y + random.random() * area.h
        at = {"pos": game.pixel(point), "button": random.choice((1, 1, 1, 1, 3))}
        kind = random.random()
        if kind < 0.4:
            game.post(pygame.MOUSEBUTTONDOWN, **at)
            game.post(pygame.MOUSEBUTTONUP, **at)
        elif kind < 0.6:
            game.post(random.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)), **at)
        elif kind < 0.7:
            game.post(pygame.MOUSEMOTION, pos=at["pos"])
        elif kind < 0.72:
            game.post(pygame.MOUSEWHEEL, y=random.randint(-9, 9))
        elif kind < 0.73:
            game.app.display.window.size = random.choice(SIZES)
        else:
            key = pygame.key.key_code(random.choice(KEYS.split()))
            game.post(pygame.KEYDOWN, key=key, mod=random.choice((0, 0, pygame.KMOD_SHIFT)))
            game.post(pygame.KEYUP, key=key, mod=0)


def check(table):
    """At rest, the table shows the match as it is: no card is doubled and no move repeated."""
    if table.board.busy:
        return
    view, tableau = table.board.view, table.board.tableau
    assert view == table.view or table.view.seat in table.view.out
    assert Counter(faces(tableau.hand)) == Counter(view.hand)
    assert tuple(map(len, tableau.hands)) == view.hand_sizes
    assert faces(tableau.latest) == (view.latest.cards if view.latest else ())
    assert set(table.turn.selection.tokens) <= set(tableau.hand)


@pytest.mark.parametrize("seed", range(RUNS))
def test_random_input_at_the_table_never_crashes_or_moves_twice(launch, seed):
    random = Random(seed)
    game = launch(pace=("fast", "normal", "instant")[seed % 3], aid_known=bool(seed % 2))
    options = {"slapdown": True, "call_limit": 15, "target": 60, "decks": 2}
    tables, turns = [], 0
    for _ in range(STEPS):
        if not any(isinstance(scene, TableScene) for scene in game.app.scenes):
            size = random.randint(3, 7)
            wanted = request(random.randint(2, 8), seed, "easy", hand_size=size, **options)
            game.app.go(ToMatch(wanted))
            game.tick()
        table = game.app.scenes[1]
        tables += [table] if table not in tables else []
        if game.scene is not table and random.random() < 0.25:
            game.click("next") if "next" in game.spots else game.press("escape")
            continue
        if game.scene is table and table.turn.is_mine and random.random() < 0.3:
            move = random.choice(legal_moves(table.board.view))
            hand = table.board.tableau.hand
            places = hand_places(table, getattr(move, "cards", ()))
            table.turn.selection.tokens = [hand[place] for place in places]
        before = table.view
        poke(game, random)
        game.tick(random.choice((0.016, 0.05, 0.1)))
        after = table.view
        if after.round_number == before.round_number and 0 not in after.out:
            made = [e for e in after.history[len(before.history) :] if isinstance(e, Played)]
            assert Counter(event.seat for event in made).get(0, 0) <= 1
            turns += len(made)
        check(table)
    assert turns > 10
    for table in tables:
        assert Match.replay(match_of(table).record()).view(0) == table.view


@pytest.mark.parametrize("seed", range(RUNS // 2))
def test_random_input_on_every_other_screen_never_crashes(launch, seed):
    random, game, visited = Random(seed), launch(), set()
    for _ in range(STEPS // 2):
        if random.random() < 0.03:
            game.app.go_home()
            game.tick()
        poke(game, random)
        game.tick(0.2)
        visited.add(type(game.scene))
    assert len(visited) >= 5
