"""What the player's rating is called, wherever it is shown."""

from game.career.achievements import Achievements
from game.text import rating as words
from game.text.language import Text


def rating_label(done: Achievements) -> Text:
    if not done.has_rating:
        return words.NONE_YET
    return words.YOURS_PROVISIONAL if done.rating.is_provisional else words.YOURS
