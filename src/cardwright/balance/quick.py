"""How fair and lively a deck is, in a fifth of a second: for the studio's meter, `pick` and `tune`."""

from dataclasses import replace

from msgspec import Struct

from cardwright.balance import kernel
from cardwright.balance.analysis import affordable_games, holder_wins, play_figures
from cardwright.balance.estimates import Estimate
from cardwright.balance.faults import Fault, find_faults
from cardwright.balance.measures import PlayFigures
from cardwright.balance.series import Series
from cardwright.balance.simulation import observe
from cardwright.balance.workers import Workers
from cardwright.deck import CardId, Deck
from cardwright.engine import RuleError, Rules
from cardwright.games import choose_rules

PLAYERS = 2
MOST_ROUNDS = 400
"""Just past the length at which `limits.lasts_long` is sure."""
_MOST_GAMES, _FEWEST_GAMES, _CARDS_DEALT = 2000, 100, 50_000
_MOVES_IN_THE_ENGINE = 10_000


class QuickCheck(Struct, frozen=True):
    faults: tuple[Fault, ...]
    """Empty for a fair deck."""
    play: PlayFigures
    """Of trumps between two casual bots. A game that is cut short counts as `unfinished`."""
    holder_wins: dict[CardId, Estimate | None]
    cut_short: bool
    """Whether most games were stopped at MOST_ROUNDS, so that a typical one is longer than `play` says."""

    @property
    def fault_count(self) -> int:
        return sum(len(fault.cards) or 1 for fault in self.faults)


def cards_each(deck: Deck) -> int:
    """How many each of the two is dealt."""
    return int(judged_rules(deck).options.values()["deal_cards"] or len(deck.cards) // PLAYERS)


def judged_rules(deck: Deck) -> Rules:
    """Trumps, whatever game the deck prefers; by its own house rules, if two can play by those."""
    try:
        own = choose_rules(deck, "trumps")
        own.check(deck, PLAYERS)
    except RuleError:
        return choose_rules(None, "trumps")
    return own


def quick_check(deck: Deck) -> QuickCheck | None:
    """None for a deck with which two cannot play trumps. The same deck always gets the same answer."""
    if deck.is_battle or judged_rules(deck).refusal(deck, PLAYERS):
        return None
    return check(deck, seed=1)


def check(deck: Deck, seed: int, *, effort: int = 1, most_rounds: int = MOST_ROUNDS) -> QuickCheck:
    """`effort` multiplies the number of games."""
    rules = judged_rules(deck)
    options = replace(rules.options, round_limit=min(rules.options.round_limit, most_rounds))
    series = Series(deck, rules.spec.id, options, ("casual",) * PLAYERS, seed)
    games = effort * max(_FEWEST_GAMES, min(_MOST_GAMES, _CARDS_DEALT // len(deck.cards)))
    if not kernel.serves(series):
        games = affordable_games(series, games, effort * _MOVES_IN_THE_ENGINE)
    seen = observe(series, games, Workers(1))
    play, wins = play_figures(series, seen), {card.id: holder_wins(card, seen) for card in deck.cards}
    cut_short = options != rules.options and play.unfinished.value > 0.5
    return QuickCheck(find_faults(deck, play, {} if cut_short else wins), play, wins, cut_short)
