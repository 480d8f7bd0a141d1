"""A picture that several members share is the site's, and not theirs."""

import re
from collections import defaultdict
from dataclasses import replace

from cardwright.english import some_of
from cardwright.sources.result import Entry

_STAND_IN = re.compile(r"(?i)(default|anonym|placeholder|blank|missing|generic|no[-_]?(avatar|photo))[^/]*$")
_SUSPICIOUS = 3


def without_stand_ins(entries: list[Entry], warnings: list[str]) -> list[Entry]:
    """The theme's own art is better than a grey head, and differs from card to card."""
    sharing: dict[str, list[str]] = defaultdict(list)
    for entry in entries:
        if entry.picture:
            sharing[entry.picture.address].append(entry.name)
    stand_ins = set()
    for address, names in sharing.items():
        if len(names) > 1 and _STAND_IN.search(address.partition("?")[0]):
            stand_ins.add(address)
            warnings.append(
                f"{some_of(names)} have the site's stand-in avatar, so the theme draws their art."
            )
        elif len(names) >= _SUSPICIOUS:
            warnings.append(f"{some_of(names)} have the same picture, {address}: check the selector.")
    return [
        replace(each, picture=None) if each.picture and each.picture.address in stand_ins else each
        for each in entries
    ]
