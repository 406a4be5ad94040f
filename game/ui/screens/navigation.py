"""The ways from one screen to another. Each scene is imported when first needed, not at launch."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.match.request import MatchRequest
from game.text import window as words

if TYPE_CHECKING:
    from game.match.match import Match
    from game.match.record import Record
    from game.storage.matches.saver import Saver
    from game.storage.problems import Problem
    from game.ui.toolkit.app import App


def start_match(app: "App", request: MatchRequest) -> None:
    from game.storage.matches.saver import Saver
    from game.ui.screens.new_table import new_match

    _sit_down(app, new_match(app, request), Saver())


def continue_match(app: "App", path: Path) -> None:
    from game.storage.matches.opening import open_match
    from game.text.storage import describe
    from game.ui.widgets.dialog import Answer, Dialog

    match, saver, problems = open_match(path)
    if match is None or saver is None:
        app.scene.resumed()
        show_problems(app, problems)
    elif problems:
        resume = Answer(words.OPEN_GOOD_COPY, partial(_sit_down, app, match, saver), "primary")
        later = Answer(words.NOT_NOW, partial(_put_away, app, saver))
        body = "\n".join(map(describe, problems))
        app.push(Dialog(app, words.DAMAGED_TITLE, body, (later, resume)))
    else:
        _sit_down(app, match, saver)


def show_problems(app: "App", problems: Sequence["Problem"]) -> None:
    if problems:
        from game.text.storage import describe
        from game.ui.widgets.dialog import Dialog

        app.push(Dialog(app, words.PROBLEMS_TITLE, "\n\n".join(map(describe, problems))))


def offer_lesson(app: "App") -> None:
    from game.ui.widgets.dialog import Answer, Dialog

    def decline() -> None:
        app.change_settings(lesson_offered=True)

    def accept() -> None:
        decline()
        open_lesson(app)

    answers = Answer(words.SKIP_LESSON, decline), Answer(words.TAKE_LESSON, accept, "primary")
    app.push(Dialog(app, words.WELCOME_TITLE, words.WELCOME, answers))


def open_dropped(app: "App", path: Path) -> None:
    """A record opens in review, and any other file is taken for a variant."""
    if path.suffix.lower() == ".json":
        from game.ui.screens.review.scene import review_file

        review_file(app, path)
    else:
        from game.ui.screens.settings.own_variants import import_dropped

        import_dropped(app, path)


def open_new_match(app: "App") -> None:
    from game.ui.screens.new_match.scene import NewMatchScene

    app.push(NewMatchScene(app))


def open_saved_matches(app: "App") -> None:
    from game.ui.screens.saved_matches.scene import SavedMatchesScene

    app.push(SavedMatchesScene(app))


def open_settings(app: "App", match: "Record | None" = None) -> None:
    """`match` is the one in progress, if there is one."""
    from game.ui.screens.settings.scene import SettingsScene

    app.push(SettingsScene(app, in_match=match is not None))


def open_rulebook(app: "App", match: "Record | None" = None) -> None:
    """The rules of `match`, or those that the next match will have."""
    from game.ui.screens.rulebook.scene import RulebookScene

    if isinstance(app.scene, RulebookScene):
        app.pop()
    elif match is None:
        app.push(RulebookScene(app, app.settings.rules_for(app.variant), app.variant))
    else:
        app.push(RulebookScene(app, match.rules, match.notes))


def open_lesson(app: "App") -> None:
    from game.ui.screens.lesson.scene import LessonScene

    app.push(LessonScene(app))


def open_history(app: "App") -> None:
    from game.ui.screens.history.scene import HistoryScene

    app.push(HistoryScene(app))


def open_review(app: "App", record: "Record", round_number: int | None = None) -> None:
    """The whole match, or one finished round of it."""
    from game.ui.screens.review.scene import ReviewScene

    app.push(ReviewScene(app, record, round_number))


def _sit_down(app: "App", match: "Match", saver: "Saver") -> None:
    from game.ui.screens.match.scene import MatchTableScene

    app.go_home()
    app.push(MatchTableScene(app, match, saver))


def _put_away(app: "App", saver: "Saver") -> None:
    app.report(saver.close())
