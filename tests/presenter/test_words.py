"""An update in words, in any language, with no window."""

from game.core.deal import Deal
from game.core.notation import parse_cards, parse_move
from game.core.options import Rules
from game.match.host import Host
from game.match.match import Match
from game.match.record import Notes, Record, RoundRecord, Seat
from game.presenter.log import happened
from game.presenter.turn import call_caption, prompt
from game.text import language
from game.text import table as words
from game.text.isolation import is_right_to_left
from game.worker import InlineWorker

NOTES = Notes("Classic", "Yaniv!", "Asaf!")


def table(hands, pile="9D", stock="2S", **options):
    dealt = tuple(map(parse_cards, hands))
    deal = Deal(1, 0, dealt, parse_cards(pile), parse_cards(stock))
    rules, seats = Rules(hand_size=len(dealt[0]), **options), (Seat("Ann"), Seat("Ben"))
    record = Record("classic", rules, seats, (0, 0), (RoundRecord(deal, ()),), 1, NOTES)
    host = Host(Match.replay(record), InlineWorker())
    return host.join(0), host.join(1)


def told(link, code="en"):
    update = link.receive()
    with language.speaking(language.named(code)):
        return list(happened(update.events, update.position.view, link.seats, link.notes))


def test_each_seat_is_told_what_it_may_know_in_its_own_language():
    ann, ben = table(["KH KS 4C", "AC 3D 8H"])
    ann.send(parse_move("KH KS > stock"))
    [hers], [his] = told(ann), told(ben, "he")
    assert hers.startswith("You threw K♥ K♠") and "2♠" in hers
    assert "K♥ K♠" in his and "2♠" not in his and is_right_to_left(his)
    assert language.current() == language.ENGLISH


def test_a_caught_call_is_told_from_each_side():
    ann, ben = table(["AH AS 2C", "AC AD JK"])
    ann.send(parse_move("call"))
    scores = "Scores: Ann 34, Ben 2."
    assert told(ann) == ["Round 1: you called with 4, and Ben caught you with 2.", scores]
    assert told(ben) == ["Round 1: Ann called with 4, and you caught them with 2.", scores]


def test_the_prompt_follows_the_selection():
    ann, _ = table(["KH KS 4C", "AC 3D 8H"], pick_rule=True)
    said = [str(prompt(ann.position, parse_cards(cards))) for cards in ("", "4C", "KH KS")]
    assert said == [words.CHOOSE, words.NOW_TAKE_STOCK, words.NOW_TAKE]
    assert str(prompt(ann.position, parse_cards("KH 4C"))) not in said
    assert call_caption(ann.position, ann.seats) == words.CALL_NEEDS.format(limit=5)
