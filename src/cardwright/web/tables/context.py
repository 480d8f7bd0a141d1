"""What all the live tables of one server share."""

from dataclasses import dataclass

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
    thinking: BoundedPool
    """For bots, and for going through a whole game again."""
