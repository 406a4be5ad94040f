from types import SimpleNamespace

import numpy as np
import pygame
import pytest

from game.bots.greedy import greedy
from game.career.trail import stops
from game.core.options import Rules
from game.match.request import MatchRequest
from game.storage.settings.file import read_settings
from game.ui.art.places import PLACES
from game.ui.automation.autoplay import match_of, play_match
from game.ui.destinations import ToMatch, ToSettings
from game.ui.platform.audio import Audio
from game.ui.platform.display import Display
from game.ui.platform.music import LOOP_SECONDS, MENU, TRACK_AT, TRACKS, WIN, track_file
from game.ui.screens.shared.requests import stop_request
from tools.make_music import LOUDNESS, RATE, RECIPES, loudness

music = pygame.mixer.music


@pytest.fixture(autouse=True)
def closed_mixer():
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


@pytest.fixture
def room():
    """An `Audio` that is past the launch, and a way to let seconds pass on it."""
    audio, now = Audio(), [0.0]
    audio.set_volume(1, muted=False, music_volume=1)
    list(audio.load_ahead())

    def wait(seconds, track=MENU, has_listener=True):
        for _ in range(round(seconds * 20)):
            now[0] += 1 / 20
            audio.accompany(now[0], track, has_listener)
            audio.release_if_silent()

    return SimpleNamespace(audio=audio, wait=wait)


def test_every_place_has_a_track_that_the_script_makes_and_all_are_small():
    assert TRACK_AT.keys() == PLACES.keys()
    shipped = list(track_file(MENU).parent.iterdir())
    assert {each.__name__ for each in RECIPES} == set(TRACKS) == {path.stem for path in shipped}
    assert sum(path.stat().st_size for path in shipped) < 6_000_000


@pytest.mark.parametrize("name", TRACKS)
def test_a_track_as_decoded_is_quiet_and_far_from_clipping_and_has_no_seam(name):
    pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
    signal = np.frombuffer(pygame.mixer.Sound(track_file(name)).get_raw(), "h") / 32768
    assert len(signal) == LOOP_SECONDS * RATE
    assert loudness(signal) == pytest.approx(LOUDNESS, abs=1)
    assert np.abs(signal).max() < 0.25 and abs(signal.mean()) < 1e-4
    # The seam is put in the middle of a stretch. A click is a sharp bend, and a gap is a lull.
    around = np.roll(signal, RATE // 2)[:RATE]
    bends = np.abs(np.diff(around, 2))
    at_seam = slice(RATE // 2 - 16, RATE // 2 + 16)
    assert bends[at_seam].max() <= max(np.delete(bends, at_seam).max(), 0.001)
    levels = around[RATE // 40 : -RATE // 40].reshape(-1, RATE // 20).std(axis=1)
    assert levels[len(levels) // 2] > 0.7 * np.median(levels)


def test_one_track_fades_out_before_the_next_fades_in(room):
    room.wait(2)
    assert music.get_busy() and music.get_volume() == 1
    heard = []
    for _ in range(50):
        room.wait(0.05, "sea")
        heard.append((room.audio.music.playing, music.get_volume()))
    old, new = ([volume for track, volume in heard if track == name] for name in (MENU, "sea"))
    assert old == sorted(old, reverse=True) and len(old) > 3 and old[-1] < 0.2
    assert new == sorted(new) and (new[0], new[-1]) == (0, 1)


@pytest.mark.parametrize(("sound", "least"), [("call", 0.25), ("throw", 1)])
def test_it_ducks_under_the_call_and_comes_back(room, sound, least):
    room.wait(2)
    room.audio.play(sound)
    room.wait(1.5)
    assert music.get_volume() == least
    room.wait(2)
    assert music.get_volume() == 1


def test_it_has_a_volume_of_its_own(room):
    room.audio.set_volume(0, muted=False, music_volume=0.25)
    room.wait(2)
    assert music.get_busy() and music.get_volume() == 0.125
    room.audio.set_volume(1, muted=False, music_volume=0)
    room.wait(1)
    assert pygame.mixer.get_init() and not music.get_busy()


def test_muting_closes_the_device_at_once(room):
    room.wait(2)
    room.audio.set_volume(1, muted=True, music_volume=1)
    room.wait(0.05)
    assert not pygame.mixer.get_init()
    room.audio.set_volume(1, muted=False, music_volume=1)
    room.wait(0.1)
    assert music.get_busy()


def test_it_opens_no_device_during_the_launch():
    audio = Audio()
    audio.set_volume(1, muted=False, music_volume=1)
    audio.accompany(0, MENU, has_listener=True)
    assert not pygame.mixer.get_init()


def test_it_does_not_keep_trying_a_missing_device_but_plays_once_an_effect_finds_one(
    room, monkeypatch
):
    room.audio.release()
    with monkeypatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "absent")
        room.wait(1)
    monkeypatch.setattr("game.ui.platform.audio.monotonic", lambda: 1e12)
    room.wait(1)
    assert not pygame.mixer.get_init()
    room.audio.play("click")
    room.wait(0.1)
    assert music.get_busy()


def test_a_damaged_track_is_silent_and_the_next_plays(room, monkeypatch, tmp_path):
    (tmp_path / "sea.ogg").write_bytes(b"not a sound")
    with monkeypatch.context() as patch:
        patch.setattr("game.ui.platform.music.track_file", lambda name: tmp_path / f"{name}.ogg")
        room.wait(1, "sea")
    assert not music.get_busy()
    room.wait(1)
    assert music.get_busy()


def heard(game):
    game.wait(1)
    return game.app.audio.music.playing if music.get_busy() else None


@pytest.fixture
def game(launch):
    game = launch(muted=False)
    list(game.app.audio.load_ahead())
    return game


def test_the_menu_has_music_and_a_table_its_place_even_under_the_settings(game):
    assert heard(game) == MENU
    game.app.go(ToMatch(stop_request(stops()["night_train"])))
    assert heard(game) == "train"
    game.app.go(ToSettings(in_match=True))
    assert heard(game) == "train"
    game.app.go_home()
    assert heard(game) == MENU


def test_only_a_win_has_music(game):
    ends = set()
    for seed in range(3):
        rules = Rules(hand_size=3, call_limit=15, match_end="rounds", match_rounds=1)
        game.app.go(ToMatch(MatchRequest("classic", rules, ("easy",), seed)))
        match = match_of(game.scene)
        play_match(game, greedy)
        ends.add((0 in match.winners, heard(game)))
    assert ends == {(True, WIN), (False, "tea_house")}


def test_it_is_silent_while_the_window_is_behind_or_the_player_is_away(game, monkeypatch):
    assert heard(game)
    with monkeypatch.context() as patch:
        patch.setattr(Display, "in_front", False)
        assert not heard(game)
    assert heard(game)
    game.app.clock += 300
    assert not heard(game)
    game.press("tab")
    assert heard(game)


@pytest.mark.parametrize(
    ("stored", "volume"),
    [(b"volume: 0", 0), (b"volume: 100", 70), (b"volume: 0\nmusic_volume: 90", 90)],
)
def test_settings_from_before_the_music_keep_it_no_louder_than_the_effects(
    stored, volume, tmp_path
):
    settings, problems = read_settings(stored, tmp_path / "settings.yaml")
    assert (settings.music_volume, problems) == (volume, ())
