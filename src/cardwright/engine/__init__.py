"""What all games share: their protocol, options, chance, the match and its record. No I/O."""

from cardwright.engine.autoplay import SeatedBot, play_out
from cardwright.engine.bot import Bot, BotMaker, Briefing, RandomBot
from cardwright.engine.chance import Chance
from cardwright.engine.errors import (
    DivergedError,
    GameOverError,
    MoveError,
    OutOfTurnError,
    RecordError,
    RuleError,
    StaleMoveError,
)
from cardwright.engine.game import Event, Game, Move, Outcome, Seat, View, best_score_wins, turn_orders
from cardwright.engine.match import Match
from cardwright.engine.narrator import Narrator
from cardwright.engine.options import Option, Options
from cardwright.engine.record import Player, Record
from cardwright.engine.rules import Rules
from cardwright.engine.spec import BalanceData, GameSpec, Paragraph, Preset
from cardwright.engine.steps import Step, seen_by

__all__ = [
    "BalanceData",
    "Bot",
    "BotMaker",
    "Briefing",
    "Chance",
    "DivergedError",
    "Event",
    "Game",
    "GameOverError",
    "GameSpec",
    "Match",
    "Move",
    "MoveError",
    "Narrator",
    "Option",
    "Options",
    "OutOfTurnError",
    "Outcome",
    "Paragraph",
    "Player",
    "Preset",
    "RandomBot",
    "Record",
    "RecordError",
    "RuleError",
    "Rules",
    "Seat",
    "SeatedBot",
    "StaleMoveError",
    "Step",
    "View",
    "best_score_wins",
    "play_out",
    "seen_by",
    "turn_orders",
]
