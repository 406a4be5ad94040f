"""A rule shown with a few cards, and a caption."""

from pygame import FRect

from game.presenter.examples import shown_cards
from game.text.language import Text
from game.text.rulebook_parts import Example
from game.ui.art.cards import card_glow
from game.ui.paint import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.card_pictures import CardPictures

EXAMPLE_SIZE = (270, 138)
_CARD, _CARD_STEP = 62, 67


def draw_example(canvas: Canvas, rect: FRect, example: Example, caption: Text) -> None:
    if example.allowed:
        canvas.box(rect, theme.CLOTHS[canvas.settings.cloth].lit, alpha=0.7)
    else:
        canvas.box(rect, theme.NIGHT)
        canvas.box(rect, theme.ROSE, alpha=0.55, line=1.5)
    cards = shown_cards(example)
    count, lit = len(cards), any(look == "lit" for _, look in cards)
    step = min(_CARD_STEP + 6 * lit, (rect.w - 28 - _CARD) / max(1, count - 1))
    with canvas.unmirrored(rect):
        for place, (card, look) in enumerate(cards):
            offered, dim = look == "lit", look == "covered"
            at = rect.centerx + step * (place - (count - 1) / 2), rect.y + 57 + 5 * dim
            if offered:
                canvas.picture(card_glow(canvas.px(_CARD), theme.SAFFRON_BRIGHT), at)
            canvas.picture(CardPictures(canvas).still(card, _CARD, 0, dim), at)
    sign, ink = ("check", theme.CREAM) if example.allowed else ("close", theme.ROSE)
    signed = example.kind in ("throw", "call")
    at = rect.centerx + 12 * signed, rect.bottom - 18
    drawn = canvas.text(caption, at, theme.TINY, ink, "medium", "center", rect.w - 12 - 30 * signed)
    if signed:
        canvas.icon(sign, (drawn.left - 14, drawn.centery), 17, ink)
