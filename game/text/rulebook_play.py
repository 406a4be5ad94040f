"""The rulebook's sections on the cards, throwing and taking."""

from collections.abc import Iterator

from game.core.cards import HEARTS, JOKER, KING, SPADES, Cards, card_of, points
from game.core.notation import parse_cards
from game.core.options import MAX_SEATS, MIN_SEATS, Rules, pack_size, table_fits
from game.core.throws import lay, open_places
from game.text.cards import card_names
from game.text.language import _, ngettext
from game.text.rulebook_parts import Example, Paragraph

_LOWEST_OF_RUN = 5


def has_runs(rules: Rules) -> bool:
    return rules.min_run <= rules.hand_size


def cards(rules: Rules) -> Iterator[Paragraph]:
    decks = ngettext("{count} deck", "{count} decks", rules.decks).format(count=rules.decks)
    count = rules.jokers * rules.decks
    jokers = ngettext("{count} joker", "{count} jokers", count) if count else _("no jokers")
    most = max(seats for seats in range(MIN_SEATS, MAX_SEATS + 1) if table_fits(rules, seats))
    yield Paragraph(
        _(
            "The pack is {decks} with {jokers}: {size} cards, enough for {least} to {most} players."
        ).format(
            decks=decks,
            jokers=jokers.format(count=count),
            size=pack_size(rules),
            least=MIN_SEATS,
            most=most,
        )
    )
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
    if rules.pickup == "ends":
        from_set = _(
            "Only the first or last card of a set may be taken. From {cards}, take {open}."
        )
    else:
        from_set = _("Any card of a set may be taken. From {cards}, take {open}.")
    yield _take(from_set, parse_cards("7C 7D 7S"), rules)
    if rules.pickup == "any":
        from_run = _("Any card of a run may be taken. From {cards}, take {open}.")
    else:
        from_run = _("Only the two ends of a run may be taken. From {cards}, take {open}.")
    if has_runs(rules):
        yield _take(from_run, _run(max(3, rules.min_run)), rules)
    if rules.pick_rule:
        yield Paragraph(
            _(
                "The pile is closed to you until you throw two or more cards at once. It opens "
                "with that very throw, and stays open to you for the rest of the round."
            )
        )
    if rules.slapdown:
        yield _slapdown(rules)
    yield Paragraph(
        _("When the stock runs out, the pile is shuffled into a new one, all but the latest throw.")
    )


def _values(rules: Rules) -> Paragraph:
    if rules.face_values == "ten":
        sentences = [_("An ace is worth 1, a number its number, and a jack, queen or king 10.")]
    else:
        sentences = [
            _("An ace is worth 1, a number its number, a jack 11, a queen 12 and a king 13.")
        ]
    if rules.jokers:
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
    least, shown = rules.min_run, max(3, rules.min_run)
    sentence = _("A run is {least} or more cards of one suit in a row, such as {cards}.")
    yield _throw(sentence, _run(least), least=least)
    if least > 2:
        yield _throw(_("{cards} is too short, and is not allowed."), _run(least - 1), allowed=False)
    if rules.jokers:
        gapped = tuple(JOKER if place == 1 else card for place, card in enumerate(_run(shown)))
        yield _throw(_("A joker stands in for any card of a run, as in {cards}."), gapped)
    ace_last = _run(shown, KING + 2 - shown, SPADES)
    if rules.ace == "low":
        sentence = _("The ace comes below the 2 and nowhere else, so {cards} is not allowed.")
        yield _throw(sentence, ace_last, allowed=False)
    else:
        sentence = _("The ace comes below the 2 or above the king, still worth 1, as in {cards}.")
        yield _throw(sentence, ace_last)
        sentence = _("A run cannot go on past a high ace, so {cards} is not allowed.")
        yield _throw(sentence, _run(shown, KING, SPADES), allowed=False)


def _slapdown(rules: Rules) -> Paragraph:
    sentences = [
        _(
            "Slapdown: if you throw a single card or a set, and the stock gives you a card of "
            "that rank, you may slap it onto the end of your throw and take nothing more. You "
            "may keep it instead, and must if it is your only card."
        )
    ]
    if rules.jokers:
        sentences.append(_("A joker cannot be slapped."))
    if rules.pick_rule:
        sentences.append(_("A slap does not open the pile."))
    return Paragraph(" ".join(sentences))


def _run(length: int, lowest: int = _LOWEST_OF_RUN, suit: int = HEARTS) -> Cards:
    return tuple(card_of(rank, suit) for rank in range(lowest, lowest + length))


def _throw(sentence: str, thrown: Cards, *, allowed: bool = True, least: int = 0) -> Paragraph:
    text = sentence.format(cards=card_names(thrown), least=least)
    return Paragraph(text, Example(thrown, allowed))


def _take(sentence: str, thrown: Cards, rules: Rules) -> Paragraph:
    throw = lay(thrown, rules)
    assert throw is not None
    places = tuple(open_places(throw, rules))
    *others, last = (thrown[place] for place in places)
    either = _("{others} or {last}").format(
        others=", ".join(card_names([card]) for card in others), last=card_names([last])
    )
    text = sentence.format(cards=card_names(thrown), open=either)
    return Paragraph(text, Example(thrown, True, places, "take"))
