"""House rules that give a deck the length that was asked for, where its cards alone cannot."""

import math
from collections.abc import Mapping
from dataclasses import replace

from cardwright.balance.quick import MOST_ROUNDS, PLAYERS, check, judged_rules
from cardwright.balance.rebalance.pick_trials import ACCEPTED_SHUT_OUTS
from cardwright.deck import Deck, RuleValue
from cardwright.engine.options import rule_key
from cardwright.games.trumps import TRUMPS
from cardwright.messages import tr
from cardwright.progress import Progress

_NEAR_ENOUGH = 0.15
_PASSING = (8, 6, 5, 4, 3, 2, 1)
"""The sooner the pick must pass, the longer the game."""
_FEWEST_EACH = 3


def rounds_in(minutes: float) -> float:
    return minutes * 60 / TRUMPS.seconds_per_move


def with_house_rules(deck: Deck, changes: Mapping[str, RuleValue]) -> Deck:
    """Of trumps. None puts a rule back to its default."""
    own = {key: value for key, value in deck.rules.get(TRUMPS.id, {}).items() if rule_key(key) not in changes}
    own |= {key: value for key, value in changes.items() if value is not None}
    others = {game: rules for game, rules in deck.rules.items() if game != TRUMPS.id}
    return replace(deck, rules=others | {TRUMPS.id: own} if own else others)


def fit_length(deck: Deck, rounds: float, seed: int, progress: Progress) -> Deck:
    """Dealing fewer cards shortens a game. Passing the pick lengthens it, and keeps a short one lively."""
    scored: list[tuple[tuple[int, float], Deck]] = []

    def off(candidate: Deck) -> float:
        """How much too long its games are."""
        played = check(candidate, seed, most_rounds=max(MOST_ROUNDS, round(1.5 * rounds)))
        assert played.play.shut_outs
        miss = math.log(played.play.rounds.median.value / rounds)
        dull = 10 * max(0, played.play.shut_outs.value - ACCEPTED_SHUT_OUTS)
        scored.append(((played.fault_count, max(0, abs(miss) - _NEAR_ENOUGH) + dull), candidate))
        return miss

    def best() -> tuple[tuple[int, float], Deck]:
        return min(scored, key=lambda each: each[0])

    off(deck)
    everything, own = len(deck.cards) // PLAYERS, judged_rules(deck).options.values()["pass_after"]
    for done, pass_after in enumerate((own, *_PASSING)):
        least, most, each = min(_FEWEST_EACH, everything), everything, everything
        while least <= most and best()[0][1]:
            progress(tr("Searching house rules"), done, len(_PASSING) + 1)
            rules = {"pass_after": pass_after, "deal_cards": each if each < everything else None}
            least, most = (least, each - 1) if off(with_house_rules(deck, rules)) > 0 else (each + 1, most)
            each = (least + most) // 2
    return best()[1]
