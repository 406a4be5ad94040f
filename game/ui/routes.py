"""Opens the screen at each destination. This is the one module that knows them all.

Each is imported when first needed, so that the menu does not wait for it, and by a plain import
statement, so that PyInstaller finds it.
"""

from pathlib import Path
from typing import assert_never

from game.ui.destinations import (
    Destination,
    ToBesideExpert,
    ToDaily,
    ToDrills,
    ToDroppedFile,
    ToFindRules,
    ToFriends,
    ToHistory,
    ToJoin,
    ToLesson,
    ToLobby,
    ToMatch,
    ToNewMatch,
    ToPlay,
    ToResumedMatch,
    ToReview,
    ToRulebook,
    ToSavedMatches,
    ToSettings,
    ToSharedMatch,
    ToTactics,
    ToTrail,
    ToTrek,
    ToUnsaved,
)
from game.ui.toolkit.app import App


def open_screen(app: App, destination: Destination) -> None:
    match destination:
        case ToNewMatch():
            from game.ui.screens.new_match.scene import NewMatchScene

            app.push(NewMatchScene(app))
        case ToPlay():
            from game.ui.screens.new_match.deal import deal_as_before

            deal_as_before(app)
        case ToMatch(request):
            from game.ui.screens.match.opening import start_match

            start_match(app, request)
        case ToSharedMatch():
            from game.ui.screens.match.opening import start_shared_match

            start_shared_match(app, *destination)
        case ToTrail(stop):
            from game.ui.screens.trail.scene import TrailScene

            app.push(trail := TrailScene(app))
            if stop is not None:
                trail.walk_to(stop)
        case ToTrek(entry):
            from game.ui.screens.trek.scene import TrekScene

            app.push(trek := TrekScene(app))
            trek.enter(entry)
        case ToDaily(day, record):
            from game.ui.screens.daily.scene import DailyScene

            app.push(DailyScene(app, day, record))
        case ToBesideExpert():
            from game.ui.screens.review.beside_expert import BesideExpertScene

            app.push(BesideExpertScene(app, *destination))
        case ToFriends():
            from game.ui.screens.friends.scene import FriendsScene

            app.push(FriendsScene(app))
        case ToJoin(code, name):
            from game.ui.screens.friends.join import JoinScene

            app.push(joining := JoinScene(app, code, name))
            joining.join()
        case ToLobby(client):
            from game.ui.screens.online.scene import LobbyScene

            app.push(LobbyScene(app, client))
        case ToResumedMatch(path):
            from game.ui.screens.match.opening import resume_match

            resume_match(app, path)
        case ToSavedMatches():
            from game.ui.screens.saved_matches.scene import SavedMatchesScene

            app.push(SavedMatchesScene(app))
        case ToSettings(in_match):
            from game.ui.screens.settings.scene import SettingsScene

            app.push(SettingsScene(app, in_match))
        case ToFindRules(then_play):
            from game.ui.screens.settings.finder.scene import FindRulesScene

            app.push(FindRulesScene(app, then_play))
        case ToRulebook(rules, notes):
            from game.ui.screens.rulebook.scene import RulebookScene

            played = app.settings.as_played(app.variant)
            app.push(RulebookScene(app, rules or played.rules, notes or played))
        case ToLesson():
            from game.ui.screens.lesson.teacher import Teacher

            app.push(Teacher(app).table)
        case ToTactics():
            from game.ui.screens.drills.scene import DrillsScene

            app.push(drills := DrillsScene(app))
            drills.open_tactics()
        case ToDrills():
            from game.ui.screens.drills.scene import DrillsScene

            app.push(DrillsScene(app))
        case ToHistory():
            from game.ui.screens.history.scene import HistoryScene

            app.push(HistoryScene(app))
        case ToReview():
            from game.ui.screens.review.scene import ReviewScene

            app.push(ReviewScene(app, *destination))
        case ToDroppedFile(path):
            _open_dropped(app, path)
        case ToUnsaved(quitting):
            from game.ui.widgets.unsaved import save_or_ask

            save_or_ask(app, quitting)
        case _:
            assert_never(destination)


def _open_dropped(app: App, path: Path) -> None:
    if path.suffix.lower() == ".json":
        from game.ui.screens.review.scene import review_file

        review_file(app, path)
    else:
        from game.ui.screens.settings.own_variants import import_dropped

        import_dropped(app, path)
