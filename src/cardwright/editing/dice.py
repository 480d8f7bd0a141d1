"""Made-up figures that give every card something to win with."""

from collections.abc import Sequence
from random import Random

from cardwright.editing.draft import Column

USUAL_RANGE = (1.0, 100.0)


def rolled(stats: Sequence[Column], chance: Random) -> dict[str, str]:
    """One card's cells. Each stat falls in a different band of its range, so no card is weak all round."""
    cells = {}
    for column, band in zip(stats, chance.sample(range(len(stats)), len(stats)), strict=True):
        share = (band + chance.random()) / len(stats)
        least, most = column.stat.invented or USUAL_RANGE
        worst, best = (most, least) if column.stat.wins == "low" else (least, most)
        cells[column.id] = str(round(worst + share * (best - worst)))
    return cells
