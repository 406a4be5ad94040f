"""The rulebook's sections on the cards, throwing and taking."""

from collections.abc import Iterator

from game.core.cards import HEARTS, JOKER, KING, SPADES, Cards, card_of, points
from game.core.notation import parse_cards
from game.core.options import MAX_SEATS, MIN_SEATS, Rules, has_runs, in_force, pack_size, table_fits
from game.core.throws import lay, open_places
from game.text.cards import card_name, card_names
from game.text.language import _, ngettext
from game.text.lists import any_of
from game.text.rulebook_parts import Example, Paragraph

_LOWEST_OF_RUN = 5


def limits_runs(rules: Rules) -> bool:
    """Whether a run could be longer than `max_run` lets it be."""
    return rules.max_run < rules.hand_size + (rules.slapdown and rules.slap_on_runs)


def cards(rules: Rules) -> Iterator[Paragraph]:
    yield _pack(rules)
    if rules.opening_card:
        deal = _(
            "Each player is dealt {size} cards. One more is turned up to start the pile, as if "
            "it had just been thrown, and the rest lie face down as the stock."
        )
    else:
        deal = _(
            "Each player is dealt {size} cards, and the rest lie face down as the stock. "
            "Nothing is turned up, so the first take of a round is from the stock."
        )
    yield Paragraph(deal.format(size=rules.hand_size))
    yield _values(rules)


def throwing(rules: Rules) -> Iterator[Paragraph]:
    yield _throw(_("You may always throw a single card, such as {cards}."), parse_cards("KC"))
    yield _throw(
        _("A set is two or more cards of one rank, such as {cards}."), parse_cards("9C 9H")
    )
    if rules.jokers:
        yield from _jokers_in_sets(rules)
    if has_runs(rules):
        yield from _runs(rules)
    elif rules.max_run < rules.min_run:
        yield Paragraph(_("There are no runs: cards go together only if they are of one rank."))
    else:
        yield Paragraph(
            _("A run needs {least} cards and a hand has at most {size}, so there are none.").format(
                least=rules.min_run, size=rules.hand_size
            )
        )


def taking(rules: Rules) -> Iterator[Paragraph]:
    yield Paragraph(
        _(
            "After throwing you take exactly one card, even if you threw your whole hand. Take "
            "the top of the stock, which only you see, or a card of the throw made just before "
            "yours. Earlier throws are out of reach."
        )
    )
    yield from _cards_on_offer(rules)
    if rules.pick_rule:
        yield Paragraph(
            _(
                "The pile is closed to you until you throw two or more cards at once. It opens "
                "with that very throw, and stays open to you for the rest of the round."
            )
        )
    if in_force("joker_swap", rules):
        yield _swap(rules)
    if rules.slapdown:
        yield _slapdown(rules)
    if in_force("slap_on_runs", rules):
        yield _slap_on_run(rules)
    if in_force("slap_last_card", rules):
        yield _slap_of_last_card(rules)
    yield _empty_stock(rules)


def _pack(rules: Rules) -> Paragraph:
    jokers = rules.jokers * rules.decks
    if not jokers:
        pack = ngettext(
            "The pack is {decks} deck with no jokers: {size} cards, "
            "enough for {least} to {most} players.",
            "The pack is {decks} decks with no jokers: {size} cards, "
            "enough for {least} to {most} players.",
            rules.decks,
        )
    elif rules.decks == 1:
        pack = ngettext(
            "The pack is 1 deck with {count} joker: {size} cards, "
            "enough for {least} to {most} players.",
            "The pack is 1 deck with {count} jokers: {size} cards, "
            "enough for {least} to {most} players.",
            jokers,
        )
    else:
        pack = _(
            "The pack is {decks} decks with {count} jokers: {size} cards, "
            "enough for {least} to {most} players."
        )
    most = max(seats for seats in range(MIN_SEATS, MAX_SEATS + 1) if table_fits(rules, seats))
    figures = {"size": pack_size(rules), "least": MIN_SEATS, "most": most}
    return Paragraph(pack.format(decks=rules.decks, count=jokers, **figures))


def _values(rules: Rules) -> Paragraph:
    if rules.face_values == "ten":
        sentences = [_("An ace is worth 1, a number its number, and a jack, queen or king 10.")]
    else:
        sentences = [
            _("An ace is worth 1, a number its number, a jack 11, a queen 12 and a king 13.")
        ]
    if in_force("joker_penalty", rules):
        sentence = _("A joker is worth 0, though it costs {cost} if your hand is scored.")
        sentences.append(sentence.format(cost=rules.joker_penalty))
    elif rules.jokers:
        sentences.append(_("A joker is worth 0."))
    hand = parse_cards("JK AD KS" if rules.jokers else "AD 6C KS")
    sentences.append(
        _("So {cards} is worth {total}.").format(cards=card_names(hand), total=points(hand, rules))
    )
    return Paragraph(" ".join(sentences), Example(hand, kind="hand"))


def _jokers_in_sets(rules: Rules) -> Iterator[Paragraph]:
    with_joker = parse_cards("9C JK 9H")
    if rules.joker_in_sets:
        sentence = _("A joker may join any set, as in {cards}. One card with jokers is a set too.")
        yield _throw(sentence, with_joker)
    else:
        sentence = _("A joker cannot join a set of another rank, so {cards} is not allowed.")
        yield _throw(sentence, with_joker, allowed=False)
    if rules.jokers * rules.decks > 1:
        yield _throw(_("Jokers on their own are a set: {cards}."), (JOKER, JOKER))


def _runs(rules: Rules) -> Iterator[Paragraph]:
    least, most = rules.min_run, rules.max_run
    if not limits_runs(rules):
        sentence = _("A run is {least} or more cards of one suit in a row, such as {cards}.")
    elif most == least:
        sentence = _("A run is exactly {least} cards of one suit in a row, such as {cards}.")
    else:
        sentence = _("A run is {least} to {most} cards of one suit in a row, such as {cards}.")
    yield _throw(sentence, _run(least), least=least, most=most)
    if least > 2:
        yield _throw(_("{cards} is too short, and is not allowed."), _run(least - 1), allowed=False)
    if most < rules.hand_size:
        yield _throw(_("{cards} is too long, and is not allowed."), _run(most + 1), allowed=False)
    if rules.jokers:
        yield from _jokers_in_runs(rules)
    yield from _aces(rules)


def _jokers_in_runs(rules: Rules) -> Iterator[Paragraph]:
    gapped = _gapped_run(rules)
    if rules.joker_in_runs == "anywhere":
        yield _throw(_("A joker stands in for any card of a run, as in {cards}."), gapped)
    elif rules.joker_in_runs == "two_real":
        sentence = _("A joker stands in for any card of a run with two real cards, as in {cards}.")
        yield _throw(sentence, gapped)
        jokers = rules.min_run - 1
        if jokers <= rules.jokers * rules.decks and not rules.joker_in_sets:
            sentence = _("{cards} has only one real card, and is not allowed.")
            yield _throw(sentence, (*_run(1), *[JOKER] * jokers), allowed=False)
    elif rules.joker_in_runs == "gaps":
        yield _throw(_("A joker may fill a gap inside a run, as in {cards}."), gapped)
        sentence = _("A joker cannot be either end of a run, so {cards} is not allowed.")
        yield _throw(sentence, (*_run(len(gapped) - 1), JOKER), allowed=False)
    else:
        sentence = _("A joker cannot be part of a run, so {cards} is not allowed.")
        yield _throw(sentence, gapped, allowed=False)


def _aces(rules: Rules) -> Iterator[Paragraph]:
    length = _shown_length(rules)
    ace_last, past_ace = _run(length, KING + 2 - length, SPADES), _run(length, KING, SPADES)
    if rules.ace == "low":
        sentence = _("The ace comes below the 2 and nowhere else, so {cards} is not allowed.")
        yield _throw(sentence, ace_last, allowed=False)
        return
    sentence = _("The ace comes below the 2 or above the king, still worth 1, as in {cards}.")
    yield _throw(sentence, ace_last)
    if rules.ace == "wraps":
        yield _throw(_("A run may go round from the king to the 2, as in {cards}."), past_ace)
    else:
        sentence = _("A run cannot go on past a high ace, so {cards} is not allowed.")
        yield _throw(sentence, past_ace, allowed=False)


def _cards_on_offer(rules: Rules) -> Iterator[Paragraph]:
    # Translators: {open} lists the cards that may be taken: "7♣ or 7♠".
    any_of_set = _("Any card of a set may be taken. From {cards}, take {open}.")
    ends_of_run = _("Only the two ends of a run may be taken. From {cards}, take {open}.")
    from_set, from_run = {
        "ends": (
            _("Only the first or last card of a set may be taken. From {cards}, take {open}."),
            ends_of_run,
        ),
        "run_ends": (any_of_set, ends_of_run),
        "any": (any_of_set, _("Any card of a run may be taken. From {cards}, take {open}.")),
        "top": (
            _("Only the last card of a set may be taken. From {cards}, take {open}."),
            _("Only the high end of a run may be taken. From {cards}, take {open}."),
        ),
    }[rules.pickup]
    yield _take(from_set, parse_cards("7C 7D 7S"), rules)
    if has_runs(rules):
        yield _take(from_run, _run(_shown_length(rules)), rules)


def _swap(rules: Rules) -> Paragraph:
    run, card = _gapped_run(rules), _run(2)[-1]
    sentences = [
        _(
            "Joker swap: if a joker in the latest run stands for a card that you hold, you may "
            "throw that card on its own and take the joker, wherever it lies. After {cards}, "
            "throw {card}. That is your whole turn."
        ).format(cards=card_names(run), card=card_name(card))
    ]
    if rules.pick_rule:
        sentences.append(_("You may swap even before the pile has opened to you."))
    return Paragraph(" ".join(sentences), Example(run, True, (run.index(JOKER),), "swap", card))


def _slapdown(rules: Rules) -> Paragraph:
    sentences = [
        _(
            "Slapdown: if you throw a single card or a set, and the stock gives you a card of "
            "that rank, you may slap it onto the end of your throw and take nothing more."
        ),
        _("You may keep it instead.")
        if rules.slap_last_card
        else _("You may keep it instead, and must if it is your only card."),
    ]
    if rules.jokers:
        sentences.append(_("A joker cannot be slapped."))
    if rules.pick_rule:
        sentences.append(_("A slap does not open the pile."))
    return Paragraph(" ".join(sentences))


def _slap_on_run(rules: Rules) -> Paragraph:
    below, *run, above = _run(min(_shown_length(rules), rules.max_run - 1) + 2, _LOWEST_OF_RUN - 1)
    sentences = [
        _(
            "After a run, you may slap a card from the stock that goes on from either end. "
            "After {cards}, that is {below} or {above}."
        ).format(cards=card_names(run), below=card_name(below), above=card_name(above))
    ]
    if rules.max_run <= rules.hand_size:
        sentence = _("A run that has {most} cards already takes no more.")
        sentences.append(sentence.format(most=rules.max_run))
    if rules.jokers and rules.joker_in_runs in ("anywhere", "two_real"):
        sentences.append(_("A joker at the end of the run keeps the rank that it stands for."))
    return Paragraph(" ".join(sentences), Example(tuple(run), kind="slap", played=above))


def _slap_of_last_card(rules: Rules) -> Paragraph:
    sentences = [
        _(
            "You may slap even your only card. That ends the round at once, and is scored as a "
            "call of yours that nobody catches."
        )
    ]
    if rules.first_call_turn > 1:
        sentences.append(_("It is never too early in the round for that."))
    if rules.last_turn:
        sentences.append(_("No last turns follow it, and it cannot be done in a last turn."))
    return Paragraph(" ".join(sentences))


def _empty_stock(rules: Rules) -> Paragraph:
    if rules.empty_stock == "refill":
        return Paragraph(
            _(
                "When the stock runs out, the pile is shuffled into a new one, all but the "
                "latest throw."
            )
        )
    sentences = [_("The turn that takes the last card of the stock ends the round.")]
    if rules.last_turn:
        sentences.append(
            _("In last turns it does not: the pile is shuffled into a new stock, and they go on.")
        )
    return Paragraph(" ".join(sentences))


def _shown_length(rules: Rules) -> int:
    """Where two cards will do, three still look more like a run."""
    return max(3, rules.min_run)


def _gapped_run(rules: Rules) -> Cards:
    first, _stood_for, *rest = _run(_shown_length(rules))
    return first, JOKER, *rest


def _run(length: int, lowest: int = _LOWEST_OF_RUN, suit: int = HEARTS) -> Cards:
    return tuple(card_of(rank, suit) for rank in range(lowest, lowest + length))


def _throw(sentence: str, thrown: Cards, *, allowed: bool = True, **figures: int) -> Paragraph:
    text = sentence.format(cards=card_names(thrown), **figures)
    return Paragraph(text, Example(thrown, allowed))


def _take(sentence: str, thrown: Cards, rules: Rules) -> Paragraph:
    throw = lay(thrown, rules)
    assert throw is not None
    places = tuple(open_places(throw, rules))
    offered = any_of([card_name(thrown[place]) for place in places])
    text = sentence.format(cards=card_names(thrown), open=offered)
    return Paragraph(text, Example(thrown, True, places, "take"))
