"""Trumps: pick a stat, and the best card takes the round."""

from collections.abc import Sequence

from cardwright.deck import CardId
from cardwright.engine import BalanceData, Event, GameSpec
from cardwright.games.trumps import requirements, sentences
from cardwright.games.trumps.bots import CasualBot, ExpertBot
from cardwright.games.trumps.game import Trumps
from cardwright.games.trumps.options import PRESETS, TrumpsOptions
from cardwright.games.trumps.types import Pick, StreakShuffle, Tied, TrumpsEvent, Won
from cardwright.messages import tr, trn


def balance_data(events: Sequence[Event], seats: int) -> BalanceData:
    reveals = [event for event in events if isinstance(event, (Won, Tied))]
    # Whoever first shows a card was dealt it. Read backwards, so that the first showing stands.
    holders = {card: seat for reveal in reversed(reveals) for seat, card in enumerate(reveal.cards) if card}
    dealt: list[list[CardId]] = [[] for _ in range(seats)]
    for card, seat in holders.items():
        dealt[seat].append(card)
    picks = [(reveal.stat, isinstance(reveal, Tied)) for reveal in reveals]
    return BalanceData(dealt, picks, [reveal.picker for reveal in reveals])


TRUMPS = GameSpec(
    id="trumps",
    title=tr("Trumps"),
    about=tr("Pick a stat on your top card. The best value takes the round; take every card to win."),
    revision=1,
    seats=range(2, 7),
    score="card",
    score_text=lambda score: trn("{count} card", "{count} cards", score),
    seconds_per_move=10,
    options=TrumpsOptions,
    presets=PRESETS,
    game=Trumps,
    moves=Pick,
    events=TrumpsEvent,
    casual=CasualBot,
    expert=ExpertBot,
    refusal=requirements.refusal,
    notices=requirements.notices,
    explain=sentences.explain,
    tell_event=sentences.tell_event,
    name_move=sentences.name_move,
    routine_events=(StreakShuffle,),
    balance_data=balance_data,
)
