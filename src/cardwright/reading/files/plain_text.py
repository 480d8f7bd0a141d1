"""Text with no separator: columns lined up with spaces, or a paragraph for each card."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from cardwright.reading.limits import MOST_COLUMNS, check_extent
from cardwright.reading.text import tidy
from cardwright.reading.values.column import is_figure
from cardwright.reading.values.quantity import is_blank

_SPACED_FIELD = re.compile(r'"([^"]*)"(?=\s|$)|(\S+)')
_RULE = re.compile(r"[-=_*#~]{3,}|")
_GAP = re.compile(r"\s{2,}")


def spaced_records(lines: Sequence[str]) -> Iterator[list[str]]:
    filled = [line.strip() for line in lines[:100] if line.strip()]
    if 2 * sum("  " in line for line in filled) > len(filled):
        width, rows = Counter(len(_GAP.split(line)) for line in filled).most_common(1)[0]
        cuts = _gutters([line.rstrip()[:2000] for line in lines[:100] if "  " in line.strip()])
        if len(cuts) + 1 >= width or rows >= 0.8 * len(filled):
            yield from (
                _aligned_fields(line.rstrip(), cuts if len(cuts) + 1 >= width else []) for line in lines
            )
            return
    counts = Counter(len(_joined_words(_spaced_fields(line), 0)) for line in filled)
    width = counts.most_common(1)[0][0] if counts else 0
    for line in lines:
        yield _joined_words(_spaced_fields(line), width)


def _gutters(lines: Sequence[str]) -> list[int]:
    """Where columns end: places that every line leaves blank, and that some line leaves wide."""
    width = max(map(len, lines))
    padded = [line.ljust(width) for line in lines]
    outline = "".join(" " if set(chars) == {" "} else "x" for chars in zip(*padded, strict=True))
    gaps = (gap.start() for gap in re.finditer("(?<=x) +", outline))
    return [at for at in gaps if any("  " in line[at - 1 : at + 2] and line[at:].strip() for line in padded)]


def _aligned_fields(line: str, cuts: Sequence[int]) -> list[str]:
    """By position, which survives an empty cell and a name that fills its column."""
    if not cuts or any(line[at : at + 1].strip() for at in cuts):
        return _GAP.split(line.strip())
    return [line[start:end].strip() for start, end in pairwise([0, *cuts, len(line)])]


def _spaced_fields(line: str) -> list[str]:
    return [inside or bare for inside, bare in _SPACED_FIELD.findall(line)]


def _joined_words(fields: list[str], width: int) -> list[str]:
    """Put "Red Panda" together again, in a line that has figures and more fields than it should."""
    figures = [is_figure(field) for field in fields[: 2 * MOST_COLUMNS]]
    if all(figures) or len(fields) > len(figures):
        return fields
    if not any(figures):
        return _joined_headers(fields) if 0 < width < len(fields) else fields
    start = figures.index(False)
    words = [*figures, True].index(True, start) - start
    end = start + (len(fields) - width + 1 if width else words)
    return [*fields[:start], " ".join(fields[start:end]), *fields[end:]] if end > start else fields


def _joined_headers(words: list[str]) -> list[str]:
    """In "Name Top speed (mph)", a word with no capital goes on from the one before."""
    return re.split(r" (?=[A-ZÀ-Þ])", " ".join(words)) if words[0][:1].isupper() else words


_ENTRY = re.compile(r"(?:[-*•] |\d+[/.)] ?)?([^:=,;\t|]{1,40}?) ?[:=] *(.*)")


def read_entries(file: str, lines: Sequence[str], start: Sequence[str]) -> list[list[str]] | None:
    """Paragraphs of "Speed: 80" lines. None unless the same few labels repeat in `start`."""
    sample = [line.strip()[:500] for line in start if line.strip()]
    labels = Counter(found[1] for found in map(_ENTRY.fullmatch, sample) if found)
    repeating = [count for count in labels.values() if count > 1]
    # Titles such as "Star Wars: A New Hope" repeat too, but in rows with separators.
    separated = max(sum(mark in line for line in sample) for mark in ",;\t|") > 0.9 * len(sample)
    if separated or len(repeating) < 2 or sum(repeating) < 0.6 * len(sample):
        return None
    cards: list[dict[str, str]] = [{}]
    headers: dict[str, None] = {}
    heading = ""
    for line in lines:
        found = _ENTRY.fullmatch(line.strip())
        if found is None or (not found[2] and found[1] not in headers and labels[found[1]] < 2):
            # A bare line above the entries is the card's name.
            heading = line.strip(" \r\n#:*") or heading
            continue
        if found[1] in cards[-1] or (heading and cards[-1]):
            cards.append({})
        cards[-1] |= ({"": heading} if heading else {}) | {found[1]: found[2]}
        headers |= dict.fromkeys(cards[-1])
        heading = ""
        check_extent(file, len(cards), len(headers))
    return [list(headers), *([card.get(header, "") for header in headers] for card in cards)]


def read_value_lines(file: str, lines: Sequence[str], start: Sequence[str]) -> list[list[str]] | None:
    """One value on each line, with a card's lines together. None unless `start` is laid out so."""
    sample = [tidy(line[:500]) for line in start]
    if 8 * sum(map(is_figure, sample)) < len(sample):
        return None
    values = [line.strip() for line in lines if line.strip()]
    if _are_alike(_paragraphs(sample)):
        rows = _paragraphs([line.strip() for line in lines])
    elif period := _period(list(filter(None, sample)), len(values)):
        rows = _in_turns(values, *period)
    else:
        return None
    check_extent(file, len(rows), max(map(len, rows)))
    return rows


def _paragraphs(lines: Sequence[str]) -> list[list[str]]:
    return [
        list(group)
        for is_gap, group in groupby(lines, lambda line: bool(_RULE.fullmatch(line)))
        if not is_gap
    ]


def _period(values: Sequence[str], count: int) -> tuple[int, int] | None:
    """With no blank lines between the cards: how many lines come before them, and how many each has."""
    sizes = range(2, len(values) // 3 + 1)
    tried = ((skipped, size) for size in sizes for skipped in (0, 1, size) if (count - skipped) % size == 0)
    return next((each for each in tried if _are_alike(_in_turns(values[each[0] :], 0, each[1]), 1)), None)


def _in_turns(values: Sequence[str], skipped: int, size: int) -> list[list[str]]:
    first = [list(values[:skipped])] if skipped else []
    return first + [list(values[at : at + size]) for at in range(skipped, len(values), size)]


def _are_alike(rows: Sequence[Sequence[str]], share: float = 0.6) -> bool:
    """Whether that share of the cards has text in the same places, and figures in all the others."""
    if len(rows) < 2:
        return False
    size = Counter(map(len, rows)).most_common(1)[0][0]
    whole = [row for row in rows if len(row) == size]
    filled = [[cell for cell in column if not is_blank(cell)] for column in zip(*whole, strict=True)]
    figures = [sum(map(is_figure, cells)) / max(len(cells), 1) for cells in filled]
    # A name may be a number, as 911 is.
    steady = all(each >= share or each <= 0.34 for each in figures)
    return steady and len(whole) >= max(2, share * (len(rows) - 1)) and min(figures) < share <= max(figures)
