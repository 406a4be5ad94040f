import random
import re
from dataclasses import replace

import pytest

from game.core.cards import first_missing, pack, points
from game.core.deal import Deal
from game.core.engine import start_round
from game.core.legality import why_illegal
from game.core.moves import CALL, Play
from game.core.notation import parse_cards
from game.core.options import OPTIONS, Rules, idle_because, table_fits
from game.core.scoring import is_bust, score_after, settle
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


def is_legal(move, rules, hand, latest=()):
    state = start_round(rules, (0, 0), Deal(1, 0, (hand, hand), latest, ()))
    return why_illegal(state._replace(opened=(0,)).view(0), move) is None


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
            else:
                move = CALL if example.kind == "call" else Play(cards)
                assert is_legal(move, rules, cards) == example.allowed, (text, rules)
            if example.kind in ("throw", "take") and example.allowed and len(cards) > 1:
                is_run = bool(re.search(r"\brun\b|\bace\b", text))
                assert lay(cards, rules) == (Shape.RUN if is_run else Shape.SET, cards)


def test_the_cards_said_to_be_on_offer_are_those_that_can_be_taken(tables):
    hand = parse_cards("KC")
    for rules in tables:
        takes = [each for each in paragraphs(rules) if each.example and each.example.takeable]
        assert len(takes) == 1 + (rules.min_run <= rules.hand_size)
        for text, (cards, _, takeable, _) in takes:
            legal = [is_legal(Play(hand, card), rules, hand, cards) for card in cards]
            assert [place in takeable for place in range(len(cards))] == legal
            assert [card_name(card) in text.rpartition("take ")[2] for card in cards] == legal
            assert text.startswith("Any card") == all(legal)


def test_what_is_said_of_a_caught_call_is_what_the_core_scores(tables):
    three, ace, two = parse_cards("3C"), parse_cards("AD"), parse_cards("2D")
    for rules in tables:
        text = text_of(rules)
        tie = settle(rules, (0, 0), (three, three), 0, 0)
        assert ("or equal to it, catches you" in text) == bool(tie.catchers)
        caller, lowest, other = settle(rules, (0, 0, 0), (three, ace, two), 0, 0).lines
        penalty = numbers("penalty of #", text)[0] if "penalty of" in text else 0
        assert caller.reached == penalty + 3 * ("caught, you score your hand" in text)
        assert (other.reached == 0) == ("Every catcher scores 0" in text)
        assert (lowest.reached == 1) == ("catchers included" in text)
        called, *scored = numbers(
            r"call with # against.* You score #, and they score # and #", text
        )
        assert scored == [penalty + called * bool(caller.counted), lowest.reached, other.reached]


def test_what_is_said_of_the_match_is_what_the_core_does(tables):
    for rules in tables:
        text = text_of(rules)
        safe = numbers("Above #,", text)[0] if "Above" in text else numbers("At # or", text)[0] - 1
        assert not is_bust(safe, rules) and is_bust(safe + 1, rules)
        (most,) = numbers("to # players", text)
        assert table_fits(rules, most) and (most == 8 or not table_fits(rules, most + 1))

        hands = (parse_cards("AC"), parse_cards("5C"), parse_cards("5D"))
        plain = replace(rules, bonus="none")
        ended = settle(plain, (0, 0, safe), hands, 0, 0).winners
        assert bool(ended) == ("ends as soon as anyone is bust" in text)
        starter = settle(plain, (0, 0, 0), hands, 0, 0).next_starter
        assert (starter == 0) == ("the winner of each round starts" in text)

        earning = [score for score in rules.bonus_scores if score_after(0, score, rules) != score]
        assert bool(earning) == ("bring you to exactly" in text) == ("Aim for a bonus" in text)
        if earning:
            listed = re.search("bring you to exactly (.*?), your", text)[1]
            assert list(map(int, re.findall(r"\d+", listed))) == earning
            scored, before, after = numbers("scoring # on top of # leaves you on #", text)
            assert not is_bust(before, rules)
            reached = before + scored
            assert after == (reached // 2 if "is halved" in text else max(0, reached - 50))


def test_a_rule_is_mentioned_only_when_it_is_in_force(tables):
    for rules in tables:
        text = text_of(rules)
        assert ("Slapdown" in text) == rules.slapdown
        assert ("pile is closed" in text) == rules.pick_rule
        assert ("One more is turned up" in text) == rules.opening_card
        assert ("joker" in text.replace("no jokers", "").lower()) == (rules.jokers > 0)


def test_changing_any_option_changes_the_text_unless_it_is_idle(tables):
    for rules in tables[:25]:
        text = text_of(rules)
        for name, option in OPTIONS.items():
            for value in {*values_of(option)[:3]} - {getattr(rules, name)}:
                changed = replace(rules, **{name: value})
                if text_of(changed) == text:
                    no_runs = name == "pickup" and rules.min_run > rules.hand_size
                    assert no_runs or idle_because(name, rules) or idle_because(name, changed)


def test_the_variant_s_own_words_are_used_and_the_tips_come_last():
    text = text_of(Rules())
    assert '"Jhyap!"' in text and '"{Got} you!"' in text and "Yaniv" not in text
    tips = rulebook(Rules(bonus="halve"), Notes())[-1]
    assert (tips.key, len(tips.paragraphs)) == ("tips", 5)
