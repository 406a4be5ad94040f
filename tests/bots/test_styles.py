import pytest

from game.bots.cast import EMBLEM_OF
from game.bots.levels import bot_for
from game.bots.styles import STYLES
from game.core.options import Rules
from game.match.match import Match
from game.match.record import Seat
from game.storage.settings.values import CAST


@pytest.fixture(scope="module")
def positions():
    """Each with the plain level's move."""
    match, plain, found = (
        Match.new("classic", Rules(target=999), [Seat("")] * 2, 5),
        bot_for("normal"),
        [],
    )
    while len(found) < 400:
        if match.state.result is not None:
            match.next_round()
        view = match.view(match.state.to_move)
        found.append((view, plain(view)))
        match.play(found[-1][1])
    return found


def test_the_settings_name_the_same_cast():
    assert set(CAST) == set(STYLES) == set(EMBLEM_OF)


@pytest.mark.parametrize("name", CAST)
def test_a_character_departs_from_its_level_only_for_a_move_that_it_likes_better(positions, name):
    bot, liking = bot_for(f"normal:{name}"), STYLES[name].liking
    calls = [each for each in positions if each[0].total <= each[0].rules.call_limit]
    moves = [(view, bot(view), plain) for view, plain in positions[:120] + calls]
    departures = [each for each in moves if each[1] != each[2]]
    assert departures
    assert all(liking(view, own) > liking(view, plain) for view, own, plain in departures)
