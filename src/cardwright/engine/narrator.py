"""Turning events into sentences: the grammar that all games share, and the events that they share."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardwright.deck import CardId, Deck
from cardwright.engine.game import Seat
from cardwright.engine.opening import SignChosen, SignsShown
from cardwright.engine.steps import CommonEvent, Dealer, GameOver, Stakes
from cardwright.english import listed

_IRREGULAR = {"are": "is", "have": "has", "do": "does", "go": "goes"}
_ENDINGS = {
    "round-limit": "The round limit is reached, so the best score wins. ",
    "ended-early": "The game is ended on the score. ",
    "stalemate": "It is a stalemate, so the best score wins. ",
}


@dataclass(frozen=True, slots=True)
class Narrator:
    """Who and what a sentence may name, and who reads it."""

    deck: Deck
    names: Sequence[str]
    reader: Seat | None = None

    def who(self, seat: Seat) -> str:
        """Inside a sentence: "you" or "Ann"."""
        return "you" if seat == self.reader else self.names[seat]

    def whose(self, seat: Seat) -> str:
        return "your" if seat == self.reader else f"{self.names[seat]}'s"

    def own(self, seat: Seat) -> str:
        """Of a sentence's subject: "your" or "their"."""
        return "your" if seat == self.reader else "their"

    def does(self, seat: Seat, verb: str) -> str:
        """To open a sentence: "You take" or "Ann takes"."""
        if seat == self.reader:
            return f"You {verb}"
        ending = "es" if verb.endswith(("s", "sh", "ch")) else "s"
        return f"{self.names[seat]} {_IRREGULAR.get(verb, verb + ending)}"

    def all_do(self, seats: Sequence[Seat], verb: str) -> str:
        """To open a sentence: "You and Ann share"."""
        if len(seats) == 1:
            return self.does(seats[0], verb)
        others = [self.names[seat] for seat in seats if seat != self.reader]
        return f"{listed(['You', *others] if self.reader in seats else others)} {verb}"

    def card(self, card: CardId) -> str:
        return self.deck.card[card].name


def tell_common(event: CommonEvent, narrator: Narrator) -> str:
    match event:
        case Stakes(stakes):
            return f"The stakes: {_closed(stakes)}"
        case SignChosen(seat):
            return f"{narrator.does(seat, 'have')} chosen a sign."
        case SignsShown(signs, left):
            thrown = [(seat, sign) for seat, sign in enumerate(signs) if sign]
            beaten = [seat for seat, _ in thrown if seat not in left]
            result = f"{narrator.all_do(beaten, 'drop')} out." if beaten else "Nobody drops out."
            return " ".join([*(f"{narrator.does(seat, 'show')} {sign}." for seat, sign in thrown), result])
        case Dealer(seat):
            return f"{narrator.does(seat, 'deal')}."
        case GameOver():
            return _tell_ending(event, narrator)


def _tell_ending(end: GameOver, narrator: Narrator) -> str:
    won = (
        f"{narrator.all_do(end.winners, 'share')} the win"
        if end.winners[1:]
        else narrator.all_do(end.winners, "win")
    )
    text = f"{_ENDINGS.get(end.reason, '')}{won}."
    if not end.stakes:
        return text
    losers = [seat for seat in range(len(end.scores)) if seat not in end.winners]
    lost = f" {narrator.all_do(losers, 'lose')}." if losers else ""
    return f"{text}{lost} The stakes: {_closed(end.stakes)}"


def _closed(text: str) -> str:
    return text if text.endswith((".", "!", "?")) else f"{text}."
