"""What a sentence about a game may name, and the sentences of the events that all games share."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from cardwright.deck import CardId, Deck
from cardwright.engine.game import Seat
from cardwright.engine.opening import Sign, SignChosen, SignsShown
from cardwright.engine.steps import CommonEvent, Dealer, GameOver, Stakes
from cardwright.messages import Text, joined, listing, tr, trc, trn

SIGN_LABELS: dict[Sign, Text] = {
    "rock": tr("Rock"),
    "paper": trc("a hand sign", "Paper"),
    "scissors": tr("Scissors"),
}
_SIGNS: dict[Sign, Text] = {
    "rock": tr("rock"),
    "paper": trc("a hand sign", "paper"),
    "scissors": tr("scissors"),
}
_ENDINGS = {
    "round-limit": tr("The round limit is reached, so the best score wins."),
    "ended-early": tr("The game is ended on the score."),
    "stalemate": tr("It is a stalemate, so the best score wins."),
}


@dataclass(frozen=True, slots=True)
class Narrator:
    """Who and what a sentence may name, and who reads it."""

    deck: Deck
    names: Sequence[str]
    reader: Seat | None = None

    def about(self, seat: Seat, for_reader: Text, for_others: Text) -> Text:
        """The first sentence if this is the reader's own seat, else the second."""
        return for_reader if seat == self.reader else for_others

    def others(self, seats: Iterable[Seat]) -> Text:
        """The names of these players, without the reader."""
        return listing([self.names[seat] for seat in seats if seat != self.reader])

    def card(self, card: CardId) -> str:
        return self.deck.card[card].name

    def cards(self, cards: Iterable[CardId | None]) -> Text | str:
        names = [self.deck.card[card].name for card in cards if card]
        return names[0] if len(names) == 1 else listing(names)


def tell_common(event: CommonEvent, narrator: Narrator) -> Text:
    names, about = narrator.names, narrator.about
    match event:
        case Stakes(stakes):
            return tell_stakes(stakes)
        case SignChosen(seat):
            return about(
                seat, tr("You have chosen a sign."), tr("{player} has chosen a sign.", player=names[seat])
            )
        case SignsShown():
            return _tell_signs(event, narrator)
        case Dealer(seat):
            return about(seat, tr("You deal."), tr("{player} deals.", player=names[seat]))
        case GameOver():
            losses = [*_tell_losers(event, narrator), tell_stakes(event.stakes)] if event.stakes else []
            return joined([_ENDINGS.get(event.reason), _tell_winners(event.winners, narrator), *losses])


def tell_stakes(stakes: str) -> Text:
    sentence = stakes if stakes.endswith((".", "!", "?")) else f"{stakes}."
    return tr("The stakes: {stakes}", stakes=sentence)


def _tell_signs(event: SignsShown, narrator: Narrator) -> Text:
    thrown = {seat: _SIGNS[sign] for seat, sign in enumerate(event.signs) if sign}
    shown = [
        narrator.about(
            seat,
            tr("You show {sign}.", sign=sign),
            tr("{player} shows {sign}.", player=narrator.names[seat], sign=sign),
        )
        for seat, sign in thrown.items()
    ]
    beaten = [seat for seat in thrown if seat not in event.left]
    results = [tr("You drop out.")] if narrator.reader in beaten else []
    if count := len(beaten) - len(results):
        results.append(
            trn("{players} drops out.", "{players} drop out.", count, players=narrator.others(beaten))
        )
    return joined([*shown, *(results or [tr("Nobody drops out.")])])


def _tell_winners(winners: Sequence[Seat], narrator: Narrator) -> Text:
    others = narrator.others(winners)
    if len(winners) == 1:
        return narrator.about(winners[0], tr("You win."), tr("{player} wins.", player=others))
    if narrator.reader in winners:
        return tr("You share the win with {players}.", players=others)
    return tr("{players} share the win.", players=others)


def _tell_losers(end: GameOver, narrator: Narrator) -> list[Text]:
    losers = [seat for seat in range(len(end.scores)) if seat not in end.winners]
    told = [tr("You lose.")] if narrator.reader in losers else []
    if count := len(losers) - len(told):
        told.append(trn("{players} loses.", "{players} lose.", count, players=narrator.others(losers)))
    return told
