"""The end of a round, the score pad, and the end of the match."""

from game.core.cards import RANK
from game.core.notation import card_text
from game.core.scoring import Ending, RoundResult
from game.core.standings import standings as ranked
from game.match.match import Match
from game.match.record_writer import record_text
from game.online.remote_seat import RemoteSeat
from game.online.situation import Situation, Status
from game.presenter import announcements, at_table, scores
from game.presenter.emblems import emblem_of
from game.text import entrance
from game.text import results as words
from game.text.cards import spoken_name
from game.text.lists import listed
from game.text.seats import shown_name, subjects
from game.web.table.news import banner
from game.web.table.sentences import sentence
from game.web.tree import Node, el, emblem, icon

Data = dict[str, object]


def showdown(link: RemoteSeat, result: RoundResult) -> Data:
    view, seats, notes = link.position.view, link.seats, link.notes
    sheet = scores.round_sheet(result, view.rules, seats, view.seat)
    opening = announcements.end_of_play(view, seats, notes, result)
    catch = announcements.catch(view, seats, notes, result)
    order = announcements.turning_order(result)
    rows = {row.seat: row for row in sheet.rows}
    return {
        "title": sheet.title,
        "story": sentence(sheet.story),
        "totalTitle": sheet.total_title,
        "hands": [_hand(link, result, rows[seat]) for seat in order],
        "inDoubt": result.ending is Ending.CALL,
        "opening": opening and banner(opening, link),
        "catch": catch and banner(catch, link) | {"after": order.index(catch.seats[0])},
        "closing": [banner(n, link) for n in announcements.after_scoring(view, seats, result)],
    }


def _hand(link: RemoteSeat, result: RoundResult, row: scores.SheetRow) -> Data:
    view, seat = link.position.view, row.seat
    cards = sorted(result.hands[seat], key=RANK.__getitem__)
    marks = scores.pad_marks(result, seat)
    mood = "out" if seat in result.out else "pleased" if seat == result.winner else "calm"
    return {
        "name": shown_name(link.seats[seat]),
        "emblem": emblem_of(link.seats, seat),
        "mood": "caught" if "caught" in marks else mood,
        "own": seat == view.seat,
        "won": seat == result.winner,
        "cards": list(map(card_text, cards)),
        "spoken": listed(map(spoken_name, cards)),
        "label": scores.hand_label(result, seat),
        "points": row.points,
        "total": row.total,
        "note": sentence("\N{NO-BREAK SPACE}· ".join(row.notes)),
    }


def score_pad(link: RemoteSeat) -> Node:
    """A column for each player, and a row for each round."""
    rules, seats, results = link.position.view.rules, range(len(link.seats)), link.results
    by_wins = rules.match_end == "wins"

    def cell(result: RoundResult, seat: int) -> Node:
        if seat not in result.shown:
            return el("td")
        figure = result.scoreboard.wins[seat] if by_wins else result.scores[seat]
        marks = (_mark(name) for name in scores.pad_marks(result, seat))
        return el("td", str(figure), marks, cls="out" if seat in result.out else None)

    heads = (
        el("th", emblem(emblem_of(link.seats, seat)), _name(link, seat), scope="col")
        for seat in seats
    )
    rows = (
        el("tr", el("th", str(number), scope="row"), (cell(result, seat) for seat in seats))
        for number, result in enumerate(results, 1)
    )
    used = dict.fromkeys(
        n for each in results for seat in seats for n in scores.pad_marks(each, seat)
    )
    table = el(
        "table",
        el("caption", words.WINS_AFTER if by_wins else words.SCORE_AFTER),
        el("thead", el("tr", el("td"), heads)),
        el("tbody", rows),
    )
    key = (el("span", icon(f"mark-{name}"), words.MARKS[name], cls=name) for name in used)
    return el("div", table, el("p", key, cls="key", aria_hidden="true"), cls="pad")


def _mark(name: scores.PadMark) -> Node:
    return el("span", icon(f"mark-{name}"), role="img", aria_label=words.MARKS[name])


def _name(link: RemoteSeat, seat: int) -> Node:
    return el("bdi", shown_name(link.seats[seat]), cls="name")


def standings(link: RemoteSeat) -> Data:
    view, winners = link.position.view, link.results[-1].winners
    first_scores = [line.before for line in link.results[0].lines]
    rows = []
    for row in ranked(view.rules, first_scores, link.results):
        won = row.seat in winners
        figure, fate = scores.standing_words(row, view.rules, won)
        if joined := link.seats[row.seat].joined:
            fate = f"{words.JOINED_IN.format(round=joined)} · {fate}"
        mood = "-winning" if won else "-out" if row.out_in else ""
        rows.append(
            el(
                "li",
                el("span", str(row.place), cls="place"),
                emblem(emblem_of(link.seats, row.seat) + mood),
                el("span", _name(link, row.seat), el("span", fate, cls="note"), cls="who"),
                el("span", figure, cls="score"),
                cls="won" if won else None,
            )
        )
    return {
        "title": words.match_title(winners, subjects(link.seats), view.seat),
        "winners": [emblem_of(link.seats, seat) for seat in winners],
        "rows": rows,
    }


def rematch_button(now: Situation) -> Data:
    label, request, news = at_table.rematch(now)
    if now.status is Status.ENDED:
        news = entrance.CLOSED  # the window's sentence speaks of a history, which a browser lacks
    return {"label": str(label), "request": request, "news": str(news)}


def file_of(match: Match) -> Data:
    record = match.record()
    name = "-".join(filter(None, ("yaniv", record.notes.started[:10])))
    return {"name": f"{name}.json", "text": record_text(record)}
