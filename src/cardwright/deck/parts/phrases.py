"""The targets of a power within its sentence, in each form that a language may need.

English has "an enemy" in both "heal an enemy" and "give an enemy a shield". German changes the case, and
French and Portuguese join a preposition to the article, so each form is its own phrase.
"""

from typing import Literal

from cardwright.messages import Text, trc, verbatim

Form = Literal["character", "to a character", "player", "from a player", "of a player", "with a player"]

PHRASES: dict[Form, dict[str, Text]] = {
    "character": {
        # Translators: As in "Heal an enemy by 3." One character of another player, which the player
        # chooses.
        "an enemy": trc("a character, as a direct object", "an enemy"),
        # Translators: As in "Heal the weakest enemy by 3." The one with the fewest hit points.
        "the weakest enemy": trc("a character, as a direct object", "the weakest enemy"),
        # Translators: As in "Heal a random enemy by 3."
        "a random enemy": trc("a character, as a direct object", "a random enemy"),
        # Translators: As in "Heal all enemies by 3."
        "all enemies": trc("a character, as a direct object", "all enemies"),
        # Translators: As in "Heal a friend by 3." One of the player's own characters.
        "a friend": trc("a character, as a direct object", "a friend"),
        # Translators: As in "Heal your weakest character by 3."
        "your weakest character": trc("a character, as a direct object", "your weakest character"),
        # Translators: As in "Heal all your characters by 3."
        "all friends": trc("a character, as a direct object", "all your characters"),
        # Translators: As in "Heal everyone by 3." All characters in play.
        "everyone": trc("a character, as a direct object", "everyone"),
        # Translators: As in "Heal this character by 3."
        "itself": trc("a character, as a direct object", "this character"),
    },
    "to a character": {
        # Translators: Dative, or with "à" or "a", as in "Give an enemy a shield."
        "an enemy": trc("a character, as an indirect object with its preposition", "an enemy"),
        # Translators: Dative, or with "à" or "a", as in "Give the weakest enemy a shield."
        "the weakest enemy": trc(
            "a character, as an indirect object with its preposition", "the weakest enemy"
        ),
        # Translators: Dative, or with "à" or "a", as in "Give a random enemy a shield."
        "a random enemy": trc("a character, as an indirect object with its preposition", "a random enemy"),
        # Translators: Dative, or with "à" or "a", as in "Give all enemies a shield."
        "all enemies": trc("a character, as an indirect object with its preposition", "all enemies"),
        # Translators: Dative, or with "à" or "a", as in "Give a friend a shield."
        "a friend": trc("a character, as an indirect object with its preposition", "a friend"),
        # Translators: Dative, or with "à" or "a", as in "Give your weakest character a shield."
        "your weakest character": trc(
            "a character, as an indirect object with its preposition", "your weakest character"
        ),
        # Translators: Dative, or with "à" or "a", as in "Give all your characters a shield."
        "all friends": trc("a character, as an indirect object with its preposition", "all your characters"),
        # Translators: Dative, or with "à" or "a", as in "Give everyone a shield."
        "everyone": trc("a character, as an indirect object with its preposition", "everyone"),
        # Translators: Dative, or with "à" or "a", as in "Give this character a shield."
        "itself": trc("a character, as an indirect object with its preposition", "this character"),
    },
    "player": {
        # Translators: As in "Stun an opponent for 1 turn." Another player, not a character.
        "an opponent": trc("a player, as a direct object", "an opponent"),
        # Translators: As in "Stun the next player for 1 turn."
        "the next player": trc("a player, as a direct object", "the next player"),
        # Translators: As in "Stun each opponent for 1 turn."
        "all opponents": trc("a player, as a direct object", "each opponent"),
        # Translators: As in "Stun everyone for 1 turn." Each player.
        "everyone": trc("a player, as a direct object", "everyone"),
        # Translators: As in "Stun any player for 1 turn." It may be oneself.
        "any player": trc("a player, as a direct object", "any player"),
    },
    "from a player": {
        # Translators: As in "Steal a card from an opponent." It may be a dative.
        "an opponent": trc("a player who is stolen from", "from an opponent"),
        # Translators: As in "Steal a card from the next player." It may be a dative.
        "the next player": trc("a player who is stolen from", "from the next player"),
        # Translators: As in "Steal a card from each opponent." It may be a dative.
        "all opponents": trc("a player who is stolen from", "from each opponent"),
    },
    "of a player": {
        # Translators: As in "Look at an opponent's hand." Include any "of".
        "an opponent": trc("a player who owns a hand", "an opponent's"),
        # Translators: As in "Look at the next player's hand." Include any "of".
        "the next player": trc("a player who owns a hand", "the next player's"),
        # Translators: As in "Look at each opponent's hand." Include any "of".
        "all opponents": trc("a player who owns a hand", "each opponent's"),
    },
    "with a player": {
        # Translators: As in "Swap hands with an opponent."
        "an opponent": trc("a player who swaps hands", "with an opponent"),
        # Translators: As in "Swap hands with the next player."
        "the next player": trc("a player who swaps hands", "with the next player"),
    },
}
"""By the target's name, or by whom it means in a power that acts by itself."""

_SUIT_TITLES = {
    "hearts": trc("a suit, as a name", "Hearts"),
    "diamonds": trc("a suit, as a name", "Diamonds"),
    "clubs": trc("a suit, as a name", "Clubs"),
    "spades": trc("a suit, as a name", "Spades"),
}


def suit_title(suit: str) -> Text:
    """A deck's own suits are the user's words."""
    return _SUIT_TITLES.get(suit) or verbatim(suit.capitalize())
