"""The figures of a balance report, as plain data. docs/balance.md defines each."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from cardwright.balance.estimates import Estimate
from cardwright.deck import RuleValue

PRESENT_RULES = "the present rules"


@dataclass(frozen=True, slots=True)
class Sample:
    """The series that a group of figures came from."""

    bots: tuple[str, ...]
    seed: int
    games: int

    def __str__(self) -> str:
        seated = [bot if count == 1 else f"{count} {bot}" for bot, count in Counter(self.bots).items()]
        bots = " against ".join(seated) if seated[1:] else f"{seated[0]} bots"
        return f"{self.games:,} games, {bots}, seed {self.seed}"


@dataclass(frozen=True, slots=True)
class Spread:
    p10: Estimate
    median: Estimate
    p90: Estimate


@dataclass(frozen=True, slots=True)
class PlayFigures:
    source: Sample
    rounds: Spread
    minutes: Spread
    lengths: tuple[tuple[float, int], ...]
    """The whole distribution: a length in minutes, and how many games had it."""
    ended: dict[str, Estimate]
    unfinished: Estimate
    """Games that hit the round limit or stalled."""
    wins_by_place: tuple[Estimate, ...]
    """The starter first."""
    ties: Estimate | None
    lead_changes: Estimate


@dataclass(frozen=True, slots=True)
class Skill:
    source: Sample
    expert_wins: Estimate


@dataclass(frozen=True, slots=True)
class Deal:
    source: Sample
    same_winner: Estimate
    """When other players play the same deal with other luck."""
    decides: Estimate
    """`same_winner`, from 0 at chance to 1 at always."""


@dataclass(frozen=True, slots=True)
class CardFigures:
    id: str
    name: str
    holder_wins: Estimate | None
    strength: float | None = None
    best_stat: str | None = None
    unbeatable: bool = False
    hopeless: bool = False
    kind: str | None = None
    """Of a battle card."""
    copies: int = 1


@dataclass(frozen=True, slots=True)
class StatFigures:
    key: str
    label: str
    picked: Estimate
    ties: Estimate | None
    """Of the rounds in which it was picked."""
    best_for: int
    equal_pairs: float
    blanks: int
    dead: bool
    alike: dict[str, float]
    """The stats that say the same thing, with their rank correlation."""


@dataclass(frozen=True, slots=True)
class Variant:
    """The deck under one set of house rules."""

    name: str
    rules: dict[str, RuleValue]
    """Those that differ from the game's defaults."""
    flags: str
    """How to ask for them on the command line."""
    play: PlayFigures
    skill: Skill


@dataclass(frozen=True, slots=True)
class Finding:
    kind: str
    severity: Literal["problem", "note"]
    text: str
    mend: str
    cards: tuple[str, ...] = ()
    stats: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Report:
    title: str
    game: str
    players: int
    rules: dict[str, RuleValue]
    seconds_per_move: float
    findings: tuple[Finding, ...]
    play: PlayFigures
    skill: Skill
    deal: Deal
    cards: tuple[CardFigures, ...]
    """Their simulated figures, and the stats', are from the games of `play`."""
    stats: tuple[StatFigures, ...]
    compared: tuple[Variant, ...] = ()
    wanted_minutes: float | None = None
    recommended: tuple[Variant, ...] = ()
    """The best first."""

    @property
    def fair_share(self) -> float:
        return 1 / self.players
