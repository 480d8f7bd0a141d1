"""How strong one battle card is, from as many games as fit in a moment."""

import time
from dataclasses import replace
from typing import Literal

from msgspec import Struct

from cardwright.balance.estimates import Estimate, share
from cardwright.balance.holder_games import CardTrial, open_holder_game, result_of
from cardwright.balance.loopholes import Marks
from cardwright.balance.series import Series
from cardwright.deck import CardId, Deck
from cardwright.games import choose_rules
from cardwright.messages import Text, joined, tr, trn

SECONDS = 2.4
"""At most. It stops at half of this if it has played enough games by then."""
_FEWEST_GAMES, _ENOUGH_GAMES, _MOST_GAMES = 10, 60, 200
_MOST_ROUNDS = 150
_WEAK, _EVEN = 0.42, 0.5

Level = Literal["unknown", "weak", "fair", "strong", "too-strong"]
_LABELS: dict[Level, Text] = {
    "unknown": tr("Hard to say"),
    "weak": tr("A bit weak"),
    "fair": tr("Just right"),
    "strong": tr("Strong"),
    "too-strong": tr("Too strong!"),
}


class PowerStrength(Struct, frozen=True):
    level: Level
    label: Text
    text: Text
    holder_wins: Estimate
    games: int


def power_strength(deck: Deck, card: CardId, seconds: float = SECONDS) -> PowerStrength:
    """Always on the same deals, so that a change in the answer comes from a change in the card."""
    rules = choose_rules(deck)
    if rules.refusal(deck, 2):
        text = tr("The deck cannot be played yet.")
        return PowerStrength("unknown", _LABELS["unknown"], text, share(0, 0), 0)
    options = replace(rules.options, round_limit=min(rules.options.round_limit, _MOST_ROUNDS))
    trial = _play_for(Series(deck, rules.spec.id, options, ("casual", "casual"), 1), card, seconds)
    wins, games = trial.wins, len(trial.games)
    if games < _FEWEST_GAMES:
        text = tr("These games take too long to try here. The balance report has more time.")
        return PowerStrength("unknown", _LABELS["unknown"], text, wins, games)
    faults = {kind for game in trial.games for kind, cards in game.faults.items() if card in cards}
    sentences = [
        trn(
            "Whoever starts with it won {share:.0%} of {count} game.",
            "Whoever starts with it won {share:.0%} of {count} games.",
            games,
            share=wins.value,
        ),
        tr("It can go on and on in a loop.") if "loop" in faults else None,
        tr("It can win before anyone else has had a go.") if "shut-out" in faults else None,
    ]
    level = "too-strong" if "shut-out" in faults else _level(wins)
    return PowerStrength(level, _LABELS[level], joined(sentences), wins, games)


def _play_for(series: Series, card: CardId, seconds: float) -> CardTrial:
    """The clock is read at every move, since one game of a wild deck can take longer than all the time."""
    trial, start = CardTrial(card), time.monotonic()
    for number in range(_MOST_GAMES):
        deadline = start + (seconds if number < _ENOUGH_GAMES else seconds / 2)
        match, bots = open_holder_game(series, card, number)
        while (seat := match.turn) is not None:
            if time.monotonic() > deadline:
                return trial
            match.play(seat, bots[seat].choose())
        trial.games.append(result_of(match, card, number))
    return trial


def _level(wins: Estimate) -> Level:
    marks = Marks.for_players(2)
    if marks.is_overpowered(wins):
        return "too-strong"
    # With few games, luck alone must not move the meter.
    if wins.value > marks.strong and wins.low > _EVEN:
        return "strong"
    return "weak" if wins.value < _WEAK and wins.high < _EVEN else "fair"
