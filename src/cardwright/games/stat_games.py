"""What trumps and hands share: the deal, who picks next, winning streaks, and the words for a result."""

from collections.abc import Sequence

from cardwright.deck import CardId, Deck
from cardwright.engine import Chance, Narrator, Seat
from cardwright.engine.options import choice, switch
from cardwright.messages import Fix, Problem, SettingPath, Text, tr, trn


def even_deal_option() -> bool:
    return switch(
        tr("Daddy Shuffle"), tr("The deal gives each player a similar mix of strong and weak cards.")
    )


def deal(
    deck: Deck, order: Sequence[Seat], each: int | None, chance: Chance, *, even: bool
) -> tuple[list[list[CardId]], list[CardId]]:
    """Each seat's cards, and those left over. `order` is who gets a card first; `each` None deals all."""
    seats = len(order)
    cards = chance.shuffled(deck.card)
    count = len(cards) if each is None else each * seats
    dealt, rest = cards[:count], cards[count:]
    if even:
        # Each player gets one card of the strongest few, one of the next few, and so on.
        dealt.sort(key=deck.ranking.strength.__getitem__, reverse=True)
        bands = [dealt[start : start + seats] for start in range(0, count, seats)]
        dealt = [card for band in bands for card in chance.shuffled(band)]
    piles = [dealt[order.index(seat) :: seats] for seat in range(seats)]
    return [chance.shuffled(pile) for pile in piles] if even else piles, rest


def explain_even_deal() -> Text:
    return tr("Give everyone a similar mix of strong and weak cards.")


def deal_refusal(
    deck: Deck, seats: int, each: int | None, rule: SettingPath, rule_name: Text
) -> Problem | None:
    """Why the deal cannot be made. `rule` is the one that sets `each`."""
    cards = len(deck.cards)
    if not deck.shown_stats:
        message = tr("{deck} has no stats to compare.", deck=deck.title)
        return Problem("no-stats", message, Fix(tr("Add a column of numbers.")))
    if cards < seats:
        message = trn(
            "{deck} has {count} card, too few for {players} players.",
            "{deck} has {count} cards, too few for {players} players.",
            cards,
            deck=deck.title,
            players=seats,
        )
        return Problem("too-few-cards", message, Fix(tr("Add cards.")))
    if each and each * seats > cards:
        message = trn(
            "{deck} has {count} card, too few to deal {each} each to {players} players.",
            "{deck} has {count} cards, too few to deal {each} each to {players} players.",
            cards,
            deck=deck.title,
            each=each,
            players=seats,
        )
        advice = tr('Set "{rule}" to {most} or less.', rule=rule_name, most=cards // seats)
        return Problem("deal-too-large", message, Fix(advice, setting=rule, values=(cards // seats,)))
    return None


STREAK = 5


def picker_option() -> str:
    return choice(
        tr("Who picks next"),
        tr("The winner of a round, or each player in turn after every decided round."),
        {"winner": tr("The winner"), "rotate": tr("Each in turn")},
    )


class Streak:
    """Counts one player's decided rounds in a row. A tie is not reported to it."""

    def __init__(self, complete: int = STREAK) -> None:
        self.complete = complete
        self.seat: Seat | None = None
        self.length = 0

    def completed_by(self, winner: Seat) -> bool:
        """Count a win, and say whether it completes the streak, after which the count restarts."""
        self.length = (self.length + 1 if winner == self.seat else 1) % self.complete
        self.seat = winner
        return self.length == 0


def tell_taken(winner: Seat, count: int, narrator: Narrator) -> Text:
    if winner == narrator.reader:
        return trn("You take {count} card.", "You take {count} cards.", count)
    return trn(
        "{player} takes {count} card.", "{player} takes {count} cards.", count, player=narrator.names[winner]
    )


def tell_middle(count: int) -> Text:
    return trn("The middle holds {count} card.", "The middle holds {count} cards.", count)
