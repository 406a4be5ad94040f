"""The table as a room sees it, with nobody's hand."""

import zlib
from itertools import combinations, product

import pytest
from pygame import FRect

from game.core.deal import Deal
from game.core.moves import KEEP
from game.core.notation import parse_cards, parse_move
from game.core.options import Rules
from game.match.host import Host
from game.match.match import Match
from game.match.record import Record, RoundRecord, Seat
from game.ui.screens.table.layout import Highlights, place_cards, stage_poses
from game.ui.screens.table.mode import Mode
from game.ui.screens.table.public_plan import plan_public_table
from game.ui.screens.table.tableau import Tableau
from game.ui.toolkit.canvas import scale_for
from tests.ui.screens.table.test_table_layout import SIZES, dealt
from tools.public_table_shots import watch


def frames_of_two_turns(launch, hands, stock, throws=("KS > stock", "QS > KS")):
    """From the deal on, with every assist turned on. Nobody slaps."""
    game = launch(pace="fast", paints=True, aid_known=True, aid_seen=True, aid_odds=True)
    deal = Deal(1, 0, tuple(map(parse_cards, hands)), parse_cards("9D"), parse_cards(stock), (), 1)
    seats, rules = (Seat("Noa", "easy"), Seat("Mira", "easy")), Rules(hand_size=3, slapdown=True)
    match = Match.replay(Record("classic", rules, seats, (0, 0), (RoundRecord(deal, ()),), 1))

    def scripted(view):
        return KEEP if view.slap_card is not None else parse_move(throws[view.seat])

    host = Host(match, game.app.worker, {0: scripted, 1: scripted})
    table = watch(game, host, Mode(bots_may_move=lambda: match.state.throws < 2))
    frames = []
    while table.board.busy or len(table.view.history) < 2:
        game.tick(0.05)
        while game.app.chores.do_wanted():  # or the scenery, or a card's angle, may still be rough
            game.tick(0)
        game.tick(0)
        frames.append(zlib.crc32(game.app.display.surface.get_buffer()))
    return frames


def test_no_frame_depends_on_a_card_that_nobody_else_may_know(launch):
    plain = frames_of_two_turns(launch, ("KS 3D 4D", "QS 2H 9C"), "8S 5C")
    # Other hidden cards, and a king drawn that could have been slapped.
    assert plain == frames_of_two_turns(launch, ("KS JK QH", "QS AC AD"), "KH JD")
    assert len(set(plain)) > 20
    other_throw = "KS > stock", "2H > KS"
    assert plain != frames_of_two_turns(launch, ("KS 3D 4D", "QS 2H 9C"), "8S 5C", other_throw)


def test_no_key_or_click_plays_a_card_there(launch):
    game, match = launch(), dealt(3, 5)
    table = watch(game, Host(match, game.app.worker), Mode(bots_may_move=lambda: False))
    game.tick()
    game.press("1", "d", "t", "y", "s", "h", "o")
    assert set(game.spots) == {"pause", "log", "mute", "help"}
    assert not (match.state.history or table.refused)


@pytest.mark.parametrize("seats", range(2, 9))
def test_it_is_larger_than_a_players_table_and_no_part_overlaps_another(seats):
    for pixels, hand_size in product(SIZES, (3, 5, 7)):
        plan = plan_public_table(pixels, seats, hand_size)
        window = FRect(0, 0, *(side / scale_for(pixels) / plan.zoom for side in pixels))
        tableau = Tableau(dealt(seats, hand_size).state.public_view())
        tableau.latest = tableau.tokens(range(hand_size + 1))
        tableau.buried = tableau.tokens(range(6))
        tableau.gathered = tableau.tokens([None])
        middle = {"prompt": plan.prompt, "foot": plan.actions}
        for card in place_cards(tableau, Highlights(), plan).values():
            middle[card.zone] = card.pose.rect.union(middle.get(card.zone, card.pose.rect))
        around = {
            f"seat {seat}": middle.pop(f"seat {seat}").union(place.plate).union(place.note)
            for seat, place in enumerate(plan.seats)
        }
        assert plan.zoom > 1.2 and window.contains(stage_poses(1, plan)[0].rect)
        for parts in (around | middle, around | {"pad": plan.middle, "foot": plan.actions}):
            assert [name for name, rect in parts.items() if not window.contains(rect)] == []
            pairs = combinations(parts, 2)
            assert [(a, b) for a, b in pairs if parts[a].colliderect(parts[b])] == []
