"""What a Linux desktop's menu and its software centre say of the game."""

from game.text.language import Message

KIND = Message("Card game")
SUMMARY = Message("Quick card game, against bots or with friends")
ABOUT = Message(
    "Yaniv, known in Nepal as Dhumbal or Jhyap, is a quick card game. On your turn you throw a "
    "card, a set or a run, and take one card. When your hand is low enough, you call, and hope "
    "that nobody catches you."
)
FEATURES = (
    Message("Play against up to seven bots, which never see your cards"),
    Message("Play with friends on one computer, or invite them to join from their phones"),
    Message("Play by your own house rules"),
    Message("Learn with a short lesson, hints and a review of your matches"),
)
# Translators: what a player might search the menu for. Keep the English names among yours.
KEYWORDS = Message("Yaniv, Dhumbal, Jhyap, cards")
ABOUT_BROWSER = Message("Play against bots in your browser, with a screen reader")
