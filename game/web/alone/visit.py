"""What one connection of the player's own page is shown."""

from contextlib import AbstractContextManager

from game.online import messages as m
from game.online.errors import expect
from game.text import alone as words
from game.text import language
from game.text.problems import explain
from game.web.alone.matches import matches_dialog
from game.web.alone.own_game import OwnGame
from game.web.arrival import best_language
from game.web.frames import Frame, FromPage, Head, Hello, Table
from game.web.screens.parts import Parts, rules_part
from game.web.table.screen import TableScreen
from game.web.tree import el

_MOST_PROBLEMS = 2


class OwnVisit:
    def __init__(self, game: OwnGame, hello: Hello, asked_for: str | None) -> None:
        """`asked_for` is the command line's language."""
        self._game = game
        chosen, *browsers = hello.languages or ("",)  # on the page, and then in the browser
        if chosen in language.codes() and chosen != game.settings.language:
            game.change_settings(language=chosen)
        self.language = best_language([chosen, asked_for or game.settings.language, *browsers])
        self._table = TableScreen(game.worker, alone=True)
        self._sent: Parts = {}
        self._drawn_from: object = None
        if hello.again:
            game.playing.request(hello.again)

    def handle(self, message: FromPage) -> None:
        """Raises Unreadable."""
        game = self._game
        expect(not isinstance(message, Hello))
        match message:
            case Table({"variant": str(variant), "opponents": str(count), "level": str(level)}):
                game.start(variant, count, level)
            case Table({"resume": str(file_name)}):
                game.resume(file_name)
            case Table(data):
                if data == {"hint": True}:
                    game.playing.note_hint()
                self._table.tap(game.playing.situation(), data)
            case m.Ready():
                game.rematch()
            case m.Act() | m.Seen() | m.NextRound():
                game.playing.request(message)

    def frame(self, heard: int) -> Frame:
        with self._speaking():
            frame = Frame(heard, head=None if self._sent else head_for(self.language))
            frame.parts = self._changed_parts() or None
            frame.table = self._table.show(self._game.playing.situation())
        return frame

    def _changed_parts(self) -> Parts:
        game, match = self._game, self._game.playing.match
        problems = list(dict.fromkeys(map(explain, game.problems)))[-_MOST_PROBLEMS:]
        if (source := (match, game.unfinished, problems)) == self._drawn_from:
            return {}
        self._drawn_from = source
        parts: Parts = {
            "screen": [],
            "dialogs": [matches_dialog(game)],
            "rules": rules_part(match.rules, match.notes),
            "notices": [el("p", text, cls="notice", key=text) for text in problems],
        }
        changed = {name: part for name, part in parts.items() if self._sent.get(name) != part}
        self._sent = parts
        return changed

    def _speaking(self) -> AbstractContextManager[None]:
        return language.speaking(self.language, self._game.playing.match.notes.call_word)


def head_for(reader: language.Language) -> Head:
    return Head.of(reader, words.NOT_ANSWERING)
