"""A match told move by move, for `yaniv replay`."""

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
from game.match.names import name_key
from game.match.record import Seat
from game.match.secret_deal import hidden_round, shown_deal_number
from game.text import round_log
from game.text.cards import card_name, card_names
from game.text.gender import Subject
from game.text.language import Message, _, ngettext
from game.text.lists import listed
from game.text.seats import subjects, together
from game.text.variants import translated

Names = Sequence[Subject]

HIDDEN_CARDS = Message("The current round is still being played, so its cards are not shown.")

_MARGIN = " " * 6


def story(match: Match) -> Iterator[str]:
    record, rules, names = match.record(), match.rules, told_apart(match.seats)
    yield _("{title}: {players}").format(
        title=translated(match.notes.title) or match.variant, players=together(names)
    )
    if shown_deal_number(match) is not None:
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
        if deal.number == hidden_round(match):
            yield _MARGIN + str(HIDDEN_CARDS)
            continue
        yield from (_MARGIN + line for line in _deal(deal, names))
        for step in islice(all_steps, len(moves)):
            yield f"{step.number:4}. {_move(step, names, match)}"
            yield from (_MARGIN + line for line in _consequences(step, names, match))
    yield ""
    yield _ending(match, names)
    if rules.match_end == "wins":
        sentence = _("Rounds won ({count} needed): {wins}")
        yield sentence.format(count=rules.match_rounds, wins=_scores(match.scoreboard.wins, names))
    yield _("Scores: {scores}").format(scores=_scores(match.scores, names))


def told_apart(seats: Sequence[Seat], for_a_screen: bool = False) -> list[Subject]:
    """A name that is blank or shared gets its seat's number."""
    players = [each._replace(name=each.name.strip()) for each in subjects(seats, for_a_screen)]
    names, numbered = [name_key(each.name) for each in players], _("{name} (seat {seat})")
    return [
        each
        if each.name and names.count(name_key(each.name)) == 1
        else Subject(numbered.format(name=each, seat=seat).strip(), each.gender)
        for seat, each in enumerate(players)
    ]


def _deal(deal: Deal, names: Names) -> Iterator[str]:
    for name, hand in zip(names, deal.hands, strict=True):
        if hand:
            sentence = (
                _("You were dealt {cards}.") if name.is_you else _("{name} was dealt {cards}.")
            )
            yield sentence.format(name=name, cards=card_names(sorted(hand)))
    if deal.opening:
        yield _("The {card} was turned up.").format(card=card_names(deal.opening))


def _move(step: Step, names: Names, match: Match) -> str:
    seat, move = step.before.to_move, step.move
    name = names[seat]
    match move:
        case Play():
            return _play(step, move, name)
        case Choice.CALL:
            word = translated(match.notes.call_word)
            if name.is_you:
                said, plain = _("You called “{word}” with {total}."), _("You called with {total}.")
            else:
                said, plain = (
                    _("{name} called “{word}” with {total}."),
                    _("{name} called with {total}."),
                )
            sentence = said if word else plain
            total = points(step.before.hands[seat], match.rules)
            return sentence.format(name=name, word=word, total=total)
        case Choice.SLAP | Choice.KEEP:
            card = step.before.slap_card
            assert card is not None
            if move is Choice.SLAP:
                return round_log.slapped(name, card)
            sentence = _("You kept the {card}.") if name.is_you else _("{name} kept the {card}.")
            return sentence.format(name=name, card=card_name(card))
        case _:
            assert_never(move)


def _play(step: Step, move: Play, name: Subject) -> str:
    assert step.after.latest is not None
    drawn = next((event.card for event in step.events if isinstance(event, Drew)), None)
    swap = is_swap(move.cards, move.take, step.before.latest, step.before.rules)
    return round_log.played(name, step.after.latest.cards, move.take, drawn, swap)


def _consequences(step: Step, names: Names, match: Match) -> Iterator[str]:
    if Refilled() in step.events:
        yield str(round_log.REFILL)
    if any(isinstance(event, Called) for event in step.events):
        yield _("Everyone else had one last turn.")
    result = step.after.result
    if result is None:
        return
    yield _verdict(result, names, translated(match.notes.caught_word))
    for seat in result.shown:
        yield _score_line(names[seat], result, seat, match.rules)
    yield from _streak(result, names[result.winner], match.rules)
    for seat in result.shown:
        if seat in result.out:
            name = names[seat]
            sentence = _("You were eliminated.") if name.is_you else _("{name} was eliminated.")
            yield sentence.format(name=name)


def _verdict(result: RoundResult, names: Names, caught_word: str) -> str:
    match result.ending:
        case Ending.CALL if result.caller is not None and result.catchers:
            catch = _catch(names[result.caller], [names[seat] for seat in result.catchers])
            how = f"{caught_word} {catch}"
        case Ending.CALL:
            how = ""
        case Ending.LAST_CARD:
            how = _("That emptied the hand, so nobody could catch it.")
        case Ending.STALEMATE:
            how = _("Nobody called, so everyone gets the points in their hand.")
        case Ending.EMPTY_STOCK:
            how = _("The deck ran out, so everyone gets the points in their hand.")
        case unknown:
            assert_never(unknown)
    winner = names[result.winner]
    won = _("You won the round.") if winner.is_you else _("{winner} won the round.")
    return f"{how} {won.format(winner=winner)}".strip()


def _catch(caller: Subject, catchers: Names) -> str:
    others = [name for name in catchers if not name.is_you]
    if caller.is_you:
        sentence = ngettext("{catchers} caught you.", "{catchers} caught you.", len(others))
    elif not others:
        sentence = _("You caught {caller}.")
    elif len(others) < len(catchers):
        sentence = _("You and {catchers} caught {caller}.")
    else:
        sentence = ngettext(
            "{catchers} caught {caller}.", "{catchers} caught {caller}.", len(others)
        )
    return sentence.format(caller=caller, catchers=together(others))


def _score_line(name: Subject, result: RoundResult, seat: int, rules: Rules) -> str:
    hand, line = result.hands[seat], result.lines[seat]
    if not hand:
        # Translators: {sum} is "40 + 7", and {reached} the new score.
        sentence = (
            _("You had no cards: {sum} = {reached}")
            if name.is_you
            else _("{name} had no cards: {sum} = {reached}")
        )
    elif line.after_bonus == line.reached:
        sentence = (
            _("You showed {cards}, worth {total}: {sum} = {reached}")
            if name.is_you
            else _("{name} showed {cards}, worth {total}: {sum} = {reached}")
        )
    else:
        sentence = (
            _("You showed {cards}, worth {total}: {sum} = {reached}, reduced to {after}")
            if name.is_you
            else _("{name} showed {cards}, worth {total}: {sum} = {reached}, reduced to {after}")
        )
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


def _streak(result: RoundResult, name: Subject, rules: Rules) -> Iterator[str]:
    line, streak = result.lines[result.winner], result.scoreboard.streaks[result.winner]
    if line.for_streak:
        sentence = (
            _("You won three rounds in a row: {before} - {bonus} = {after}")
            if name.is_you
            else _("{name} won three rounds in a row: {before} - {bonus} = {after}")
        )
    elif rules.streak_bonus and not streak:
        sentence = (
            _("You won three rounds in a row, but had no points to take off.")
            if name.is_you
            else _("{name} won three rounds in a row, but had no points to take off.")
        )
    elif rules.streak_bonus and streak == STREAK_LENGTH - 1:
        sentence = (
            _("You won two rounds in a row.")
            if name.is_you
            else _("{name} won two rounds in a row.")
        )
    else:
        return
    yield sentence.format(
        name=name, before=line.after_bonus, bonus=line.for_streak, after=line.after
    )


def _ending(match: Match, names: Names) -> str:
    winners, result = together([names[seat] for seat in match.winners]), match.state.result
    others = [names[seat] for seat in match.winners if not names[seat].is_you]
    if 0 < len(others) < len(match.winners):
        return _("You shared the win with {winners}.").format(winners=together(others))
    if len(match.winners) > 1:
        return _("{winners} shared the win.").format(winners=winners)
    if match.winners:
        sentence = _("You won the match.") if winners.is_you else _("{winner} won the match.")
        return sentence.format(winner=winners)
    if match.notes.given_up:
        return _("The match was given up.")
    if result is not None and result.next_starter is not None:
        name = names[result.next_starter]
        sentence = (
            _("The match is not over. You start the next round.")
            if name.is_you
            else _("The match is not over. {name} starts the next round.")
        )
    else:
        name = names[match.state.to_move]
        sentence = (
            _("The match is not over. It is your turn.")
            if name.is_you
            else _("The match is not over. It is {name}’s turn.")
        )
    return sentence.format(name=name)


def _scores(scores: Iterable[int], names: Names) -> str:
    return listed(f"{name} {score}" for name, score in zip(names, scores, strict=True))
