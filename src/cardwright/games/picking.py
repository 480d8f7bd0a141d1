"""What trumps and hands share: who picks next, winning streaks, and the words for a result."""

from cardwright.engine import Narrator, Seat
from cardwright.engine.options import choice
from cardwright.messages import (
    Text,
    tr,
    trn,
)

STREAK = 5


def picker_option() -> str:
    return choice(
        tr("Who picks next"),
        tr("The winner of a round, or each player in turn after every decided round."),
        {"winner": tr("The winner"), "rotate": tr("Each in turn")},
    )


class Streak:
    """Counts one player's decided rounds in a row. A tie is not reported to it."""

    def __init__(self) -> None:
        self.seat: Seat | None = None
        self.length = 0

    def completed_by(self, winner: Seat) -> bool:
        """Count a win, and say whether it makes five, after which the count restarts."""
        self.length = (self.length + 1 if winner == self.seat else 1) % STREAK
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
