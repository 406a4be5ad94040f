"""What is said of each of the cast, and what they say. A line must be true under any rules."""

from typing import NamedTuple

from game.match.remarks import Occasion, Remark
from game.text.language import _, pgettext


class Habit(NamedTuple):
    title: str
    sentence: str


HABITS = {
    "asha": Habit(
        # Translators: of Asha.
        _("Gives nothing away"),
        # Translators: of Asha.
        _("Remembers what the next player took, and tries not to throw them a match for it."),
    ),
    "bikram": Habit(
        # Translators: of Bikram.
        _("Travels light"),
        # Translators: of Bikram.
        _("Throws a pair or a set at the first chance, to be rid of cards."),
    ),
    "dolma": Habit(
        # Translators: of Dolma.
        _("Trusts the stock"),
        # Translators: of Dolma.
        _("Would sooner draw blind than take what somebody has thrown."),
    ),
    "eitan": Habit(
        # Translators: of Eitan.
        _("Answers back"),
        # Translators: of Eitan.
        _("Answers a throw in the same suit, and calls at the first chance."),
    ),
    "mira": Habit(
        # Translators: of Mira.
        _("Lies in wait"),
        # Translators: of Mira.
        _("Seldom calls on the limit. She goes lower, and waits to catch you."),
    ),
    "noa": Habit(
        # Translators: of Noa.
        _("Collects runs"),
        # Translators: of Noa.
        _("Holds on to neighbours in a suit, and throws more runs than anybody."),
    ),
    "pasang": Habit(
        # Translators: of Pasang.
        _("Believes in luck"),
        # Translators: of Pasang.
        _("Keeps red cards for luck, throws black ones, and hunts the bonus."),
    ),
    "tashi": Habit(
        # Translators: of Tashi.
        _("Picks things up"),
        # Translators: of Tashi.
        _("Takes from the pile whenever he can, so watch what he holds."),
    ),
}

# Each line fits a small bubble, so keep it short. Asha is motherly and thrifty, Bikram blunt and
# hearty, Dolma calm and fond of proverbs, Eitan impatient, Mira cool and dry, Noa theatrical,
# Pasang old and superstitious, and Tashi an excitable boy.
_LINES = {
    "asha": {
        Occasion.HELLO: [pgettext("Asha says", "Sit, dear. Expect no gifts from me.")],
        Occasion.OUT: [pgettext("Asha says", "That is all from me. Mind your throws.")],
        Occasion.CATCHES: [
            pgettext("Asha says", "I was watching, dear. I always am."),
            pgettext("Asha says", "Too soon, dear. Much too soon."),
        ],
        Occasion.CAUGHT: [
            pgettext("Asha says", "Now, how did I miss that?"),
            pgettext("Asha says", "I shall remember this one."),
        ],
        Occasion.BONUS: [
            pgettext("Asha says", "Waste nothing, I always say."),
            pgettext("Asha says", "A little saved is a little earned."),
        ],
        Occasion.HEAVY: [
            pgettext("Asha says", "I held on to far too much."),
            pgettext("Asha says", "What a cupboard full!"),
        ],
        Occasion.CALLS: [
            pgettext("Asha says", "Neat and tidy."),
            pgettext("Asha says", "There. All put away."),
        ],
        Occasion.WINS: [
            pgettext("Asha says", "Give nothing away, and it all comes to you."),
            pgettext("Asha says", "Thank you, dears. Who wants tea?"),
        ],
    },
    "bikram": {
        Occasion.HELLO: [pgettext("Bikram says", "Light pack, long road. Deal!")],
        Occasion.OUT: [pgettext("Bikram says", "End of the road for me.")],
        Occasion.CATCHES: [
            pgettext("Bikram says", "Ran you down!"),
            pgettext("Bikram says", "Out of my way!"),
        ],
        Occasion.CAUGHT: [
            pgettext("Bikram says", "Oof. Straight into a wall."),
            pgettext("Bikram says", "Who put that there?"),
        ],
        Occasion.BONUS: [
            pgettext("Bikram says", "A short cut! I’ll take it."),
            pgettext("Bikram says", "That lightens the load."),
        ],
        Occasion.HEAVY: [
            pgettext("Bikram says", "Who packed all these rocks?"),
            pgettext("Bikram says", "Too heavy to climb with."),
        ],
        Occasion.CALLS: [
            pgettext("Bikram says", "First to the top."),
            pgettext("Bikram says", "Keep up, back there!"),
        ],
        Occasion.WINS: [
            pgettext("Bikram says", "The summit! What a view."),
            pgettext("Bikram says", "Travel light, arrive first."),
        ],
    },
    "dolma": {
        Occasion.HELLO: [pgettext("Dolma says", "Let us see what the stock sends.")],
        Occasion.OUT: [pgettext("Dolma says", "All things end. This too.")],
        Occasion.CATCHES: [
            pgettext("Dolma says", "The night has eyes."),
            pgettext("Dolma says", "Haste meets stillness."),
        ],
        Occasion.CAUGHT: [
            pgettext("Dolma says", "So the wind turns."),
            pgettext("Dolma says", "A lesson. I am grateful. Nearly."),
        ],
        Occasion.BONUS: [
            pgettext("Dolma says", "What is carried can be put down."),
            pgettext("Dolma says", "The wheel turns my way."),
        ],
        Occasion.HEAVY: [
            pgettext("Dolma says", "Much to let go of."),
            pgettext("Dolma says", "A full hand, an empty hope."),
        ],
        Occasion.CALLS: [
            pgettext("Dolma says", "It was time."),
            pgettext("Dolma says", "The fruit was ripe."),
        ],
        Occasion.WINS: [
            pgettext("Dolma says", "I asked for little, and it came."),
            pgettext("Dolma says", "The cards knew. I only listened."),
        ],
    },
    "eitan": {
        Occasion.HELLO: [pgettext("Eitan says", "Yalla, deal already!")],
        Occasion.OUT: [pgettext("Eitan says", "Out? I was just warming up!")],
        Occasion.CATCHES: [
            pgettext("Eitan says", "Ha! Not so fast!"),
            pgettext("Eitan says", "That’s my trick, you know!"),
        ],
        Occasion.CAUGHT: [
            pgettext("Eitan says", "Worth it. I’d do it again!"),
            pgettext("Eitan says", "What? No way!"),
        ],
        Occasion.BONUS: [
            pgettext("Eitan says", "I meant to do that!"),
            pgettext("Eitan says", "Points off? Yes, please!"),
        ],
        Occasion.HEAVY: [
            pgettext("Eitan says", "Hey, I wasn’t ready!"),
            pgettext("Eitan says", "Don’t look. Next round!"),
        ],
        Occasion.CALLS: [
            pgettext("Eitan says", "Why wait?"),
            pgettext("Eitan says", "Done! Who’s dealing?"),
        ],
        Occasion.WINS: [
            pgettext("Eitan says", "Champion! Again, right now!"),
            pgettext("Eitan says", "Fast hands win. Told you!"),
        ],
    },
    "mira": {
        Occasion.HELLO: [pgettext("Mira says", "Don’t mind me. Do call.")],
        Occasion.OUT: [pgettext("Mira says", "Well hunted. This time.")],
        Occasion.CATCHES: [
            pgettext("Mira says", "There you are."),
            pgettext("Mira says", "I did hope you would call."),
        ],
        Occasion.CAUGHT: [
            pgettext("Mira says", "Hm. The hunter, hunted."),
            pgettext("Mira says", "We will not speak of this."),
        ],
        Occasion.BONUS: [
            pgettext("Mira says", "Not a footprint left."),
            pgettext("Mira says", "Softly does it."),
        ],
        Occasion.HEAVY: [
            pgettext("Mira says", "I have had lighter days."),
            pgettext("Mira says", "An awkward landing."),
        ],
        Occasion.CALLS: [
            pgettext("Mira says", "Now seemed a good moment."),
            pgettext("Mira says", "You never heard me coming."),
        ],
        Occasion.WINS: [
            pgettext("Mira says", "Patience. It is only ever patience."),
            pgettext("Mira says", "A lovely hunt. Thank you all."),
        ],
    },
    "noa": {
        Occasion.HELLO: [pgettext("Noa says", "Let’s make something beautiful!")],
        Occasion.OUT: [pgettext("Noa says", "And so she leaves the stage.")],
        Occasion.CATCHES: [
            pgettext("Noa says", "Ta-da! Surprise ending!"),
            pgettext("Noa says", "Oh, I love a twist!"),
        ],
        Occasion.CAUGHT: [
            pgettext("Noa says", "That was not in the script!"),
            pgettext("Noa says", "Tragic. Simply tragic."),
        ],
        Occasion.BONUS: [
            pgettext("Noa says", "Right on the note!"),
            pgettext("Noa says", "Now that is composition."),
        ],
        Occasion.HEAVY: [
            pgettext("Noa says", "My masterpiece, unfinished!"),
            pgettext("Noa says", "Nobody understands my art."),
        ],
        Occasion.CALLS: [
            pgettext("Noa says", "And… curtain!"),
            pgettext("Noa says", "Hold your applause."),
        ],
        Occasion.WINS: [
            pgettext("Noa says", "Thank you, thank you! No flowers."),
            pgettext("Noa says", "Everything in its place. Bravo, me!"),
        ],
    },
    "pasang": {
        Occasion.HELLO: [pgettext("Pasang says", "Red cards, be kind to old Pasang.")],
        Occasion.OUT: [pgettext("Pasang says", "The luck has gone down the valley.")],
        Occasion.CATCHES: [
            pgettext("Pasang says", "Ho! The mountain smiles on me."),
            pgettext("Pasang says", "My knee said you would call."),
        ],
        Occasion.CAUGHT: [
            pgettext("Pasang says", "I should have touched wood."),
            pgettext("Pasang says", "A bad omen. I saw it, too."),
        ],
        Occasion.BONUS: [
            pgettext("Pasang says", "My lucky number!"),
            pgettext("Pasang says", "Right on it! Ring the bell!"),
        ],
        Occasion.HEAVY: [
            pgettext("Pasang says", "Even a yak would refuse this load."),
            pgettext("Pasang says", "The stars are against me."),
        ],
        Occasion.CALLS: [
            pgettext("Pasang says", "A lucky day, I felt it."),
            pgettext("Pasang says", "The signs were good."),
        ],
        Occasion.WINS: [
            pgettext("Pasang says", "Luck? Of course it was luck. My luck!"),
            pgettext("Pasang says", "I will hang a new flag for this."),
        ],
    },
    "tashi": {
        Occasion.HELLO: [pgettext("Tashi says", "Anything you don’t want, I’ll have!")],
        Occasion.OUT: [pgettext("Tashi says", "Aw. Can I stay and watch?")],
        Occasion.CATCHES: [
            pgettext("Tashi says", "Got you! Got you!"),
            pgettext("Tashi says", "Ooh, look what I found!"),
        ],
        Occasion.CAUGHT: [
            pgettext("Tashi says", "Oops. Can I take that back?"),
            pgettext("Tashi says", "But they were such nice cards!"),
        ],
        Occasion.BONUS: [
            pgettext("Tashi says", "A present! For me?"),
            pgettext("Tashi says", "Ooh, shiny!"),
        ],
        Occasion.HEAVY: [
            pgettext("Tashi says", "I may have collected too much."),
            pgettext("Tashi says", "But I liked them all!"),
        ],
        Occasion.CALLS: [
            pgettext("Tashi says", "Is that it? I did it!"),
            pgettext("Tashi says", "Small hand, big smile!"),
        ],
        Occasion.WINS: [
            pgettext("Tashi says", "I won! Can I keep the cards?"),
            pgettext("Tashi says", "Best day ever! Momos for all!"),
        ],
    },
}


def said(remark: Remark) -> str:
    return _LINES[remark.character][remark.occasion][remark.line]
