"""Battle: knock out the other players' characters."""

from cardwright.engine import GameSpec
from cardwright.games.battle import requirements, rulebook, sentences
from cardwright.games.battle.balance_data import balance_data
from cardwright.games.battle.bots import casual, expert
from cardwright.games.battle.game import Battle
from cardwright.games.battle.options import PRESETS, BattleOptions
from cardwright.games.battle.types import BattleEvent, BattleMove, Drew, Got, Lost, Refilled, SatOut
from cardwright.messages import tr, trn

BATTLE = GameSpec(
    id="battle",
    title=tr("Battle"),
    about=tr("Attack, heal and play special cards. The last player with a character standing wins."),
    revision=1,
    seats=range(2, 7),
    score="hit point",
    score_text=lambda score: trn("{count} hit point", "{count} hit points", score),
    seconds_per_move=10,
    options=BattleOptions,
    presets=PRESETS,
    game=Battle,
    moves=BattleMove,
    events=BattleEvent,
    casual=casual,
    expert=expert,
    refusal=requirements.refusal,
    notices=requirements.notices,
    explain=rulebook.explain,
    tell_event=sentences.tell_event,
    name_move=sentences.name_move,
    routine_events=(Drew, Got, Lost, Refilled, SatOut),
    unplayable=rulebook.unplayable,
    balance_data=balance_data,
    battle_deck=True,
)
