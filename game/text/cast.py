"""What is said of each of the cast, and what they say. A line must be true under any rules."""

from typing import NamedTuple

from game.match.remarks import Occasion, Remark
from game.text.language import Message, Text


class Trait(NamedTuple):
    title: Text
    sentence: Text


HABITS = {
    "asha": Trait(
        # Translators: of Asha.
        Message("Gives nothing away"),
        # Translators: of Asha.
        Message(
            "Remembers what the next player took, and avoids throwing cards that would help them."
        ),
    ),
    "bikram": Trait(
        # Translators: of Bikram.
        Message("Travels light"),
        # Translators: of Bikram.
        Message("Throws a pair or a set as soon as he can, to have fewer cards."),
    ),
    "dolma": Trait(
        # Translators: of Dolma.
        Message("Trusts the deck"),
        # Translators: of Dolma.
        Message("Would rather draw from the deck than take a card that somebody threw."),
    ),
    "eitan": Trait(
        # Translators: of Eitan.
        Message("Follows suit"),
        # Translators: of Eitan.
        Message(
            "Likes to throw the same suit as the player before him, and calls as soon as he can."
        ),
    ),
    "mira": Trait(
        # Translators: of Mira.
        Message("Lies in wait"),
        # Translators: of Mira.
        Message("Rarely calls as soon as she can. She lowers her hand and waits to catch you."),
    ),
    "noa": Trait(
        # Translators: of Noa.
        Message("Collects runs"),
        # Translators: of Noa.
        Message("Saves cards that might make a run, and throws more runs than anybody."),
    ),
    "pasang": Trait(
        # Translators: of Pasang.
        Message("Believes in luck"),
        # Translators: of Pasang.
        Message("Keeps red cards for luck, throws black ones, and chases the bonus."),
    ),
    "tashi": Trait(
        # Translators: of Tashi.
        Message("Picks things up"),
        # Translators: of Tashi.
        Message("Takes from the discard pile whenever he can, so keep track of what he has."),
    ),
}

# Each line fits a small bubble, so keep it short. Asha is motherly and thrifty, Bikram blunt and
# hearty, Dolma calm and fond of proverbs, Eitan impatient, Mira cool and dry, Noa theatrical,
# Pasang old and superstitious, and Tashi an excitable boy.
_LINES = {
    "asha": {
        Occasion.HELLO: [Message("Sit down, dear. I won’t go easy on you.", "Asha says")],
        Occasion.OUT: [
            Message("I’m done. Watch what you throw.", "Asha says"),
            Message("Well played. I held on as long as I could.", "Asha says"),
        ],
        Occasion.CATCHES: [
            Message("I was watching, dear. I always am.", "Asha says"),
            Message("Too soon, dear. Much too soon.", "Asha says"),
        ],
        Occasion.CAUGHT: [
            Message("Now, how did I miss that?", "Asha says"),
            Message("I shall remember this one.", "Asha says"),
        ],
        Occasion.BONUS: [
            Message("Waste nothing, I always say.", "Asha says"),
            Message("A penny saved is a penny earned.", "Asha says"),
        ],
        Occasion.HEAVY: [
            Message("I held on to far too much.", "Asha says"),
            Message("Goodness, what a lot of cards!", "Asha says"),
        ],
        Occasion.CALLS: [
            Message("Neat and tidy.", "Asha says"),
            Message("There. All put away.", "Asha says"),
        ],
        Occasion.WINS: [
            Message("Give nothing away, and it all comes to you.", "Asha says"),
            Message("Thank you, dears. Who wants tea?", "Asha says"),
        ],
    },
    "bikram": {
        Occasion.HELLO: [Message("Light pack, long road. Deal!", "Bikram says")],
        Occasion.OUT: [
            Message("End of the road for me.", "Bikram says"),
            Message("Time to pack my bag, then.", "Bikram says"),
        ],
        Occasion.CATCHES: [
            Message("Caught up with you!", "Bikram says"),
            Message("Out of my way!", "Bikram says"),
        ],
        Occasion.CAUGHT: [
            Message("Oof. Straight into a wall.", "Bikram says"),
            Message("Who put that there?", "Bikram says"),
        ],
        Occasion.BONUS: [
            Message("A short cut! I’ll take it.", "Bikram says"),
            Message("That lightens the load.", "Bikram says"),
        ],
        Occasion.HEAVY: [
            Message("Who packed all these rocks?", "Bikram says"),
            Message("I can’t climb with all this.", "Bikram says"),
        ],
        Occasion.CALLS: [
            Message("First to the top.", "Bikram says"),
            Message("Keep up, you lot!", "Bikram says"),
        ],
        Occasion.WINS: [
            Message("The summit! What a view.", "Bikram says"),
            Message("Travel light, arrive first.", "Bikram says"),
        ],
    },
    "dolma": {
        Occasion.HELLO: [Message("Let us see what the deck brings.", "Dolma says")],
        Occasion.OUT: [
            Message("All good things come to an end.", "Dolma says"),
            Message("I’ll make the tea instead.", "Dolma says"),
        ],
        Occasion.CATCHES: [
            Message("The night has eyes.", "Dolma says"),
            Message("Haste makes waste.", "Dolma says"),
        ],
        Occasion.CAUGHT: [
            Message("The wind has changed.", "Dolma says"),
            Message("A lesson. I am almost grateful.", "Dolma says"),
        ],
        Occasion.BONUS: [
            Message("Every burden can be put down.", "Dolma says"),
            Message("The wheel turns my way.", "Dolma says"),
        ],
        Occasion.HEAVY: [
            Message("I had much to let go of.", "Dolma says"),
            Message("A full hand, a heavy heart.", "Dolma says"),
        ],
        Occasion.CALLS: [
            Message("It was time.", "Dolma says"),
            Message("The fruit was ripe.", "Dolma says"),
        ],
        Occasion.WINS: [
            Message("I asked for little, and it came.", "Dolma says"),
            Message("The cards knew. I only listened.", "Dolma says"),
        ],
    },
    "eitan": {
        Occasion.HELLO: [Message("Yalla, deal already!", "Eitan says")],
        Occasion.OUT: [
            Message("Out? I was just warming up!", "Eitan says"),
            Message("Fine! But I want a rematch.", "Eitan says"),
        ],
        Occasion.CATCHES: [
            Message("Ha! Not so fast!", "Eitan says"),
            Message("That’s my trick, you know!", "Eitan says"),
        ],
        Occasion.CAUGHT: [
            Message("Worth it. I’d call again!", "Eitan says"),
            Message("What? No way!", "Eitan says"),
        ],
        Occasion.BONUS: [
            Message("I meant to do that!", "Eitan says"),
            Message("Points off? Yes, please!", "Eitan says"),
        ],
        Occasion.HEAVY: [
            Message("Hey, I wasn’t ready!", "Eitan says"),
            Message("Don’t look. Next round!", "Eitan says"),
        ],
        Occasion.CALLS: [
            Message("Why wait?", "Eitan says"),
            Message("Done! Who’s dealing?", "Eitan says"),
        ],
        Occasion.WINS: [
            Message("Champion! Again, right now!", "Eitan says"),
            Message("Fast hands win. Told you!", "Eitan says"),
        ],
    },
    "mira": {
        Occasion.HELLO: [Message("Don’t mind me. Go ahead and call.", "Mira says")],
        Occasion.OUT: [
            Message("You win. This time.", "Mira says"),
            Message("You got me. I will remember that.", "Mira says"),
        ],
        Occasion.CATCHES: [
            Message("There you are.", "Mira says"),
            Message("I did hope you would call.", "Mira says"),
        ],
        Occasion.CAUGHT: [
            Message("Hm. The hunter, hunted.", "Mira says"),
            Message("We will not speak of this.", "Mira says"),
        ],
        Occasion.BONUS: [
            Message("Gone without a trace.", "Mira says"),
            Message("Softly does it.", "Mira says"),
        ],
        Occasion.HEAVY: [
            Message("I have had better days.", "Mira says"),
            Message("Well, that was clumsy.", "Mira says"),
        ],
        Occasion.CALLS: [
            Message("Now seemed a good moment.", "Mira says"),
            Message("You never heard me coming.", "Mira says"),
        ],
        Occasion.WINS: [
            Message("Patience. That is all it takes.", "Mira says"),
            Message("A lovely hunt. Thank you all.", "Mira says"),
        ],
    },
    "noa": {
        Occasion.HELLO: [Message("Let’s make something beautiful!", "Noa says")],
        Occasion.OUT: [
            Message("And so she leaves the stage.", "Noa says"),
            Message("No encore for me tonight.", "Noa says"),
        ],
        Occasion.CATCHES: [
            Message("Ta-da! Surprise ending!", "Noa says"),
            Message("Oh, I love a twist!", "Noa says"),
        ],
        Occasion.CAUGHT: [
            Message("That was not in the script!", "Noa says"),
            Message("Tragic. Simply tragic.", "Noa says"),
        ],
        Occasion.BONUS: [
            Message("Hit the note perfectly!", "Noa says"),
            Message("Now that is art.", "Noa says"),
        ],
        Occasion.HEAVY: [
            Message("My masterpiece, unfinished!", "Noa says"),
            Message("Nobody understands my art.", "Noa says"),
        ],
        Occasion.CALLS: [
            Message("And… curtain!", "Noa says"),
            Message("Hold your applause.", "Noa says"),
        ],
        Occasion.WINS: [
            Message("Thank you, thank you! No flowers.", "Noa says"),
            Message("Everything in its place. Bravo, me!", "Noa says"),
        ],
    },
    "pasang": {
        Occasion.HELLO: [Message("Red cards, be kind to old Pasang.", "Pasang says")],
        Occasion.OUT: [
            Message("My luck has left the mountain.", "Pasang says"),
            Message("I should have kept the red ones.", "Pasang says"),
        ],
        Occasion.CATCHES: [
            Message("Ho! The mountain smiles on me.", "Pasang says"),
            Message("My old knee told me you would call.", "Pasang says"),
        ],
        Occasion.CAUGHT: [
            Message("I should have touched wood.", "Pasang says"),
            Message("A bad omen. I should have known.", "Pasang says"),
        ],
        Occasion.BONUS: [
            Message("My lucky number!", "Pasang says"),
            Message("Spot on! Ring the bell!", "Pasang says"),
        ],
        Occasion.HEAVY: [
            Message("Even a yak would refuse this load.", "Pasang says"),
            Message("The stars are against me.", "Pasang says"),
        ],
        Occasion.CALLS: [
            Message("I knew this was my lucky day.", "Pasang says"),
            Message("The signs were good.", "Pasang says"),
        ],
        Occasion.WINS: [
            Message("Luck? Of course it was luck. My luck!", "Pasang says"),
            Message("I will hang a prayer flag for this.", "Pasang says"),
        ],
    },
    "tashi": {
        Occasion.HELLO: [Message("I’ll take anything you don’t want!", "Tashi says")],
        Occasion.OUT: [
            Message("Aw. Can I stay and watch?", "Tashi says"),
            Message("Already? I nearly had a good hand!", "Tashi says"),
        ],
        Occasion.CATCHES: [
            Message("Got you! Got you!", "Tashi says"),
            Message("Ooh, look what I found!", "Tashi says"),
        ],
        Occasion.CAUGHT: [
            Message("Oops. Can I take that back?", "Tashi says"),
            Message("But they were such nice cards!", "Tashi says"),
        ],
        Occasion.BONUS: [
            Message("A present! For me?", "Tashi says"),
            Message("Ooh, shiny!", "Tashi says"),
        ],
        Occasion.HEAVY: [
            Message("I may have collected too much.", "Tashi says"),
            Message("But I liked them all!", "Tashi says"),
        ],
        Occasion.CALLS: [
            Message("Is that it? I did it!", "Tashi says"),
            Message("Small hand, big smile!", "Tashi says"),
        ],
        Occasion.WINS: [
            Message("I won! Can I keep the cards?", "Tashi says"),
            Message("Best day ever! Momos for all!", "Tashi says"),
        ],
    },
}


def said(remark: Remark) -> Text:
    return _LINES[remark.character][remark.occasion][remark.line]
