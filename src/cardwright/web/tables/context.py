"""What all the live tables of one server share."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from cardwright.hosting.pools import BoundedPool
from cardwright.hosting.settings import Limits, Timeouts
from cardwright.hosting.site import Site
from cardwright.web.tables.store import AsyncTableStore


@dataclass(frozen=True, slots=True)
class TableContext:
    store: AsyncTableStore
    site: Site
    limits: Limits
    timeouts: Timeouts
    pool: BoundedPool
    """For bots, and for replaying a whole game."""
    generator: Callable[[], Random]
