"""What people are told of a table on the network: who is there, its terms, and what comes next."""

from dataclasses import replace
from typing import Literal, NamedTuple

from game.core.options import MAX_SEATS
from game.online import messages as m
from game.online.limits import SHEET_CHOICES, SLAP_CHOICES
from game.online.rights import Stage
from game.online.setup import TableSetup
from game.online.situation import Situation, Status
from game.presenter.seat_requests import Offer, own_standing
from game.text import invitation, new_match, seat_requests, table_options
from game.text import lobby as words
from game.text.isolation import isolated
from game.text.language import Text
from game.text.lengths import played_to

_TURN_CHOICES = (0, 20, 40, 90)


class Role(NamedTuple):
    """The line under a person's name."""

    text: Text
    tone: Literal["here", "quiet", "missing"]


class TimeChoice(NamedTuple):
    field: str  # of TableSetup
    label: Text
    choices: dict[int, Text]  # by their seconds


def invitation_message(now: Situation) -> str:
    """What Copy gives, ready for a chat."""
    return invitation.MESSAGE.format(link=now.invitation.link) if now.invitation else ""


def absence(person: m.Person) -> Text:
    """Empty for somebody who is there and plays for themselves."""
    if person.gone:
        return words.GONE
    if person.stood_in:
        return words.BOT_PLAYS
    return "" if person.present else words.MISSING


def role(now: Situation, person: m.Person) -> Role:
    if away := absence(person):
        return Role(away, "missing")
    if person in now.watchers:
        return Role(seat_requests.WATCHING, "quiet")
    if person.asleep:
        return Role(words.ASLEEP, "quiet")
    if person.ready and now.stage is not Stage.PLAYING:
        return Role(words.READY, "here")
    if person == now.me:
        return Role(words.YOU_HOST if person.in_charge else words.YOU, "here")
    return Role(
        words.HOST if person.host else words.ACTING if person.acting else words.HERE, "here"
    )


def way_to_start(now: Situation) -> Offer | None:
    """The lobby's chief button. Whoever is in charge deals, and the others say they are ready."""
    if now.in_charge:
        return Offer(words.START, m.Start())
    waits = now.me is not None and not now.me.ready and now.may(m.Ready())
    return Offer(words.I_AM_READY, m.Ready()) if waits else None


def next_step(now: Situation) -> Text:
    """What the lobby is waiting for."""
    if now.status is not Status.SEATED:
        return words.RECONNECTING
    if standing := own_standing(now):
        return standing
    if not now.lineup.can_start:
        has_player = any(place.person for place in now.lineup.places)
        return words.NEEDS_PLAYERS if now.in_charge and has_player else words.WAITS_FOR_PLAYERS
    if now.in_charge:
        return words.DEAL_WHEN_READY
    if any(place.open for place in now.lineup.places):
        return words.WAITS_FOR_SEATS
    # Of a screen and the guest who acts for it, the guest has the name.
    hosts = [each.name for each in now.people if each.in_charge and not each.screen]
    return words.WAITS_FOR_HOST.format(name=isolated(hosts[-1])) if hosts else ""


def terms(setup: TableSetup) -> list[Text]:
    """A few words each, to follow the variant's title."""
    clock = [table_options.seconds_a_turn(setup.turn_seconds)] if setup.turn_seconds else []
    assists = table_options.WITH_ASSISTS if setup.aids else table_options.NO_ASSISTS
    return [played_to(setup.rules), *clock, assists]


def time_choices(now: Situation, setup: TableSetup) -> list[TimeChoice]:
    """The times that mean something under these rules, and can be changed at this stage."""
    seconds, no_limit = table_options.SECONDS, table_options.NO_LIMIT
    rows = (
        ("turn_seconds", table_options.TURN_TIME, _TURN_CHOICES, now.stage is not Stage.PLAYING),
        ("slap_seconds", table_options.SLAP_TIME, SLAP_CHOICES, setup.rules.slapdown),
        ("sheet_seconds", table_options.SCORES_TIME, SHEET_CHOICES, True),
    )
    return [
        TimeChoice(field, label, {n: seconds.format(count=n) if n else no_limit for n in choices})
        for field, label, choices, is_offered in rows
        if is_offered
    ]


def too_few_cards(now: Situation) -> tuple[str, Offer | None] | None:
    """Why somebody is left out of a table that has empty seats, and the cure if there is one."""
    lineup, setup = now.lineup, now.setup
    if setup is None or lineup.most == MAX_SEATS or not (lineup.waiting or lineup.spare_bots):
        return None
    more = m.Configure.of(setup._replace(rules=replace(setup.rules, decks=2)))
    cure = Offer(new_match.ADD_DECK, more) if setup.rules.decks < 2 and now.may(more) else None
    return table_options.cards_for_only(lineup.most), cure


def arrivals(before: Situation, now: Situation) -> list[str]:
    """The names of the others who have come, or come back."""
    if before.status is not Status.SEATED:
        return []
    were_here = {each.id for each in before.people if each.present}
    others = (each for each in now.people if each != now.me and not each.screen)
    return [each.name for each in others if each.present and each.id not in were_here]


def news(before: Situation, now: Situation) -> list[Text]:
    """What has changed that no screen shows by itself."""
    come = arrivals(before, now) if now.link else []  # the lobby lists them
    told: list[Text] = [words.HAS_COME.format(name=isolated(name)) for name in come]
    if before.status is Status.SEATED and now.in_charge:
        if not before.in_charge:
            told.append(words.YOU_ACT_AS_HOST)
        elif now.invitation != before.invitation:
            told.append(invitation.NEW_LINK)
    if now.unsaved and not before.unsaved:
        told.append(words.HOST_UNSAVED)
    return told
