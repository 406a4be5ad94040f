import random
import re
from dataclasses import replace

import pytest

from game.core.cards import JOKER, first_missing, pack, points
from game.core.deal import Deal
from game.core.engine import apply, start_round
from game.core.legality import legal_moves, why_illegal
from game.core.moves import CALL, SLAP, Play
from game.core.notation import parse_cards
from game.core.options import OPTIONS, Rules, has_runs, idle_because, table_fits
from game.core.scoreboard import Scoreboard
from game.core.scoring import Ending, is_bust, score_after, settle
from game.core.throws import Shape, lay
from game.match.record import Notes
from game.text.cards import card_name, card_names
from game.text.rulebook import rulebook

WORDS = Notes(call_word="Jhyap!", caught_word="{Got} you!")


def values_of(option):
    if option.kind == "number":
        ends = {option.low, option.low + 1, option.high}
        return sorted(ends | set(range(option.low, option.high, 1 + option.high // 20)))
    lists = [(), (10,), (50, 100), (35, 75, 1000), (1000,)]
    return {"flag": [False, True], "choice": option.choices, "numbers": lists}[option.kind]


def random_rules(chance):
    return Rules(**{name: chance.choice(values_of(option)) for name, option in OPTIONS.items()})


def paragraphs(rules):
    return [paragraph for section in rulebook(rules, WORDS) for paragraph in section.paragraphs]


def text_of(rules):
    return "\n".join(paragraph.text for paragraph in paragraphs(rules))


def numbers(pattern, text):
    return tuple(map(int, re.search(pattern.replace("#", r"(\d+)"), text).groups()))


def dealt(rules, hand, latest=(), stock=()):
    return start_round(
        rules, Scoreboard.blank(2), Deal(1, 0, (hand, hand), latest, (*stock, *range(12)))
    )


def is_legal(move, rules, hand, latest=()):
    state = dealt(replace(rules, first_call_turn=1), hand, latest)
    return why_illegal(state._replace(opened=(0,)).view(0), move) is None


def called_by_first(rules, hands):
    return settle(rules, Scoreboard.blank(len(hands)), hands, 0, 0, Ending.CALL)


def examples(rules, kind):
    return [each for each in paragraphs(rules) if each.example and each.example.kind == kind]


@pytest.fixture(scope="module")
def tables():
    return [random_rules(random.Random(seed)) for seed in range(250)]


def test_every_example_can_be_held_and_is_judged_by_the_core_as_the_text_says(tables):
    for rules in tables:
        for text, example in paragraphs(rules):
            if example is None:
                continue
            cards = example.cards
            assert len(cards) <= rules.hand_size and first_missing(cards, pack(rules)) is None
            assert card_names(cards) in text
            assert ("not allowed" in text) != example.allowed
            if example.kind == "hand":
                assert text.endswith(f"is worth {points(cards, rules)}.")
            elif example.kind == "scored":
                hands = (JOKER,), cards
                assert text.endswith(f"scores {called_by_first(rules, hands).lines[1].counted}.")
            else:
                move = CALL if example.kind == "call" else Play(cards)
                assert is_legal(move, rules, cards) == example.allowed, (text, rules)
            if example.kind in ("throw", "take") and example.allowed and len(cards) > 1:
                is_run = bool(re.search(r"\brun\b|\bace\b", text))
                assert lay(cards, rules) == (Shape.RUN if is_run else Shape.SET, cards)


def test_the_cards_said_to_be_available_are_those_that_can_be_taken(tables):
    hand = parse_cards("KC")
    for rules in tables:
        takes = examples(rules, "take")
        assert len(takes) == 1 + has_runs(rules)
        for text, (cards, _, takeable, *_) in takes:
            legal = [is_legal(Play(hand, card), rules, hand, cards) for card in cards]
            assert [place in takeable for place in range(len(cards))] == legal
            assert [card_name(card) in text.rpartition("take ")[2] for card in cards] == legal
            assert text.startswith("You can take any card") == all(legal)


def test_the_swap_and_the_slaps_that_are_shown_can_be_made(tables):
    shown = set()
    for rules in tables:
        for text, (cards, _, (place,), kind, card) in examples(rules, "swap"):
            assert f"throw {card_name(card)}." in text and cards[place] == JOKER
            assert Play((card,), JOKER) in legal_moves(dealt(rules, (card,), cards).view(0))
            shown.add(kind)
        for text, (cards, _, _, kind, card) in examples(rules, "slap"):
            hand, suit = (*cards, JOKER), range(card // 13 * 13, card // 13 * 13 + 13)
            after = [apply(dealt(rules, hand, stock=[each]), Play(cards))[0] for each in suit]
            below, above = (each.slap_card for each in after if each.slap_card is not None)
            assert (
                f"you can slap {card_name(below)} or {card_name(card)}." in text and above == card
            )
            shown.add(kind)
        state, _ = apply(dealt(rules, (20,), stock=[33]), Play((20,)))
        assert ("even slap down the only card" in text_of(rules)) == (state.slap_card is not None)
        assert state.slap_card is None or apply(state, SLAP)[0].result.winner == 0
    assert shown == {"swap", "slap"}


def test_a_call_comes_as_early_and_ends_the_round_as_soon_as_is_said(tables):
    for rules in tables:
        text, turns = text_of(rules), 0
        state = dealt(replace(rules, slapdown=False), (0, 1))._replace(stock=(0,) * 12)
        while CALL not in legal_moves(state.view(0)):
            state, _ = apply(state, Play((0,)))
            turns += state.to_move == 0
        assert turns == (numbers("must play # turn", text)[0] if "must play" in text else 0)
        assert (apply(state, CALL)[0].result is not None) == ("A call ends the round" in text)
        state, _ = apply(state._replace(stock=(40,), buried=(41,)), Play((0,)))
        assert (state.result is not None) == ("draws the last card of the deck" in text)


def test_what_is_said_of_a_caught_call_is_what_the_core_scores(tables):
    hands = tuple(map(parse_cards, ("3C", "AD", "AH", "2D", "9D")))
    let_off = {
        "even those who caught you": 0,
        "That player scores 0": 1,
        "for that lowest hand scores 0": 2,
        "Everyone who catches you scores 0": 3,
        "score 0, whatever they hold": 4,
    }
    for rules in tables:
        text = text_of(rules)
        tie = called_by_first(rules, hands[:1] * 2)
        assert ("as low as yours, or lower, they catch" in text) == bool(tie.catchers)
        caller, *others = called_by_first(rules, hands).lines
        penalty = numbers("penalty of #", text)[0] if "penalty of" in text else 0
        each = "once for each player who catches" in text
        assert caller.penalty == penalty * (3 if each else 1)
        assert caller.counted == 3 * ("caught, you score the points in your hand" in text)
        (count,) = (count for phrase, count in let_off.items() if phrase in text)
        assert [line.reached == 0 for line in others] == [place < count for place in range(4)]
        called, *scored = numbers(
            r"call with #, but.* You score #, the first scores #, and the second scores #", text
        )
        cost = penalty * (2 if each else 1) + called * bool(caller.counted)
        assert scored == [cost, others[0].reached, others[2].reached]


def test_what_is_said_of_the_match_is_what_the_core_does(tables):
    hands = (parse_cards("AC"), parse_cards("5C"), parse_cards("5D"))
    for rules in tables:
        text, plain = text_of(rules), replace(rules, bonus="none")
        (most,) = numbers("to # players", text)
        assert table_fits(rules, most) and (most == 8 or not table_fits(rules, most + 1))

        def after(*winners, scores=(0, 0, 0), caller=0, rules=plain):
            return settle(
                rules,
                Scoreboard(scores, winners),
                hands,
                1,
                caller,
                Ending.STALEMATE if caller is None else Ending.CALL,
            )

        if "Nobody is eliminated" in text:
            by_wins = "first to win" in text
            (count,) = numbers("first to win # round" if by_wins else "match lasts # round", text)
            assert after(*[0] * (count - 1)).winners
            assert count == 1 or not after(*[0] * (count - 2)).winners
            assert count == 1 or bool(after(*[1] * (count - 1)).winners) != by_wins
        else:
            passed = "Above" in text
            safe = numbers("Above #,", text)[0] if passed else numbers("At # or", text)[0] - 1
            assert not is_bust(safe, rules) and is_bust(safe + 1, rules)
            ended = after(scores=(0, 0, safe)).winners
            assert bool(ended) == ("ends as soon as anyone is eliminated" in text)

        starter = after(caller=1, rules=replace(plain, target=1000)).next_starter
        starts = "the winner of each round starts", "who called starts", "take turns to start"
        assert [phrase in text for phrase in starts] == [starter == seat for seat in range(3)]
        if "three rounds in a row" in text:
            (bonus,) = numbers("in a row, your score drops by #", text)
            assert after(0, 0, scores=(19, 0, 0)).scores[0] == max(0, 19 - bonus)
        else:
            assert not rules.streak_bonus or after(0).winners


def test_what_is_said_of_bonus_scores_is_what_the_core_does(tables):
    for rules in tables:
        text = text_of(rules)
        earning = [score for score in rules.bonus_scores if score_after(0, score, rules) != score]
        assert bool(earning) == ("lands on exactly" in text)
        assert ("Aim for a bonus" in text) == (bool(earning) and rules.match_end != "wins")
        if earning:
            listed = re.search("lands on exactly (.*?) after", text)[1]
            assert list(map(int, re.findall(r"\d+", listed))) == earning
            before, scored, after = numbers("have # and score # more, you end up with #", text)
            assert not is_bust(before, rules)
            reached = before + scored
            cut = -(-reached // 2) if "is halved" in text else numbers(", it drops by #", text)[0]
            assert after == max(0, reached - cut)


def test_a_rule_is_mentioned_only_when_it_is_in_force(tables):
    for rules in tables:
        text = text_of(rules)
        assert ("Slapdown" in text) == rules.slapdown
        assert ("cannot take from the discard pile until" in text) == rules.pick_rule
        assert ("Last turns:" in text) == rules.last_turn
        assert ("eliminated" in text.replace("Nobody is eliminated", "")) == is_bust(2000, rules)
        assert ("One more is turned face up" in text) == rules.opening_card
        assert ("joker" in text.replace("no jokers", "").lower()) == (rules.jokers > 0)


def is_out_of_reach(name, one, other):
    """Whether two values differ only in runs that cannot be made."""
    if name == "max_run":
        longest = one.hand_size + (one.slapdown and one.slap_on_runs)
        return min(one.max_run, other.max_run) >= longest
    return name in ("pickup", "min_run") and not has_runs(one) and not has_runs(other)


def test_changing_any_option_changes_the_text_unless_it_is_idle(tables):
    for rules in tables[:25]:
        text = text_of(rules)
        for name, option in OPTIONS.items():
            for value in {*values_of(option)[:3]} - {getattr(rules, name)}:
                changed = replace(rules, **{name: value})
                if text_of(changed) == text:
                    idle = idle_because(name, rules) or idle_because(name, changed)
                    assert idle or is_out_of_reach(name, rules, changed), (name, value, rules)


def test_the_variant_s_own_words_are_used_and_the_tips_come_last():
    text = text_of(Rules())
    assert "“Jhyap!”" in text and "“{Got} you!”" in text and "Yaniv" not in text
    tips = rulebook(Rules(bonus="halve"), Notes())[-1]
    assert (tips.key, len(tips.paragraphs)) == ("tips", 5)
