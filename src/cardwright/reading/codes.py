"""Sets and codes: 1A, A1, or the two halves in columns of their own."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

_CODE = re.compile(r"(\d{1,3})[ .-]?([A-Z])|([A-Z])[ .-]?(\d{1,2})", re.IGNORECASE)
_LONGEST = 5


class Membership(NamedTuple):
    code: str | None = None
    set_key: str | None = None
    place: int | None = None


def split_code(cell: str) -> tuple[str, str] | None:
    """The set and the place in it, which are always written in that order."""
    found = _CODE.fullmatch(cell) if cell.isascii() else None
    if found is None:
        return None
    return (str(int(found[1])), found[2].upper()) if found[1] else (found[3].upper(), str(int(found[4])))


def are_codes(cells: Sequence[str]) -> bool:
    """Whether a column runs like 1A, 1B, 2A, and not like sizes (4K, 8K) or models (A4, Q7)."""
    halves = [half for cell in cells if len(cell) <= _LONGEST and (half := split_code(cell))]
    if len(halves) < max(2, 0.8 * len(cells)) or len(set(halves)) < 0.8 * len(halves):
        return False
    places = {place_number(place) or 0 for _, place in halves}
    sets = {place_number(key) or 0 for key, _ in halves}
    return max(places) <= len(places) + 1 and max(sets) <= len(sets) + 3


def place_number(text: str) -> int | None:
    if text.isdecimal() and len(text) < 5:
        return int(text)
    return ord(text.upper()) - ord("A") + 1 if re.fullmatch("[A-Za-z]", text) else None


def memberships(
    codes: Sequence[str], sets: Sequence[str], places: Sequence[str]
) -> tuple[list[Membership], dict[str, str]]:
    """Each card's part in a set, and the sets' names by key."""
    if not any(codes) and not any(sets):
        return [Membership()] * len(codes), {}
    found = []
    names: dict[str, str] = {}
    counts: Counter[str] = Counter()
    for code, group, place in zip(codes, sets, places, strict=True):
        halves = split_code(code) or (split_code(group + place) if group and place else None)
        if halves:
            found.append(Membership("".join(halves), halves[0], place_number(halves[1])))
        elif group:
            counts[group] += 1
            found.append(Membership(code or None, group, place_number(place or code) or counts[group]))
        else:
            found.append(Membership(code or None))
        if (key := found[-1].set_key) and group and place_number(group) is None:
            names.setdefault(key, group)
    return found, names
