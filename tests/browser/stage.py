"""The page's table with no server, so that a test can choose the cards and step the match.

The page's own files run, but for socket.js. A Host plays what the page sends.
"""

import time

import msgspec

from game.core.deal import Deal
from game.core.notation import parse_cards, parse_move
from game.core.options import Rules
from game.core.view import NO_SEAT
from game.match.host import Host
from game.match.match import Match
from game.match.record import Notes, Record, RoundRecord, Seat
from game.online import messages as m
from game.online.remote_seat import RemoteSeat
from game.online.setup import BOT_EMBLEMS, TableSetup, bot_seat
from game.online.situation import Situation, Status
from game.text import language
from game.web.table.screen import TableScreen
from game.worker import InlineWorker

NOTES = Notes("Classic Yaniv", "Yaniv!", "Asaf!")


def players(count, *names):
    """These people, and then bots."""
    people = [Seat(name) for name in names or ["Dana"]]
    return (*people, *(bot_seat("easy", each) for each in BOT_EMBLEMS[: count - len(people)]))


def stacked(*hands, pile="9D", deck="", moves=(), starter=0, scores=None, names=(), **options):
    """A match on a deal of these cards, after these moves."""
    dealt = tuple(map(parse_cards, hands))
    deal = Deal(1, starter, dealt, parse_cards(pile), parse_cards(deck), (), 1)
    played = RoundRecord(deal, tuple(map(parse_move, moves)))
    rules, seats = Rules(hand_size=len(dealt[0]), **options), players(len(hands), *names)
    scores = scores or (0,) * len(hands)
    return Match.replay(Record("classic", rules, seats, scores, (played,), 1, NOTES))


class Seated:
    """One seat of a match, as a browser's Session would offer it. NO_SEAT watches."""

    def __init__(self, match, seat=0, code="en", **setup):
        self.match, self.host, self.language = match, Host(match, InlineWorker()), code
        self.local = self.host.watch() if seat == NO_SEAT else self.host.join(seat)
        position = self.local.position
        self.link = RemoteSeat(1, match.seats, NOTES, position, match.results, self._ask)
        people = [
            m.Person(at, each.name, seat=at, playing=True)
            for at, each in enumerate(match.seats)
            if not each.level
        ]
        self.now = Situation(
            Status.SEATED,
            setup=TableSetup("classic", position.view.rules, NOTES, **setup),
            person_id=len(people) if seat == NO_SEAT else seat,
            people=(*people, m.Person(len(people), "Gil")),
            link=self.link,
        )
        self.screen = TableScreen(InlineWorker())

    def _ask(self, request):
        if isinstance(request, m.Seen):
            self.local.caught_up()
        else:
            self.local.ask_next_round()

    def update(self):
        """What the page would be sent now, as JSON."""
        self.link.updates.extend(iter(self.local.receive, None))
        if self.match.is_over:
            self.now = self.now._replace(finished=self.match)
        with language.speaking(language.named(self.language), NOTES.call_word):
            return msgspec.json.encode(self.screen.show(self.now)).decode()

    def change_person(self, number, **changes):
        people = list(self.now.people)
        people[number] = msgspec.structs.replace(people[number], **changes)
        self.now = self.now._replace(people=tuple(people))

    def start_clock(self, seconds):
        self.now = self.now._replace(deadline=time.monotonic() + seconds)


_SOCKET = """
export function start(listener) { window.shell = listener; }
export async function send(message) { window.sent.push(message); }
export function stop() {}
export function wake() {}
export function reconnect() {}
"""

# The page's pauses last until the test ends them. Axe's are too short to count.
_PAUSES = """
window.sent = [];
const pauses = new Map();
const { setTimeout: later, clearTimeout: cancel } = window;
let last = 0;
window.setTimeout = (then, time) => (time > 100 ? (pauses.set(--last, then), last) : later(then));
window.clearTimeout = (number) => pauses.delete(number) || cancel(number);
window.endPauses = () => {
  const due = [...pauses.values()];
  pauses.clear();
  due.forEach((then) => then());
  return due.length;
};
window.showTable = (table, head) => window.shell.frame({ table, head }, true);
"""


class Stage:
    def __init__(self, page, server):
        self.page = page
        page.route("**/socket.js", lambda route: route.fulfill(**_script(_SOCKET)))
        page.add_init_script(_PAUSES)
        page.goto(server.url)

    def sit(self, match, seat=0, **setup):
        """Shows this match, in the browser's language."""
        spoken = language.named(self.page.evaluate("navigator.language"))
        self.seated = Seated(match, seat, spoken.code, **setup)
        head = {"language": spoken.code, "direction": "rtl" if spoken.right_to_left else "ltr"}
        self.page.evaluate(
            """async head => {
                (await import(document.querySelector("[href$='table/table.js']").href)).hide();
                document.getElementById("table-part").replaceChildren();
                window.shell.hello();
                showTable(null, head);
                sent.length = 0;
            }""",
            head,
        )
        self.show()
        return self.seated

    def connect_again(self):
        self.seated.link.updates.extend(iter(self.seated.local.receive, None))
        while self.seated.link.receive():
            pass
        self.seated.screen = TableScreen(InlineWorker())
        self.page.evaluate("window.shell.hello()")
        self.show()

    def show(self):
        self.page.evaluate("json => showTable(JSON.parse(json))", self.seated.update())

    def set_time(self, seconds):
        self.page.evaluate("seconds => { Date.now = () => 1000 * seconds; }", seconds)

    def next_moment(self):
        self.page.evaluate("endPauses()")

    def finish_acting(self):
        self.page.evaluate("() => { while (endPauses()); }")

    def sent(self):
        return self.page.evaluate("sent.splice(0)")

    def answer(self):
        """Does as a table would with what the page has sent. Returns the moves among that."""
        seated, moves = self.seated, []
        for message in self.sent():
            if message["type"] == "act":
                moves.append(parse_move(message["move"]))
                seated.local.send(moves[-1])
            elif message["type"] == "seen":
                seated.local.caught_up()
            elif message["type"] == "next_round":
                seated.local.ask_next_round()
            elif message["type"] == "table":
                seated.screen.tap(seated.now, message["data"])
        self.show()
        return moves


def _script(text):
    return {"content_type": "text/javascript", "body": text}
