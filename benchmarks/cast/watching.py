"""What a watchful player could count of one seat. It reads only what the table shows."""

from collections import Counter
from collections.abc import Iterable

from game.bots.beliefs import known_cards, rivals
from game.bots.styles import follows_suit
from game.bots.throw_choice import is_near
from game.core.cards import RANK, SUIT
from game.core.events import Event, Played, RoundEnded
from game.core.throws import Shape
from game.core.view import View

# Each character's figure: what is counted, out of what, and whether the habit raises it.
FIGURES = {
    "asha": ("feeds", "chances to feed", False),
    "bikram": ("early sets", "early throws", True),
    "dolma": ("takes", "throws", False),
    "eitan": ("answers in suit", "throws", True),
    "mira": ("high calls", "calls", False),
    "noa": ("runs", "throws", True),
    "pasang": ("black", "early cards", True),
    "tashi": ("takes", "throws", True),
}


def seen(before: View, events: Iterable[Event]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for event in events:
        if isinstance(event, Played):
            cards, held = event.throw.cards, known_cards(before)[rivals(before)[0]]
            counts.update(
                throws=1, takes=event.take is not None, runs=event.throw.shape is Shape.RUN
            )
            counts["answers in suit"] += follows_suit(before, cards)
            counts["chances to feed"] += bool(held)
            counts["feeds"] += any(RANK[a] == RANK[b] or is_near(a, b) for a in cards for b in held)
            if before.throws < 2 * len(before.scores):
                counts.update({"early throws": 1, "early sets": len(cards) > 1})
                counts["early cards"] += len(cards)
                counts["black"] += sum(SUIT[card] in (0, 3) for card in cards)
        elif isinstance(event, RoundEnded) and event.result.caller == before.seat:
            counts["calls"] += 1
            counts["high calls"] += before.total > before.rules.call_limit * 4 // 5
    return counts


def figure(counts: Counter[str], character: str) -> float:
    what, out_of, _ = FIGURES[character]
    return counts[what] / max(1, counts[out_of])
