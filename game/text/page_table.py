"""The words that the table has only in a browser."""

from game.text.language import Message, ngettext

YOUR_TURN = Message("Your turn")
OWN_SCORE = Message("Score", "before the player's own")
TITLE_IN_TURN = Message("Your turn · {title}")
DECK = Message("Deck")
DISCARD_PILE = Message("Discard pile")
SUGGESTED_PLAYS = Message("Suggested plays")
SELECT = Message("Select {cards}")
CHANGE_ORDER = Message("Change the order of your throw: {cards}")
STANDS_FOR = Message("Joker, in place of the {card}")
TAP_AGAIN = Message("Tap again to call")
DESELECT_TO_CALL = Message("To call, first deselect your cards.")
OTHER_PLAYERS = Message("Other players")
SCORE = Message("Score: {score}")
STREAK = Message("Wins in a row: {count}")
TIME_LEFT = Message("Seconds left")
MOVES = Message("Moves so far")
SAVE = Message("Save the match")


def cards_held(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)
