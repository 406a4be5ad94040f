"""Pins the order that tools/compare_with_pango.py checks against another renderer."""

import re
import subprocess
import sys

import pygame
import pytest
from bidi import get_display
from hypothesis import given, settings
from hypothesis import strategies as st

from game.text import language
from game.ui.paint import theme
from game.ui.typography.bidi import implicit_levels
from game.ui.typography.clusters import clusters
from game.ui.typography.direction import base_is_leftwards
from game.ui.typography.fitting import fit_text, wrap_text
from game.ui.typography.fonts import caret_places, render_text, runs_leftwards, text_width
from game.ui.typography.runs import visual_runs
from tools.hard_lines import HARD_LINES, as_typed, with_isolates

JOKER = "ג'וקר"


def from_the_left(line, right_to_left):
    runs = visual_runs(line, base_is_leftwards(line, right_to_left), JOKER)
    return "".join(run.letters[::-1] if run.leftwards else run.letters for run in runs)


@pytest.mark.parametrize("code", HARD_LINES)
def test_each_hard_line_runs_as_if_its_parts_were_isolated_by_hand(code):
    for line in HARD_LINES[code]:
        shown = get_display(with_isolates(line, JOKER), base_dir="R" if code == "he" else "L")
        expected = shown.translate(dict.fromkeys(range(0x2066, 0x206A)))
        assert from_the_left(as_typed(line, JOKER), code == "he") == expected


@settings(max_examples=150)
@given(st.text("aאم1٢+-%,. !()[]", max_size=14), st.booleans())
def test_the_levels_are_those_of_another_implementation(text, leftwards):
    report = get_display(text, base_dir="R" if leftwards else "L", debug=True)
    by_byte = re.findall(r"\d+", report.partition("levels: [")[2].partition("]")[0])
    expected = [int(by_byte[len(text[:place].encode())]) for place in range(len(text))]
    assert implicit_levels(text, int(leftwards)) == expected


def test_isolating_marks_are_heeded():
    assert from_the_left("א \u2068Bot 2!\u2069 ב", True) == "ב Bot 2! א"
    assert from_the_left("a \u2068אב 2!\u2069 b", False) == "a !2 בא b"


def test_cards_and_sums_run_from_the_left_between_hebrew_words():
    assert from_the_left("א 7♥ 8♥ ב 100 → 50 ג −5.", True) == ".−5 ג 100 → 50 ב 7♥ 8♥ א"


def test_a_run_that_is_kept_from_breaking_keeps_its_order():
    run = f"5♥ {JOKER} 7♥ 8♥"
    glued = from_the_left("א " + run.replace(" ", "\xa0"), True)
    assert glued.replace("\xa0", " ") == from_the_left("א " + run, True)


@pytest.mark.parametrize("control", "\u202e\u202b\u2067\u2069")
def test_a_control_in_a_name_cannot_turn_the_sentence(control):
    assert from_the_left(f"א{control} threw 7♥, then 25.", False) == "א threw 7♥, then 25."


def test_brackets_face_inwards_in_hebrew():
    def first_mark(text):
        ink = pygame.mask.from_surface(render_text(text, 40, theme.CREAM))
        mark = min(ink.get_bounding_rects(), key=lambda rect: rect.x)
        return [ink.get_at((mark.x + 1, y)) for y in (mark.top + 1, mark.centery)]

    assert first_mark("(אב)") == first_mark("(ab)") != first_mark(")ab(")


def test_a_wrapped_line_with_no_hebrew_runs_as_its_paragraph_and_keeps_its_cards_together():
    language.use("he")
    first, last = wrap_text("זרקת את הרצף 7♥ 8♥ 9♥.", 20, text_width("זרקת את הרצף 7♥ 8♥", 20))
    assert (first, last.strip("\u200f")) == ("זרקת את הרצף", "7♥ 8♥ 9♥.")
    assert runs_leftwards(last)


def test_a_conjunct_is_one_shape_that_is_never_cut_or_wrapped_inside():
    assert text_width("क्ष", 40) < 0.7 * text_width("क्\u200cष", 40)
    word, letters = "क्षेत्रीश्रेष्ठ", ["क्षे", "त्री", "श्रे", "ष्ठ"]
    assert clusters(word) == letters
    assert wrap_text(word, 20, 1) == tuple(letters)
    cuts = {fit_text(word, 20, room).rstrip("…") for room in range(80)}
    assert cuts <= {"".join(letters[:count]) for count in range(5)}


@pytest.mark.parametrize("px", [10, 14, 19, 60])
def test_vowel_signs_are_whole_and_leave_the_baseline_where_it_was(px):
    def ink(text):
        return pygame.mask.from_surface(render_text(text, px, theme.CREAM, "bold"), 20)

    plain, tall = ink("क"), ink("क ईं र्कौं ट्टू द्धृ")
    assert tall.overlap_area(plain, (0, 0)) == plain.count()
    first, *others = tall.get_bounding_rects()
    rect = first.unionall(others)
    assert rect.top > 0 and rect.bottom < tall.get_size()[1]


def test_the_caret_walks_leftwards_through_hebrew_and_rightwards_through_its_digits():
    language.use("he")
    places = caret_places("אב 25", 30)
    assert places[0] == text_width("אב 25", 30) > places[1] > places[2] > places[3]
    assert 0 < places[4] < places[5]


def test_english_does_without_the_library_for_clusters():
    script = (
        "import sys; from game.ui.typography.fitting import fit_text\n"
        "assert fit_text('Zoë · 7♥ → −50 “ok”', 20, 90).endswith('…')\n"
        "assert 'regex' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0
