"""Which stats of a big table make the best card: full, fine-grained, and unlike each other."""

from collections.abc import Iterator, Sequence

import numpy as np

from cardwright.balance.rebalance.standings import Standings, oriented
from cardwright.deck import Deck, Stat

_LABEL_THAT_FITS = 18


def stat_choices(
    deck: Deck, stats: Sequence[Stat], count: int, kept: Sequence[Stat], kept_rows: Sequence[int]
) -> Iterator[list[Stat]]:
    """The best choice, then the best without each of its stats in turn, in case its cards fall short."""
    table = Standings(oriented(deck.cards, stats)).now()
    blank = table.blank[0]
    own = (
        2 * blank.mean(axis=1)
        + 4 * table.equal_pairs[0]
        + 2 * blank[:, list(kept_rows)].sum(axis=1)
        + [0.01 * max(0, len(stat.label) - _LABEL_THAT_FITS) + 0.15 * (not stat.shown) for stat in stats]
    )
    agreement = table.agreement[0] + table.agreement[0].T
    overlap = 0.5 * agreement**2 + 2 * (abs(agreement) > 0.85)
    fixed = [stats.index(stat) for stat in kept]

    def best(banned: list[int]) -> list[int]:
        def cheapest_beside(chosen: list[int]) -> int:
            costs = own + overlap[chosen].sum(axis=0)
            costs[chosen + banned] = np.inf
            return int(costs.argmin())

        chosen = list(fixed)
        while len(chosen) < count:
            chosen.append(cheapest_beside(chosen))
        for at in [*range(len(fixed), count)] * 3:
            chosen[at] = cheapest_beside(chosen[:at] + chosen[at + 1 :])
        return chosen

    first = best([])
    yield [stats[at] for at in sorted(first)]
    if len(stats) > count:
        for banned in reversed(first[len(fixed) :]):
            yield [stats[at] for at in sorted(best([banned]))]
