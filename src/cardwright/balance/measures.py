"""The figures of a balance report, as `balance --json` gives them. docs/balance.md defines each."""

from typing import Literal

from msgspec import Struct, field

from cardwright.balance.estimates import Estimate
from cardwright.deck import RuleValue
from cardwright.messages import Text, by_medium, tr, trn

PRESENT_RULES = by_medium(terminal=tr("the present rules"), page=tr("The present rules"))


class SampleSource(Struct, frozen=True):
    """The series that a group of figures came from."""

    bots: tuple[str, ...]
    seed: int
    games: int

    @property
    def text(self) -> Text:
        games, seed, bots = self.games, self.seed, len(self.bots)
        if "expert" not in self.bots:
            return trn(
                "{count:,} game, {bots} casual bots, seed {seed}",
                "{count:,} games, {bots} casual bots, seed {seed}",
                games,
                bots=bots,
                seed=seed,
            )
        if "casual" not in self.bots:
            return trn(
                "{count:,} game, {bots} expert bots, seed {seed}",
                "{count:,} games, {bots} expert bots, seed {seed}",
                games,
                bots=bots,
                seed=seed,
            )
        return trn(
            "{count:,} game, expert against casual, seed {seed}",
            "{count:,} games, expert against casual, seed {seed}",
            games,
            seed=seed,
        )


class Spread(Struct, frozen=True):
    p10: Estimate
    median: Estimate
    p90: Estimate


class PlayFigures(Struct, frozen=True):
    source: SampleSource
    rounds: Spread
    minutes: Spread
    lengths: tuple[tuple[float, int], ...]
    """The whole distribution: a length in minutes, and how many games had it."""
    ended: dict[str, Estimate]
    unfinished: Estimate
    """Games that hit the round limit or stalled."""
    wins_by_place: tuple[Estimate, ...]
    """In playing order, from the first player."""
    ties: Estimate | None
    lead_changes: Estimate
    shut_outs: Estimate | None = None
    """Games in which some player never gets to pick. None unless, as in trumps, only the picker chooses."""
    pick_changes: Estimate | None = None
    """The rounds after which another player picks. None as for `shut_outs`."""
    comebacks: Estimate | None = None
    """Games whose winner was once behind the leader by a third of the game's highest score."""


class SkillFigures(Struct, frozen=True):
    source: SampleSource
    expert_wins: Estimate


class DealFigures(Struct, frozen=True):
    source: SampleSource
    same_winner: Estimate
    """When other players play the same deal with other luck."""
    decides: Estimate
    """`same_winner`, from 0 at chance to 1 at always."""


class CardFigures(Struct, frozen=True):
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


class StatFigures(Struct, frozen=True):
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


class Variant(Struct, frozen=True):
    """The deck under one set of house rules."""

    name: Text
    rules: dict[str, RuleValue]
    """Those that differ from the game's defaults."""
    flags: str
    """How to ask for them on the command line."""
    play: PlayFigures
    skill: SkillFigures


class ExampleGame(Struct, frozen=True):
    """All that is needed to play it again."""

    seed: int
    number: int
    card: str | None = None
    """The one that the first player is sure to get. None in an ordinary deal."""


class CardChange(Struct, frozen=True):
    """New cells for a battle card, and how it did with them."""

    card: str
    amount: int | None
    effect: str
    numbers: tuple[tuple[int, int], ...]
    """Each as it was and as it would be. Empty if more than numbers would change."""
    holder_wins: Estimate
    games: int


class Finding(Struct, frozen=True):
    kind: str
    severity: Literal["problem", "note"]
    text: Text
    fix: Text = field(name="mend")
    cards: tuple[str, ...] = ()
    stats: tuple[str, ...] = ()
    example: ExampleGame | None = None
    change: CardChange | None = None
    rules: dict[str, RuleValue] | None = None
    """The house rules that its fix advises: all that would then differ from the game's defaults."""


class Report(Struct, frozen=True):
    title: str
    game: str
    players: int
    rules: dict[str, RuleValue]
    seconds_per_move: float
    findings: tuple[Finding, ...]
    play: PlayFigures
    skill: SkillFigures
    deal: DealFigures
    cards: tuple[CardFigures, ...]
    """Their simulated figures, and the stats', are from the games of `play`."""
    stats: tuple[StatFigures, ...]
    compared: tuple[Variant, ...] = ()
    wanted_minutes: float | None = None
    recommended: tuple[Variant, ...] = ()
    """The best first."""
    livelier: Variant | None = None
    """Where there are too many shut-outs: the rules that were found to help, such as `pass_after`."""

    @property
    def fair_share(self) -> float:
        return 1 / self.players

    @property
    def shown_findings(self) -> list[Finding]:
        """A person need not be told that an overpowered card also decides games."""
        told = {card for each in self.findings if each.kind == "overpowered" for card in each.cards}
        return [each for each in self.findings if each.kind != "deciding-card" or {*each.cards} - told]
