"""The table answers to the keys in the settings, and names them."""

import re

import pygame
import pytest

from game.core.notation import move_text
from game.core.options import Rules
from game.storage.settings.keys import DEFAULT_KEYS, TableAction
from game.text import keys as words
from game.text import lesson
from game.ui.automation.autoplay import match_of, owner_of
from game.ui.screens.lesson.teacher import Teacher
from game.ui.screens.table.tableau import faces
from tools import pupil
from tools.driver import sit_at

RIVAL = "2C 3D 9S JS QH"
OTHER_KEYS = dict(zip(DEFAULT_KEYS, "QWEUIJNFGVXZB890-=[];,.", strict=True))


def press(game, *actions):
    game.press(*(OTHER_KEYS[TableAction[action.upper()]].lower() for action in actions))


def moves_at(table):
    return list(map(move_text, match_of(table).record().rounds[0].moves))


def test_a_turn_is_played_by_the_new_keys_and_the_old_do_nothing(launch):
    game = launch(keys=OTHER_KEYS)
    table, settings = sit_at(game, "7H 7S KD 4C AS", RIVAL), game.app.settings
    game.press(*"5dtyhomlc")
    assert game.scene is table and game.app.settings == settings
    assert not (moves_at(table) or table.turn.selection.tokens or table.refused)
    *_, fourth, fifth = faces(table.board.tableau.hand)
    press(game, "move_card_left")
    assert list(faces(table.board.tableau.hand))[3:] == [fifth, fourth]
    press(game, "card_4", "take_from_pile")
    assert moves_at(table)[0] == "KD > 9D"


@pytest.mark.parametrize("action", ["log", "scores"])
def test_a_sheet_opens_and_closes_by_its_key_in_play_and_after_the_round(launch, action):
    game = launch(keys=OTHER_KEYS)
    table = sit_at(game, "AS AH 2C", "KS KH QD")
    for _ in range(2):
        beneath = game.scene
        press(game, action)
        assert game.scene is not beneath
        press(game, action)
        assert game.scene is beneath
        press(game, "call")
        game.until(lambda: game.scene is table.score_pad)


def test_shift_and_an_arrow_is_the_same_key_on_a_mirrored_screen(launch):
    keys = {**OTHER_KEYS, TableAction.CALL: "Shift+Left"}
    game = launch(keys=keys, language="he")
    table = sit_at(game, "AS AH 2C", "KS KH QD")
    game.press("right", mod=pygame.KMOD_LSHIFT)
    assert not moves_at(table)
    game.press("left", mod=pygame.KMOD_LSHIFT)
    assert moves_at(table) == ["call"]


def test_a_key_that_is_held_down_acts_once(launch):
    game = launch(keys={**DEFAULT_KEYS, TableAction.CARD_1: "Backspace"})
    table = sit_at(game, "7H 7S KD 4C AS", RIVAL)
    for _ in range(2):
        game.post(pygame.KEYDOWN, key=pygame.K_BACKSPACE, mod=0)
        game.tick()
    assert len(table.turn.selection.tokens) == 1


@pytest.mark.parametrize("language", ["en", "he", "ne"])
def test_tooltips_and_notes_name_the_keys_in_force(launch, language):
    game = launch(keys=OTHER_KEYS, language=language)
    sit_at(game, "7H 7S 7D 4C AS", RIVAL)
    press(game, "card_3", "card_4", "card_5")
    spots = {"lie": "REORDER_THROW", "sort": "SORT", "log": "LOG", "scores": "SCORES"}
    for spot, action in (spots | {"mute": "MUTE"}).items():
        game.hover(spot)
        assert f"({words.named(OTHER_KEYS[TableAction[action]])})" in str(game.app.canvas.tip[0])
    game.app.go_home()
    game.click("settings")
    game.click("page look")
    assert words.named(OTHER_KEYS[TableAction.MUTE]) in game.words
    assert OTHER_KEYS[TableAction.HINT] in lesson.farewell(Rules(), OTHER_KEYS)


def test_the_rulebook_lists_every_key_in_force():
    lines = [line for group in words.listing(OTHER_KEYS).values() for line in group]
    for action, key in OTHER_KEYS.items():
        assert words.Binding((key,), words.meaning(action)) in lines


def test_the_lesson_is_finished_by_pressing_the_keys_that_it_names(launch):
    game = launch(keys=OTHER_KEYS)
    table = pupil.start(game, Rules(slapdown=True))
    teacher = owner_of(table, Teacher)

    def do_as_told(game):
        game.until(lambda: "next" in game.spots or table.turn.is_mine)
        press(game, "hint")
        if "next" in game.spots:
            game.click("next")
            return
        told = str(table.prompt().text)
        game.press(re.search(r"[Pp]ress (\w)\b", told)[1].lower())
        if "Enter" in told and teacher.arrows == [table.controls.focus]:
            game.press("return")

    pupil.finish(game, do_as_told)
