"""Trying a move through the real rules, in a game that fits all that one seat knows."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

from cardwright.deck import CardId
from cardwright.engine import Briefing, Chance, Event, Seat
from cardwright.engine.chance import Item
from cardwright.games.battle.game import Battle
from cardwright.games.battle.moves import TAKE_HIT
from cardwright.games.battle.options import BattleOptions
from cardwright.games.battle.types import (
    Attacked,
    BattleMove,
    BattleView,
    HandScrapped,
    Healed,
    Hit,
    Lost,
    PaidBack,
    Played,
    PlayerAffected,
    Refilled,
    Revived,
    Saw,
    StockedUp,
    Stole,
    Stunned,
)

Part = TypeVar("Part")
_PLAYS_A_CARD = Played | Attacked | Healed | PaidBack | Stunned | HandScrapped | Stole | StockedUp


class Sightings:
    """Where a seat last knew each card to be, of those that it cannot see now."""

    def __init__(self, seat: Seat) -> None:
        self._seat = seat
        self.places: dict[CardId, Seat | None] = {}
        """In a rival's hand, or among the discards (None)."""
        self._taker: Seat | None = None
        """Who gets the cards that this seat next loses."""

    def note(self, event: Event) -> None:
        places = self.places
        match event:
            case Refilled():
                self._forget(None)
            case Lost(cards):
                places |= dict.fromkeys(cards, self._taker)
                self._taker = None
            case Saw(seat, cards):
                self._forget(seat)
                places |= dict.fromkeys(cards, seat)
            case Revived(seat, _, character):
                places[character] = seat
            case Hit(fighter=fighter) | Healed(fighter=fighter):
                places |= dict.fromkeys(fighter.hits + fighter.heals)
            case Stole() | HandScrapped() | PlayerAffected(action="discard" | "trade"):
                self._note_change_of_hand(event)
        if isinstance(event, _PLAYS_A_CARD):
            self.places |= dict.fromkeys(filter(None, (event.card, getattr(event, "bonus", None))))

    def _note_change_of_hand(self, event: Stole | HandScrapped | PlayerAffected) -> None:
        self._forget(event.victim)
        self._taker = event.seat if isinstance(event, Stole) and event.victim == self._seat else None
        if isinstance(event, PlayerAffected) and event.action == "trade":
            self._forget(event.seat)
            if self._seat in (event.seat, event.victim):
                self._taker = event.victim if event.seat == self._seat else event.seat

    def _forget(self, place: Seat | None) -> None:
        self.places = {card: where for card, where in self.places.items() if where != place}


class FixedLuck(Chance):
    """Luck for an imagined game. Its trials take turns at heads and tails, so few are needed."""

    def __init__(self, trial: int) -> None:
        self._trial = trial
        self.mattered = False
        """Whether a coin or a random target has been asked for."""

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        return list(items)

    def choice(self, items: Sequence[Item]) -> Item:
        self.mattered = True
        return items[self._trial % len(items)]


def imagine(briefing: Briefing[BattleOptions], view: BattleView, known: dict[CardId, Seat | None]) -> Battle:
    """A game that this seat could not tell from the real one, with the unknown cards dealt at random."""
    game = Battle(briefing.deck, briefing.options, briefing.seats, 0, FixedLuck(0))
    battlefield, seen = game.battlefield, {*view.hand, *view.graveyard}
    battlefield.teams = view.teams
    for seat, team in enumerate(view.teams):
        for fighter in team:
            battlefield.fighters[fighter.card], battlefield.owner[fighter.card] = fighter, seat
            seen.update((fighter.card, *fighter.hits, *fighter.heals, *fighter.under))
    battlefield.graveyard = view.graveyard
    battlefield.fallen = [card for card in view.graveyard if card in game.index.fresh]
    if view.attack and view.attack.card not in game.index.specials:
        seen.add(view.attack.card)
    _deal_unseen(game, view, [card for card in game.index.amount if card not in seen], known, briefing)
    game.turn, game.attack, game.rounds, game.stalemate_in = (
        briefing.seat,
        view.attack,
        view.rounds,
        view.stalemate_in,
    )
    game.stuns, game.extra_moves, game.yet_to_play = view.stuns, view.extra_moves, view.yet_to_play
    # In the middle of a move, a player whose last character has fallen is not yet out.
    movers = (briefing.seat, view.attack.seat) if view.attack else ()
    game.standing = tuple(seat for seat, team in enumerate(view.teams) if team or seat in movers)
    game.any_fell = bool(view.attack)
    game.rivals = [tuple(other for other in rivals if other in game.standing) for rivals in game.rivals]
    return game


def _deal_unseen(
    game: Battle,
    view: BattleView,
    unseen: list[CardId],
    known: dict[CardId, Seat | None],
    briefing: Briefing[BattleOptions],
) -> None:
    piles, unknown = game.piles, [card for card in unseen if card not in known]
    for card in filter(known.__contains__, unseen):
        if (holder := known[card]) is None:
            (piles.discards if len(piles.discards) < view.discards else unknown).append(card)
        else:
            room = holder != briefing.seat and len(piles.hands[holder]) < view.hands[holder]
            (piles.hands[holder] if room else unknown).append(card)
    # Random.shuffle would take a quarter of a casual bot's time.
    random = briefing.random.random
    unknown.sort(key=lambda _: random())
    piles.hands[briefing.seat] = list(view.hand)
    for heap, size in (*zip(piles.hands, view.hands, strict=True), (piles.discards, view.discards)):
        missing = size - len(heap)
        heap += unknown[:missing]
        del unknown[:missing]
    piles.pile, piles.has_run_out = unknown, view.stalemate_in is not None


def after(game: Battle, move: BattleMove, luck: Chance, *, defended: bool) -> Battle:
    """A copy of the game once the move is over. `defended`: a defender answers whenever they can."""
    game = copied(game, luck)
    game.play(move)
    while game.attack:
        game.play(game.legal_moves()[0] if defended else TAKE_HIT)
    return game


def copied(original: Battle, luck: Chance) -> Battle:
    """What the rules replace and never change is shared."""
    game = _shallow(original)
    battlefield = game.battlefield = _shallow(game.battlefield)
    battlefield.fighters, battlefield.owner = battlefield.fighters.copy(), battlefield.owner.copy()
    battlefield.fallen, game.agains = battlefield.fallen.copy(), game.agains.copy()
    piles = game.piles = _shallow(game.piles)
    piles.hands = [hand.copy() for hand in piles.hands]
    piles.pile, piles.discards = piles.pile.copy(), piles.discards.copy()
    game.chance = piles.chance = luck
    return game


def _shallow(original: Part) -> Part:
    """`copy.copy` takes longer than most moves do."""
    made = object.__new__(type(original))
    made.__dict__ = original.__dict__.copy()
    return made


def some_of(moves: Sequence[BattleMove], most: int, random: Random) -> Sequence[BattleMove]:
    """So that a crowded table keeps nobody waiting. The last move, which does nothing, is kept."""
    return moves if len(moves) <= most else [*random.sample(moves[:-1], most - 1), moves[-1]]
