"""A match told move by move, for `yaniv replay`. The past tense suits "You" and "Mira" alike."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import assert_never

from game.core.cards import JOKER, points
from game.core.deal import Deal
from game.core.events import Called, Drew, Refilled
from game.core.moves import Choice, Play
from game.core.options import Rules
from game.core.scoreboard import STREAK_LENGTH
from game.core.scoring import Ending, RoundResult
from game.core.throws import is_swap
from game.match.match import Match, Step, steps
from game.match.record import Seat
from game.match.secret_deal import deal_number
from game.text.cards import card_name, card_names
from game.text.language import _, ngettext

Names = Sequence[str]

_MARGIN = " " * 6


def story(match: Match) -> Iterator[str]:
    record, rules, names = match.record(), match.rules, seat_names(match.seats)
    yield _("{title}: {players}").format(
        title=match.notes.title or match.variant, players=_listed(names)
    )
    if deal_number(match.seed) is not None:
        yield _("Deal number {seed}").format(seed=match.seed)
    if any(record.scores):
        yield _("Scores at the start: {scores}").format(scores=_scores(record.scores, names))
    all_steps = steps(record)
    for deal, moves in record.rounds:
        yield ""
        heading = (
            _("Round {number} of {count}") if rules.match_end == "rounds" else _("Round {number}")
        )
        yield heading.format(number=deal.number, count=rules.match_rounds)
        yield from (_MARGIN + line for line in _deal(deal, names))
        for step in islice(all_steps, len(moves)):
            yield f"{step.number:4}. {_move(step, names, match)}"
            yield from (_MARGIN + line for line in _consequences(step, names, match))
    yield ""
    yield _ending(match, names)
    if rules.match_end == "wins":
        sentence = _("Wins, of the {count} needed: {wins}")
        yield sentence.format(count=rules.match_rounds, wins=_scores(match.scoreboard.wins, names))
    yield _("Scores: {scores}").format(scores=_scores(match.scores, names))


def seat_names(seats: Sequence[Seat]) -> list[str]:
    """A name that is blank or shared gets its seat's number."""
    names = [seat.name.strip() for seat in seats]
    return [
        name
        if name and names.count(name) == 1
        else _("{name} (seat {seat})").format(name=name, seat=seat).strip()
        for seat, name in enumerate(names)
    ]


def _deal(deal: Deal, names: Names) -> Iterator[str]:
    for name, hand in zip(names, deal.hands, strict=True):
        if hand:
            yield _("{name} got {cards}.").format(name=name, cards=card_names(sorted(hand)))
    if deal.opening:
        yield _("The {card} was turned up.").format(card=card_names(deal.opening))


def _move(step: Step, names: Names, match: Match) -> str:
    seat, move = step.before.to_move, step.move
    name = names[seat]
    match move:
        case Play():
            return _play(step, move, name)
        case Choice.CALL:
            word = match.notes.call_word
            sentence = (
                _('{name} called "{word}" on {total}.') if word else _("{name} called on {total}.")
            )
            total = points(step.before.hands[seat], match.rules)
            return sentence.format(name=name, word=word, total=total)
        case Choice.SLAP:
            sentence = _("{name} slapped the {card}.")
        case Choice.KEEP:
            sentence = _("{name} kept the {card}.")
        case _:
            assert_never(move)
    assert step.before.slap_card is not None
    return sentence.format(name=name, card=card_name(step.before.slap_card))


def _play(step: Step, move: Play, name: str) -> str:
    assert step.after.latest is not None
    if move.take is None:
        sentence = _("{name} threw {cards} and drew the {card} from the stock.")
        card = next(event.card for event in step.events if isinstance(event, Drew))
    elif is_swap(move.cards, move.take, step.before.latest, step.before.rules):
        sentence, card = _("{name} swapped the {cards} for the joker that stood for it."), move.take
    else:
        sentence, card = _("{name} threw {cards} and took the {card} from the pile."), move.take
    cards = card_names(step.after.latest.cards)
    return sentence.format(name=name, cards=cards, card=card_name(card))


def _consequences(step: Step, names: Names, match: Match) -> Iterator[str]:
    if Refilled() in step.events:
        yield _("The pile was shuffled into a new stock.")
    if any(isinstance(event, Called) for event in step.events):
        yield _("Everyone else had one last turn.")
    result = step.after.result
    if result is None:
        return
    yield _verdict(result, names, match.notes.caught_word)
    for seat in result.shown:
        yield _score_line(names[seat], result, seat, match.rules)
    yield from _streak(result, names[result.winner], match.rules)
    for seat in result.shown:
        if seat in result.out:
            yield _("{name} went bust.").format(name=names[seat])


def _verdict(result: RoundResult, names: Names, caught_word: str) -> str:
    match result.ending:
        case Ending.CALL if result.catchers:
            sentence = _("{word} {catchers} caught {caller}. {winner} won the round.")
        case Ending.CALL:
            sentence = _("{winner} won the round.")
        case Ending.LAST_CARD:
            sentence = _("That was the last card, which nobody can catch. {winner} won the round.")
        case Ending.STALEMATE:
            sentence = _("Stalemate: every hand counts. {winner} won the round.")
        case Ending.EMPTY_STOCK:
            sentence = _("The stock ran out: every hand counts. {winner} won the round.")
        case unknown:
            assert_never(unknown)
    return sentence.format(
        word=caught_word,
        catchers=_listed([names[seat] for seat in result.catchers]),
        caller="" if result.caller is None else names[result.caller],
        winner=names[result.winner],
    ).strip()


def _score_line(name: str, result: RoundResult, seat: int, rules: Rules) -> str:
    hand, line = result.hands[seat], result.lines[seat]
    if not hand:
        sentence = _("{name} had no cards: {sum} = {reached}")
    elif line.after_bonus == line.reached:
        sentence = _("{name} showed {cards}, worth {total}: {sum} = {reached}")
    else:
        sentence = _("{name} showed {cards}, worth {total}: {sum} = {reached}, cut to {after}")
    return sentence.format(
        name=name,
        cards=card_names(hand),
        total=line.hand,
        sum=" + ".join(_terms(result, seat, rules)),
        reached=line.reached,
        after=line.after_bonus,
    )


def _terms(result: RoundResult, seat: int, rules: Rules) -> Iterator[str]:
    line, jokers = result.lines[seat], result.hands[seat].count(JOKER)
    yield from (str(line.before), str(line.counted - line.for_jokers))
    if line.for_jokers:
        term = ngettext("{points} for {count} joker", "{points} for {count} jokers", jokers)
        yield term.format(points=line.for_jokers, count=jokers)
    if line.penalty > rules.caught_penalty:
        yield f"{len(result.catchers)} × {rules.caught_penalty}"
    elif line.penalty:
        yield str(line.penalty)


def _streak(result: RoundResult, name: str, rules: Rules) -> Iterator[str]:
    line, streak = result.lines[result.winner], result.scoreboard.streaks[result.winner]
    if line.for_streak:
        sentence = _("{name} had won three rounds in a row: {before} - {bonus} = {after}")
    elif rules.streak_bonus and not streak:
        sentence = _("{name} had won three rounds in a row, but had no points to take off.")
    elif rules.streak_bonus and streak == STREAK_LENGTH - 1:
        sentence = _("{name} had won two rounds in a row.")
    else:
        return
    yield sentence.format(
        name=name, before=line.after_bonus, bonus=line.for_streak, after=line.after
    )


def _ending(match: Match, names: Names) -> str:
    winners, result = _listed([names[seat] for seat in match.winners]), match.state.result
    if len(match.winners) > 1:
        return _("{winners} shared the win.").format(winners=winners)
    if match.winners:
        return _("{winner} won the match.").format(winner=winners)
    if match.notes.given_up:
        return _("The match was given up.")
    if result is not None and result.next_starter is not None:
        return _("The match goes on, with {name} to start.").format(name=names[result.next_starter])
    return _("The match goes on, with {name} to move.").format(name=names[match.state.to_move])


def _scores(scores: Iterable[int], names: Names) -> str:
    return ", ".join(f"{name} {score}" for name, score in zip(names, scores, strict=True))


def _listed(names: Names) -> str:
    if len(names) < 2:
        return "".join(names)
    return _("{others} and {last}").format(others=", ".join(names[:-1]), last=names[-1])
