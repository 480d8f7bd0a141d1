"""Hands: trumps with a hand of cards to choose from, played in tricks."""

from collections.abc import Sequence

from cardwright.engine import BalanceData, Event, GameSpec
from cardwright.games.hands import requirements, sentences
from cardwright.games.hands.bots import CasualBot, ExpertBot
from cardwright.games.hands.game import Hands
from cardwright.games.hands.options import PRESETS, HandsOptions
from cardwright.games.hands.types import Drew, HandsEvent, HandsMove, Received, SitsOut, Tied, Won
from cardwright.messages import tr, trn


def balance_data(events: Sequence[Event], seats: int) -> BalanceData:
    received = [event.cards for event in events if isinstance(event, Received)]
    tricks = [(event.stat, isinstance(event, Tied)) for event in events if isinstance(event, Won | Tied)]
    return BalanceData(received[:seats], tricks)


HANDS = GameSpec(
    id="hands",
    title=tr("Hands"),
    about=tr("Lead a card and a stat from your hand, or answer the lead. Win the most cards in tricks."),
    revision=1,
    seats=range(2, 7),
    score="card",
    score_text=lambda score: trn("{count} card", "{count} cards", score),
    seconds_per_move=12,
    options=HandsOptions,
    presets=PRESETS,
    game=Hands,
    moves=HandsMove,
    events=HandsEvent,
    casual=CasualBot,
    expert=ExpertBot,
    refusal=requirements.refusal,
    notices=requirements.notices,
    explain=sentences.explain,
    tell_event=sentences.tell_event,
    name_move=sentences.name_move,
    routine_events=(Received, Drew, SitsOut),
    unplayable=sentences.unplayable,
    balance_data=balance_data,
)
