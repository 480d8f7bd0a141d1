"""Find the cards that spoil a battle deck, and for each a change that is played and seen to work."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from statistics import median_low

from cardwright.balance import card_changes
from cardwright.balance.estimates import Estimate
from cardwright.balance.holder_games import (
    CardTrial,
    HolderGame,
    is_dealt,
    lineage,
    play_holder_game,
    role_of,
)
from cardwright.balance.observations import card_group
from cardwright.balance.series import Series
from cardwright.balance.workers import Workers
from cardwright.deck import BattleRole, Card, CardId
from cardwright.games.battle.card_index import card_index
from cardwright.games.battle.options import BattleOptions
from cardwright.messages import tr
from cardwright.progress import Progress

FEWEST_GAMES, MOST_GAMES = 120, 400
"""The range of the limit on a card's games. Most cards are cleared long before it."""
_BATCH, _SMALL_BATCH = 20, 4
_MOVES_A_CARD = 20_000
"""Where games drag on, fewer are played."""
_GAMES_TO_SEARCH, _GAMES_TO_CONFIRM = 80, 160
_MOST_RESCUES_OF_A_USELESS_CARD = 2
_COMPARED_GAMES_A_SEAT = 60
_FEWEST_SIGHTINGS = 2
_FEW_STALLS, _MOST_STALLS = 0.1, 0.2
_MOST_STALL_SUSPECTS = 3
_MOST_CHANGES_SOUGHT = 8


@dataclass(frozen=True, slots=True)
class Marks:
    """What a holder's share of wins is judged by. For two players: 35%, 57.5% and 62.5%."""

    too_weak: float
    strong: float
    too_strong: float

    @classmethod
    def for_players(cls, players: int) -> "Marks":
        fair = 1 / players
        return cls(0.7 * fair, fair + 0.15 * (1 - fair), fair + 0.25 * (1 - fair))

    def is_overpowered(self, wins: Estimate) -> bool:
        return wins.value > self.too_strong and wins.low > self.strong


@dataclass(frozen=True, slots=True)
class Remedy:
    before: BattleRole
    """With its hit points, even if they come from the rules."""
    after: BattleRole
    trial: CardTrial
    """On deals that the search did not see."""


@dataclass(frozen=True, slots=True)
class Loophole:
    kind: str
    cards: tuple[CardId, ...]
    """The one to change is first."""
    trial: CardTrial
    games: tuple[HolderGame, ...]
    """Some that show it, the best example first."""
    remedy: Remedy | None = None


def find_loopholes(series: Series, games: int, workers: Workers, progress: Progress) -> list[Loophole]:
    suspects, trials = _suspects(series), {}
    trying = partial(_try_card, series, max(FEWEST_GAMES, min(games, MOST_GAMES)))
    for trial in workers.map(trying, suspects):
        trials[trial.card] = trial
        progress(tr("Looking for loopholes"), len(trials), len(suspects))
    found = [
        *_sighted("shut-out", series, trials),
        *_sighted("loop", series, trials),
        *_overpowered(series, trials),
        *_stalling(trial for trial in trials.values() if _stands_out(series, trial.card)),
    ]
    blamed = {each.cards[0] for each in found}
    found += [each for each in _useless(series, trials) if each.cards[0] not in blamed]
    sought = found[:_MOST_CHANGES_SOUGHT]
    for at, remedy in enumerate(workers.map(partial(_remedy, series), sought)):
        found[at] = replace(found[at], remedy=remedy)
        progress(tr("Trying changes"), at + 1, len(sought))
    return [each for each in found if each.remedy or each.kind != "unfinished"]


def _stands_out(series: Series, card: CardId) -> bool:
    role = role_of(series.deck, card)
    return bool(role.powers) or (role.amount or 0) > _usual_hit_points(series)


def _usual_hit_points(series: Series) -> int:
    assert isinstance(series.options, BattleOptions)
    return median_low(each.full for each in card_index(series.deck, series.options).fresh.values())


def _suspects(series: Series) -> list[CardId]:
    """One of each card. A number card counts only if it can knock a usual character out by itself."""
    usual = _usual_hit_points(series)

    def group(card: Card) -> str | BattleRole:
        """Characters with usual hit points and nothing else are tried once for each suit."""
        role = role_of(series.deck, card.id)
        ordinary = BattleRole("character", role.suit, role.amount and usual)
        return role if role == ordinary else card_group(card)

    distinct = {group(card): card for card in reversed(series.deck.cards)}
    return [
        card.id
        for card in reversed(distinct.values())
        if (role := card.battle) and (role.kind != "number" or (role.amount or 0) >= usual)
    ]


def _try_card(series: Series, most: int, card: CardId) -> CardTrial:
    """Only for as long as the verdict is in doubt."""
    trial, marks = CardTrial(card), Marks.for_players(len(series.bots))
    trial.play(series, _BATCH)
    most = min(most, _MOVES_A_CARD * _BATCH // sum(game.moves + 1 for game in trial.games))
    while len(trial.games) < most and _in_doubt(trial, marks, is_dealt(role_of(series.deck, card))):
        trial.play(series, _BATCH)
    # In games that stall, no card makes a difference.
    if _can_be_compared(role_of(series.deck, card)) and trial.stalls.low <= _MOST_STALLS:
        _compare(series, trial)
    return trial


def _in_doubt(trial: CardTrial, marks: Marks, dealt: bool) -> bool:
    wins = trial.wins
    maybe_strong = wins.low <= marks.too_strong and wins.high > marks.too_strong + 0.03
    maybe_weak = dealt and wins.value < marks.too_weak <= wins.high
    sightings = Counter(
        kind for game in trial.games for kind, cards in game.faults.items() if trial.card in cards
    )
    maybe_faulty = any(count < _FEWEST_SIGHTINGS for count in sightings.values())
    return len(trial.games) < 2 * _BATCH or maybe_strong or maybe_weak or maybe_faulty


def _can_be_compared(role: BattleRole) -> bool:
    """Words alone and a peek are worth something to people, and nothing to a casual bot."""
    actions = {step.action for power in role.powers for step in power.steps}
    return bool(role.evolves_from or (role.kind == "special" and actions and "peek" not in actions))


def _compare(series: Series, trial: CardTrial) -> None:
    trial.compare(series, _MOST_RESCUES_OF_A_USELESS_CARD)
    while _hardly_matters(trial) and trial.compared < _COMPARED_GAMES_A_SEAT * len(series.bots):
        trial.play(series, _BATCH)
        trial.compare(series, _MOST_RESCUES_OF_A_USELESS_CARD)


def _hardly_matters(trial: CardTrial) -> bool:
    return trial.compared > 0 and trial.rescued <= _MOST_RESCUES_OF_A_USELESS_CARD


def _shortest_first(games: Iterator[HolderGame]) -> tuple[HolderGame, ...]:
    return tuple(sorted(games, key=lambda game: game.moves))


def _sighted(kind: str, series: Series, trials: dict[CardId, CardTrial]) -> Iterator[Loophole]:
    """The card that took part most often is blamed, with those that were there at least half the time."""
    deck = series.deck
    tried = {card_group(deck.card[card]): card for card in trials}
    seen = [
        (game, [*dict.fromkeys(filter(None, (tried.get(card_group(deck.card[each])) for each in cards)))])
        for trial in trials.values()
        for game in trial.games
        if (cards := game.faults.get(kind))
    ]
    while counts := Counter(card for _, cards in seen for card in cards):
        [(worst, sightings)] = counts.most_common(1)
        if sightings < _FEWEST_SIGHTINGS:
            return
        own = [(game, cards) for game, cards in seen if worst in cards]
        partners = Counter(card for _, cards in own for card in cards if card != worst)
        named = (worst, *(card for card in partners if 2 * partners[card] >= sightings))
        yield Loophole(kind, named, trials[worst], _shortest_first(game for game, _ in own))
        seen = [(game, cards) for game, cards in seen if worst not in cards]


def _overpowered(series: Series, trials: dict[CardId, CardTrial]) -> Iterator[Loophole]:
    marks = Marks.for_players(len(series.bots))
    strong = [each for each in trials.values() if marks.is_overpowered(each.wins)]
    cards = {each.card for each in strong}
    for trial in sorted(strong, key=lambda each: -each.wins.value):
        # The holder of an evolution also has what it evolves from.
        if cards.isdisjoint(lineage(series.deck, trial.card)[:-1]):
            won = _shortest_first(game for game in trial.games if game.won)
            yield Loophole("overpowered", (trial.card,), trial, won)


def _stalling(trials: Iterable[CardTrial]) -> Iterator[Loophole]:
    """Only suspects: the rules may be at fault. A card is blamed if changing it ends the stalls."""
    stalling = [trial for trial in trials if trial.stalls.low > _MOST_STALLS]
    for trial in sorted(stalling, key=lambda each: -each.stalls.value)[:_MOST_STALL_SUSPECTS]:
        stalled = _shortest_first(game for game in trial.games if game.stalled)
        yield Loophole("unfinished", (trial.card,), trial, stalled)


def _useless(series: Series, trials: dict[CardId, CardTrial]) -> Iterator[Loophole]:
    marks = Marks.for_players(len(series.bots))
    for trial in trials.values():
        if _hardly_matters(trial) or (
            is_dealt(role_of(series.deck, trial.card)) and trial.wins.high < marks.too_weak
        ):
            lost = _shortest_first(game for game in trial.games if not game.won)
            yield Loophole("useless", (trial.card,), trial, lost or tuple(trial.games))


def _remedy(series: Series, loophole: Loophole) -> Remedy | None:
    """The smallest change of the first kind that works."""
    card = loophole.cards[0]
    role = role_of(series.deck, card)
    if role.kind == "character" and role.amount is None:
        assert isinstance(series.options, BattleOptions)
        role = replace(role, amount=series.options.hit_points)

    def changed(version: BattleRole) -> Series:
        return replace(series, deck=card_changes.with_role(series.deck, card, version))

    def works(version: BattleRole, most_wins: float) -> bool:
        return _cured(changed(version), loophole, _GAMES_TO_SEARCH, most_wins) is not None

    marks = Marks.for_players(len(series.bots))
    aim = {"overpowered": marks.strong, "useless": 1}.get(loophole.kind, marks.too_strong)
    # A change must not fail by a few games of bad luck, nor make a card that is too strong.
    allowed = (marks.strong + marks.too_strong) / 2 if loophole.kind == "overpowered" else marks.too_strong
    for versions in _changes(loophole.kind, role, _usual_hit_points(series)):
        if not versions or not works(versions[-1], max(aim, marks.too_strong + 0.05)):
            continue
        nearest = bisect_left(versions, True, hi=len(versions) - 1, key=partial(works, most_wins=aim))
        for version in versions[nearest : nearest + 3]:
            unseen = replace(changed(version), seed=series.seed + 1)
            if trial := _cured(unseen, replace(loophole, games=()), _GAMES_TO_CONFIRM, allowed):
                return Remedy(role, version, trial)
    return None


def _changes(kind: str, role: BattleRole, usual_hit_points: int) -> Iterator[list[BattleRole]]:
    if kind == "useless":
        yield from card_changes.stronger_numbers(role)
        yield from card_changes.stronger_powers(role)
        return
    yield from card_changes.weaker_numbers(role, usual_hit_points)
    if kind == "overpowered":
        yield from card_changes.fewer_hit_points(role)
    yield from card_changes.weaker_powers(role)


def _cured(series: Series, loophole: Loophole, games: int, most_wins: float) -> CardTrial | None:
    """The changed card's games, if the loophole is gone from them and from the games that showed it."""
    kind, card, players = loophole.kind, loophole.cards[0], len(series.bots)
    if kind in ("loop", "shut-out"):
        again = (play_holder_game(series, game.card, game.number) for game in loophole.games[:_BATCH])
        if any(card in game.faults.get(kind, ()) for game in again):
            return None
    trial = CardTrial(card)
    while len(trial.games) < games:
        trial.play(series, _SMALL_BATCH)
        if any(card in game.faults.get(kind, ()) for game in trial.games[-_SMALL_BATCH:]):
            return None
        if trial.wins.low > most_wins or (kind == "unfinished" and trial.stalls.low > _MOST_STALLS):
            return None
    if trial.wins.value > most_wins or (kind == "unfinished" and trial.stalls.value > _FEW_STALLS):
        return None
    return trial if kind != "useless" or _is_useful(series, trial, players) else None


def _is_useful(series: Series, trial: CardTrial, players: int) -> bool:
    if is_dealt(role_of(series.deck, trial.card)):
        return trial.wins.value > 0.9 / players
    enough = 0.15 * len(trial.games) / players
    trial.compare(series, enough)
    return trial.rescued > enough
