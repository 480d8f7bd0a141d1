"""Games of battle in which one player is sure to get a certain card, and what went wrong in each.

Few ordinary deals give anyone the card, so these measure it with far fewer games.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Any

from cardwright.balance.estimates import Estimate, share
from cardwright.balance.observations import UNFINISHED
from cardwright.balance.series import Series
from cardwright.deck import BattleRole, CardId, Deck
from cardwright.deck.parts import WHEN_ATTACKED
from cardwright.engine import Briefing, Chance, Event, Match, Move, SeatedBot, play_out, turn_orders
from cardwright.engine.bot import BotMaker
from cardwright.engine.chance import Item
from cardwright.games.battle.options import BattleOptions
from cardwright.games.battle.types import Fizzled, TakeHit, Triggered

HOLDER = 0
"""The seat that gets the card. The deal passes round, so it starts its share of the games."""
_REPEATS_IN_A_LOOP = 3


@dataclass(frozen=True, slots=True)
class HolderGame:
    card: CardId
    number: int
    won: float
    """The holder's part of the win."""
    moves: int
    stalled: bool
    faults: dict[str, tuple[CardId, ...]]
    """For `loop` and `shut-out`, if it had one: the cards that took part."""


@dataclass
class CardTrial:
    card: CardId
    games: list[HolderGame] = field(default_factory=list)
    rescued: int = 0
    """Games that the holder won, and lost when the same deal was played without using the card."""
    compared: int = 0

    @property
    def wins(self) -> Estimate:
        return share(sum(game.won for game in self.games), len(self.games))

    @property
    def stalls(self) -> Estimate:
        return share(sum(game.stalled for game in self.games), len(self.games))

    def play(self, series: Series, count: int) -> None:
        start = len(self.games)
        self.games += [play_holder_game(series, self.card, number) for number in range(start, start + count)]

    def compare(self, series: Series, enough: float) -> None:
        """Play the won games again with the card unused, until it has made the difference in enough."""
        for game in self.games[self.compared :]:
            if self.rescued > enough:
                return
            self.compared += 1
            if game.won:
                self.rescued += play_holder_game(series, self.card, game.number, unused=True).won < game.won


def role_of(deck: Deck, card: CardId) -> BattleRole:
    role = deck.card[card].battle
    assert role
    return role


def is_dealt(role: BattleRole) -> bool:
    """Whether it can start the game face up."""
    return role.kind == "character" and not role.evolves_from


def lineage(deck: Deck, card: CardId) -> list[CardId]:
    """The card, after the characters that it evolves from."""
    base = role_of(deck, card).evolves_from
    bases = (each for each in deck.cards if each.name == base and role_of(deck, each.id).kind == "character")
    found = next(bases, None)
    return [*lineage(deck, found.id), card] if found else [card]


def open_holder_game(
    series: Series, card: CardId, number: int, *, unused: bool = False
) -> tuple[Match, list[SeatedBot]]:
    """A character is dealt to the holder, and another card is their first. With `unused`, nobody plays it."""
    options, seats = series.options, len(series.bots)
    assert isinstance(options, BattleOptions)
    dealer, hand = number % seats, options.starting_hand
    place = (turn_orders(seats, options.direction)[dealer].index(HOLDER) - 1) % seats
    drawn = lineage(series.deck, card)
    face_up = {drawn.pop(0): place} if is_dealt(role_of(series.deck, drawn[0])) else {}
    in_pile = {each: place * hand + at if at < hand else at * seats + place for at, each in enumerate(drawn)}
    chance = _StackedChance(Random(f"holder luck {series.seed} {number}"), [face_up, in_pile])
    match = Match(series.deck, series.rules, seats, chance=chance, dealer=dealer)
    make: BotMaker = series.rules.spec.bots["casual"]
    if _has_action(role_of(series.deck, card), "again"):
        role = role_of(series.deck, card)
        make = partial(_EagerBot, {each.id for each in series.deck.cards if each.battle == role}, make)
    if unused:
        make = partial(_BotWithout, card, make)
    random = Random(f"holder whim {series.seed} {number}")
    return match, [SeatedBot(match, seat, make, random) for seat in range(seats)]


def play_holder_game(series: Series, card: CardId, number: int, *, unused: bool = False) -> HolderGame:
    match, bots = open_holder_game(series, card, number, unused=unused)
    play_out(match, bots)
    return result_of(match, card, number)


def result_of(match: Match, card: CardId, number: int) -> HolderGame:
    assert match.outcome
    winners = match.outcome.winners
    found = {"loop": _loop_cards(match), "shut-out": _shut_out_cards(match)}
    faults = {kind: cards for kind, cards in found.items() if cards}
    stalled = match.outcome.reason in UNFINISHED
    return HolderGame(card, number, (HOLDER in winners) / len(winners), match.seq, stalled, faults)


def _loop_cards(match: Match) -> tuple[CardId, ...]:
    """Those that kept a chain or a turn going until the rules cut it short."""
    for at, step in enumerate(match.steps):
        for event in step.events:
            if type(event) is not Fizzled:
                continue
            if event.limit == "again":
                # Each extra move may have had an attack to answer.
                turn = match.steps[max(0, at - 2 * event.most) : at + 1]
                return _with_action(match.deck, (told for each in turn for told in each.events), "again")
            counts = Counter(each.card for each in step.events if isinstance(each, Triggered))
            return tuple(card for card in counts if counts[card] >= _REPEATS_IN_A_LOOP)
    return ()


def _shut_out_cards(match: Match) -> tuple[CardId, ...]:
    """The powers that were used, if the game was won before any loser had a move of their own."""
    assert match.outcome
    winners, answers = match.outcome.winners, {card.id for card in match.deck.cards if _answers(card.battle)}
    for step in match.steps[1:]:
        answer = isinstance(step.move, TakeHit) or getattr(step.move, "card", None) in answers
        if step.seat not in winners and not answer:
            return ()
    if len(winners) == match.seats:
        return ()
    return _with_action(match.deck, match.events, "stun") or _with_action(match.deck, match.events)


def _answers(role: BattleRole | None) -> bool:
    return bool(role and role.powers and all(power.when == WHEN_ATTACKED for power in role.powers))


def _with_action(deck: Deck, events: Iterable[Event], action: str | None = None) -> tuple[CardId, ...]:
    """The cards of these events that have this action, or any."""
    named = dict.fromkeys(card for event in events if (card := getattr(event, "card", None)))
    return tuple(card for card in named if _has_action(role_of(deck, card), action))


def _has_action(role: BattleRole, action: str | None) -> bool:
    return any(action in (step.action, None) for power in role.powers for step in power.steps)


class _StackedChance(Chance):
    """In each of the first shuffles, some cards go to given places. The record has the order that results."""

    def __init__(self, random: Random, places: Sequence[Mapping[Any, int]]) -> None:
        super().__init__(random)
        self._places = list(places)

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        order = super().shuffled(items)
        if self._places:
            for card, place in self._places.pop(0).items():
                was, now = order.index(card), min(place, len(order) - 1)
                order[was], order[now] = order[now], order[was]
            self.used = (*self.used[:-1], tuple(order))
        return order


class _EagerBot:
    """Plays the cards that give another move before any other, as a child in search of a loop would."""

    def __init__(self, cards: set[CardId], make: BotMaker, briefing: Briefing[Any]) -> None:
        self._cards, self._bot = cards, make(briefing)

    def choose(self, view: Any, moves: Sequence[Any], events: Sequence[Event]) -> Move:
        first = [move for move in moves if not self._cards.isdisjoint(_cards_of(move))]
        # The last move does nothing, and is chosen if these would do harm.
        if first and (move := self._bot.choose(view, [*first, moves[-1]], events)) in first:
            return move
        return self._bot.choose(view, moves, events)


def _cards_of(move: Move) -> tuple[CardId | None, ...]:
    return getattr(move, "card", None), getattr(move, "bonus", None)


class _BotWithout:
    """Never plays one card."""

    def __init__(self, card: CardId, make: BotMaker, briefing: Briefing[Any]) -> None:
        self._card, self._bot = card, make(briefing)

    def choose(self, view: Any, moves: Sequence[Any], events: Sequence[Event]) -> Move:
        others = [move for move in moves if self._card not in _cards_of(move)]
        return self._bot.choose(view, others, events)
