"""Pentadd: ask the others for cards, and lay down the most sets."""

from collections.abc import Sequence

from cardwright.engine import BalanceData, Event, GameSpec
from cardwright.games.pentadd import requirements, sentences
from cardwright.games.pentadd.bots import CasualBot, ExpertBot
from cardwright.games.pentadd.game import Pentadd
from cardwright.games.pentadd.options import PRESETS, PentaddOptions
from cardwright.games.pentadd.sets import is_coded
from cardwright.games.pentadd.types import Ask, PentaddEvent, Received
from cardwright.messages import tr, trn


def balance_data(events: Sequence[Event], seats: int) -> BalanceData:
    return BalanceData([event.cards for event in events if isinstance(event, Received)])


PENTADD = GameSpec(
    id="pentadd",
    title=tr("Pentadd"),
    about=tr(
        "Ask the others for the cards that you lack, and remember who has what. Lay the most sets to win."
    ),
    revision=1,
    seats=range(3, 7),
    score="set",
    score_text=lambda score: trn("{count} set", "{count} sets", score),
    seconds_per_move=7,
    options=PentaddOptions,
    presets=PRESETS,
    game=Pentadd,
    moves=Ask,
    events=PentaddEvent,
    casual=CasualBot,
    expert=ExpertBot,
    refusal=requirements.refusal,
    notices=requirements.notices,
    explain=sentences.explain,
    tell_event=sentences.tell_event,
    name_move=sentences.name_move,
    routine_events=(Received,),
    balance_data=balance_data,
    on_paper=is_coded,
)
