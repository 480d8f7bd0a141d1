"""Trumps: pick a stat, and the best card takes the round."""

from cardwright.engine import GameSpec
from cardwright.games.trumps import requirements, sentences
from cardwright.games.trumps.bots import CasualBot, ExpertBot
from cardwright.games.trumps.digest import digest
from cardwright.games.trumps.game import Trumps
from cardwright.games.trumps.options import PRESETS, TrumpsOptions
from cardwright.games.trumps.types import Pick, StreakShuffle, TrumpsEvent
from cardwright.messages import tr, trn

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
    digest=digest,
)
