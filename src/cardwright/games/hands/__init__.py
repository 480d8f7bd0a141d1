"""Hands: trumps with a hand of cards to choose from, played in tricks."""

from cardwright.engine import GameSpec
from cardwright.games.hands import requirements, sentences
from cardwright.games.hands.casual import CasualBot
from cardwright.games.hands.digest import digest
from cardwright.games.hands.expert import ExpertBot
from cardwright.games.hands.game import Hands
from cardwright.games.hands.options import PRESETS, HandsOptions
from cardwright.games.hands.types import Drew, HandsEvent, HandsMove, Received, SitsOut
from cardwright.messages import tr, trn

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
    digest=digest,
)
