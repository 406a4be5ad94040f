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
            "Each player is dealt {size} cards. One more is turned face up to start the discard "
            "pile, and the first player can take it. The rest lie face down as the deck."
        )
    else:
        deal = _(
            "Each player is dealt {size} cards, and the rest lie face down as the deck. No card "
            "is turned up, so the first player has to draw from the deck."
        )
    yield Paragraph(deal.format(size=rules.hand_size))
    yield _values(rules)


def throwing(rules: Rules) -> Iterator[Paragraph]:
    yield _throw(_("You may always throw a single card, such as {cards}."), parse_cards("KC"))
    yield _throw(
        _("A set is two or more cards of the same rank, such as {cards}."), parse_cards("9C 9H")
    )
    if rules.jokers:
        yield from _jokers_in_sets(rules)
    if has_runs(rules):
        yield from _runs(rules)
    elif rules.max_run < rules.min_run:
        yield Paragraph(
            _("There are no runs. You can only throw cards together if they have the same rank.")
        )
    else:
        yield Paragraph(
            _(
                "There are no runs, because a run needs {least} cards and a hand has only {size}."
            ).format(least=rules.min_run, size=rules.hand_size)
        )


def taking(rules: Rules) -> Iterator[Paragraph]:
    yield Paragraph(
        _(
            "After throwing, you always take one card, even if you threw your whole hand. Either "
            "draw from the deck, without showing the card, or take a card that the previous "
            "player threw. You cannot take cards thrown before that."
        )
    )
    yield from _cards_on_offer(rules)
    if rules.pick_rule:
        yield Paragraph(
            _(
                "You cannot take from the discard pile until you throw two or more cards at "
                "once. From that turn on, you can take from it for the rest of the round."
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
            "You play with {decks} pack and no jokers. That is {size} cards, enough for {least} "
            "to {most} players.",
            "You play with {decks} packs and no jokers. That is {size} cards, enough for {least} "
            "to {most} players.",
            rules.decks,
        )
    elif rules.decks == 1:
        pack = ngettext(
            "You play with 1 pack and {count} joker. That is {size} cards, enough for {least} to "
            "{most} players.",
            "You play with 1 pack and {count} jokers. That is {size} cards, enough for {least} "
            "to {most} players.",
            jokers,
        )
    else:
        pack = _(
            "You play with {decks} packs and {count} jokers. That is {size} cards, enough for "
            "{least} to {most} players."
        )
    most = max(seats for seats in range(MIN_SEATS, MAX_SEATS + 1) if table_fits(rules, seats))
    figures = {"size": pack_size(rules), "least": MIN_SEATS, "most": most}
    return Paragraph(pack.format(decks=rules.decks, count=jokers, **figures))


def _values(rules: Rules) -> Paragraph:
    if rules.face_values == "ten":
        sentences = [
            _("An ace is worth 1, number cards their face value, and a jack, queen or king 10.")
        ]
    else:
        sentences = [
            _(
                "An ace is worth 1, number cards their face value, a jack 11, a queen 12 and a "
                "king 13."
            )
        ]
    if in_force("joker_penalty", rules):
        sentence = _("A joker is worth 0, but costs {cost} if your hand is added to your score.")
        sentences.append(sentence.format(cost=rules.joker_penalty))
    elif rules.jokers:
        sentences.append(_("A joker is worth 0."))
    hand = parse_cards("JK AD KS" if rules.jokers else "AD 6C KS")
    sentences.append(
        _("For example, {cards} is worth {total}.").format(
            cards=card_names(hand), total=points(hand, rules)
        )
    )
    return Paragraph(" ".join(sentences), Example(hand, kind="hand"))


def _jokers_in_sets(rules: Rules) -> Iterator[Paragraph]:
    with_joker = parse_cards("9C JK 9H")
    if rules.joker_in_sets:
        sentence = _(
            "A joker can be part of any set, as in {cards}. Even a single card plus a joker "
            "counts as a set."
        )
        yield _throw(sentence, with_joker)
    else:
        sentence = _("A joker cannot be added to a set, so {cards} is not allowed.")
        yield _throw(sentence, with_joker, allowed=False)
    if rules.jokers * rules.decks > 1:
        yield _throw(_("You can throw jokers together as a set: {cards}."), (JOKER, JOKER))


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
        yield _throw(_("A joker can replace any card in a run, as in {cards}."), gapped)
    elif rules.joker_in_runs == "two_real":
        sentence = _(
            "A joker can replace any card in a run, as in {cards}, but at least two of the cards "
            "must not be jokers."
        )
        yield _throw(sentence, gapped)
        jokers = rules.min_run - 1
        if jokers <= rules.jokers * rules.decks and not rules.joker_in_sets:
            sentence = _("{cards} is not allowed, because only one card is not a joker.")
            yield _throw(sentence, (*_run(1), *[JOKER] * jokers), allowed=False)
    elif rules.joker_in_runs == "gaps":
        yield _throw(_("A joker may fill a gap inside a run, as in {cards}."), gapped)
        sentence = _("A joker cannot be at either end of a run, so {cards} is not allowed.")
        yield _throw(sentence, (*_run(len(gapped) - 1), JOKER), allowed=False)
    else:
        sentence = _("A joker cannot be part of a run, so {cards} is not allowed.")
        yield _throw(sentence, gapped, allowed=False)


def _aces(rules: Rules) -> Iterator[Paragraph]:
    length = _shown_length(rules)
    ace_last, past_ace = _run(length, KING + 2 - length, SPADES), _run(length, KING, SPADES)
    if rules.ace == "low":
        sentence = _("In a run, the ace can only come before the 2, so {cards} is not allowed.")
        yield _throw(sentence, ace_last, allowed=False)
        return
    sentence = _(
        "The ace can come before the 2 or after the king, as in {cards}. It is still worth 1."
    )
    yield _throw(sentence, ace_last)
    if rules.ace == "wraps":
        yield _throw(_("A run can wrap around from the king to the 2, as in {cards}."), past_ace)
    else:
        sentence = _("A run cannot go king, ace, 2, so {cards} is not allowed.")
        yield _throw(sentence, past_ace, allowed=False)


def _cards_on_offer(rules: Rules) -> Iterator[Paragraph]:
    # Translators: {open} lists the cards that may be taken: "7♣ or 7♠".
    any_of_set = _("You can take any card of a set. From {cards}, you can take {open}.")
    ends_of_run = _("You can only take from the ends of a run. From {cards}, you can take {open}.")
    from_set, from_run = {
        "ends": (
            _(
                "You can only take the first or last card of a set. From {cards}, you can take "
                "{open}."
            ),
            ends_of_run,
        ),
        "run_ends": (any_of_set, ends_of_run),
        "any": (
            any_of_set,
            _("You can take any card of a run. From {cards}, you can take {open}."),
        ),
        "top": (
            _("You can only take the last card of a set. From {cards}, you can take {open}."),
            _("You can only take the highest card of a run. From {cards}, you can take {open}."),
        ),
    }[rules.pickup]
    yield _take(from_set, parse_cards("7C 7D 7S"), rules)
    if has_runs(rules):
        yield _take(from_run, _run(_shown_length(rules)), rules)


def _swap(rules: Rules) -> Paragraph:
    run, card = _gapped_run(rules), _run(2)[-1]
    sentences = [
        _(
            "Joker swap: say the previous player threw a run with a joker in it. If you have the "
            "card that the joker stands for, you can throw that card on its own and take the "
            "joker, even from the middle. If the run is {cards}, you would throw {card}. That is "
            "your whole turn."
        ).format(cards=card_names(run), card=card_name(card))
    ]
    if rules.pick_rule:
        sentences.append(
            _("You can swap even before you are allowed to take from the discard pile.")
        )
    return Paragraph(" ".join(sentences), Example(run, True, (run.index(JOKER),), "swap", card))


def _slapdown(rules: Rules) -> Paragraph:
    sentences = [
        _(
            "Slapdown: if you throw a single card or a set, and then draw a card of the same "
            "rank from the deck, you can slap it straight onto your throw. You do not take "
            "another card."
        ),
        _("You may keep it instead.")
        if rules.slap_last_card
        else _("You can keep it instead. If it is your only card, you have to keep it."),
    ]
    if rules.jokers:
        sentences.append(_("A joker cannot be slapped."))
    if rules.pick_rule:
        sentences.append(_("Slapping a card does not unlock the discard pile."))
    return Paragraph(" ".join(sentences))


def _slap_on_run(rules: Rules) -> Paragraph:
    below, *run, above = _run(min(_shown_length(rules), rules.max_run - 1) + 2, _LOWEST_OF_RUN - 1)
    sentences = [
        _(
            "If you throw a run and then draw a card that extends it, you can slap that card "
            "down. For example, if you throw {cards}, you can slap {below} or {above}."
        ).format(cards=card_names(run), below=card_name(below), above=card_name(above))
    ]
    if rules.max_run <= rules.hand_size:
        sentence = _("You cannot add to a run that already has {most} cards.")
        sentences.append(sentence.format(most=rules.max_run))
    if rules.jokers and rules.joker_in_runs in ("anywhere", "two_real"):
        sentences.append(
            _("A joker at the end of the run still counts as the card that it replaces.")
        )
    return Paragraph(" ".join(sentences), Example(tuple(run), kind="slap", played=above))


def _slap_of_last_card(rules: Rules) -> Paragraph:
    sentences = [
        _(
            "You can even slap down the only card in your hand. That ends the round at once, and "
            "counts as a successful call."
        )
    ]
    if rules.first_call_turn > 1:
        sentences.append(_("You can do this from your very first turn."))
    if rules.last_turn:
        sentences.append(
            _("The others then get no last turn. You cannot win this way once someone has called.")
        )
    return Paragraph(" ".join(sentences))


def _empty_stock(rules: Rules) -> Paragraph:
    if rules.empty_stock == "refill":
        return Paragraph(
            _(
                "When the deck runs out, the discard pile is shuffled to make a new deck. The "
                "last throw stays on the table."
            )
        )
    sentences = [
        _("When someone draws the last card of the deck, the round ends after their turn.")
    ]
    if rules.last_turn:
        sentences.append(
            _(
                "If someone has already called, the discard pile is shuffled into a new deck "
                "instead, so that everyone gets their last turn."
            )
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
