"""The web to a table. A source is a folder here, which names its subclass of `Source` as `SOURCE`."""

import pkgutil
from importlib import import_module

from cardwright.sources.source import Source

_LISTED_FIRST = ("topic", "url", "members", "github", "wikidata")
_FOLDERS = (each.name for each in pkgutil.iter_modules(__path__) if each.ispkg)

SOURCES: dict[str, type[Source]] = {
    name: import_module(f"{__name__}.{name}").SOURCE for name in (*_LISTED_FIRST, *_FOLDERS)
}
"""By the name of its folder, which is also that of its command."""
