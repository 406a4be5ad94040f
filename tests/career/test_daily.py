import json
import time
from datetime import date, timedelta
from hashlib import sha256

import pytest

from game.career.daily import daily, experts_match, round_mark, round_scores
from game.core.options import OPTIONS, STORED_ORDER
from game.match.bot_seats import played_out
from game.match.match import Match
from game.match.record import Seat
from tests.cli.conftest import yaniv  # noqa: F401

YEAR = [date(2027, 1, 1) + timedelta(days) for days in range(365)]


def dealt(day):
    _, seed, rules, company = daily(day)
    return Match.new("daily", rules, (Seat("You"), *company), seed)


def test_a_year_of_deals_is_pinned():
    """A change that fails this has changed a deal that players have compared."""
    digest = sha256()
    for day in YEAR:
        match = dealt(day)
        rules, deal = [getattr(match.rules, name) for name in STORED_ORDER], match.state.deal
        company = [seat[:3] for seat in match.seats]
        digest.update(json.dumps([match.seed, rules, company, deal[:5]]).encode())
    assert digest.hexdigest()[:16] == "09e1031d20d6e2e4"
    assert len({daily(day).seed for day in YEAR}) == 365
    assert len({daily(day).rules for day in YEAR[:7]}) == 7


def test_whoever_sits_in_the_seat_gets_the_same_cards_and_the_same_lead_in_every_round():
    day = date(2027, 1, 4)
    others = [f"{seat.level}:{seat.name.lower()}" for seat in daily(day).company]
    weak, strong = (played_out(dealt(day), [level, *others]) for level in ("greedy", "expert"))
    deals = [[each.deal[:5] for each in match.record().rounds] for match in (weak, strong)]
    assert deals[0] == deals[1] and len(deals[0]) == 5
    assert experts_match(day).rounds == strong.record().rounds != weak.record().rounds
    assert sum(round_scores(weak, 0)) == weak.scores[0]


def test_a_round_is_marked_by_what_it_cost():
    assert [round_mark(score) for score in (-25, 0, 1, 10, 11, 24, 25, 80)] == [
        0,
        0,
        1,
        1,
        2,
        2,
        3,
        3,
    ]


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the zone cannot be changed")
def test_the_command_gives_one_deal_in_every_time_zone(yaniv, monkeypatch):  # noqa: F811
    printed, todays = [], set()
    for zone in ("AAA+12", "UTC0", "BBB-5:45", "CCC-14"):
        with monkeypatch.context() as patch:
            patch.setenv("TZ", zone)
            time.tzset()
            printed.append(yaniv("daily --date 2027-03-14 --json").json)
            todays.add(yaniv("daily --json").json["date"])
        time.tzset()
    assert all(each == printed[0] for each in printed)
    assert list(printed[0]) == ["date", "seed", "rules", "seats"]
    assert printed[0]["rules"].keys() == OPTIONS.keys()
    assert printed[0]["seed"] == daily(date(2027, 3, 14)).seed
    assert len(todays) > 1  # today is the player's own


@pytest.mark.parametrize("text", ["2027-02-30", "14/03/2027", "20270314", "0000-01-01", ""])
def test_the_command_refuses_what_is_no_date(yaniv, text):  # noqa: F811
    yaniv("daily --date", text).assert_refused(2, "YYYY-MM-DD")
