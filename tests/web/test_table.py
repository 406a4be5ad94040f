"""What a browser is sent of a match, with no browser."""

import json
import re
from random import Random

import pytest

from game.bots.greedy import greedy
from game.core.notation import parse_move
from game.core.view import NO_SEAT
from game.match.match import Match
from game.text import language
from game.text.cards import card_name
from game.web.table.sentences import sentence
from tests.browser.stage import NOTES, Seated, players, stacked
from tools.random_rules import random_table


@pytest.mark.parametrize("seat", [0, NO_SEAT])
def test_cards_that_a_browser_cannot_know_change_no_byte_that_it_is_sent(seat):
    def sent(hidden, deck):
        seated = Seated(stacked("7H 7S KC", hidden, deck=deck, slapdown=True), seat, aids=True)
        updates = [seated.update()]
        for mover, move in ((0, "KC > 9D"), (1, "QH > stock")):
            seated.host.play(mover, parse_move(move))
            updates.append(seated.update())
        if seated.match.state.slap_card is not None:
            assert updates.pop() == "null"
            seated.host.play(1, parse_move("keep"))
            updates.append(seated.update())
        return updates

    assert sent("QH 2D 3D", "5S 8C") == sent("QH JK AS", "QD 4H")


@pytest.mark.parametrize("seed", range(3))
def test_every_update_of_a_match_has_whole_sentences_and_the_log_repeats_nothing(seed):
    chance = Random(seed)
    rules, count = random_table(chance, 30)
    match = Match.new("classic", rules, players(count), seed, NOTES)
    seated = Seated(match, 0, language.available()[seed % 3].code)
    keys = []
    for _ in range(150):
        text = seated.update()
        assert not re.search(r"\{[a-z_]+\}", text)
        keys += [key for key, *_ in (json.loads(text) or {}).get("log", ())]
        if match.is_over:
            break
        if match.state.result:
            seated.local.ask_next_round()
        elif legal := seated.local.position.legal:
            seated.local.send(legal[0] if chance.random() < 0.5 else chance.choice(legal))
        else:
            seated.local.caught_up()
    assert len(keys) == len(set(keys)) > count
    after_a_break = [key for key, *_ in json.loads(Seated(match).update())["log"]]
    assert set(after_a_break[:-1]) <= set(keys)


def test_only_what_has_changed_is_sent():
    seated = Seated(stacked("7H 7S KC", "QH 2D 3D", "4C 5C 9S", "AC AD 8S", starter=1))
    seated.update()
    assert seated.update() == "null"
    seated.host.play(1, parse_move("QH > stock"))
    changed = json.loads(seated.update()).keys()
    assert changed == {"at", "deck", "pile", "seat 1", "seat 2", "log", "motion"}


def test_a_hint_is_given_only_where_it_is_allowed():
    for allowed in (False, True):
        seated = Seated(stacked("7H 7S KC", "QH 2D 3D"), aids=allowed)
        seated.update()
        seated.screen.tap(seated.now, {"hint": True})
        assert ("hint" in (json.loads(seated.update()) or {})) == allowed


def test_somebody_eliminated_holds_nobody_up_and_can_skip_what_only_bots_play():
    hands, scores = ("KH KS KC", "AH AS 2C", "QH QS QC"), (190, 0, 0)
    for names in (("Dana", "Eli"), ("Dana",)):
        match = stacked(*hands, scores=scores, starter=1, moves=["call"], names=names)
        match.next_round()
        seated = Seated(match)
        offer = json.loads(seated.update())["status"].get("offer")
        assert bool(offer) == (len(names) == 1)
        if offer:
            seated.screen.tap(seated.now, offer["request"]["data"])
            updates = (json.loads(seated.update()) or {} for _ in range(5000))
            assert any(each.get("standings") for each in updates)
        else:
            while not match.state.result:
                seated.host.play(match.state.to_move, greedy(match.view(match.state.to_move)))
            seated.update()
            seated.host.ask_next_round(1)
            assert match.state.result is None


def test_in_hebrew_a_row_of_cards_and_a_sum_run_from_the_left():
    with language.speaking(language.named("he")):
        joker = card_name(52)
        shown = sentence(f"א 4♣ {joker} 6♣ ב 50 → 25 ג 7")
    assert shown == f"א \u20664♣ {joker}\u200e 6♣\u2069 ב \u206650 → 25\u2069 ג 7"
