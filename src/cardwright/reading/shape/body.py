"""Separates the cards from the totals, headings and notes among and below them."""

import math
import re
from collections.abc import Sequence

from cardwright.messages import Fix, Problem, shortened, tr
from cardwright.reading.shape.table import ProblemLog, TableLine, TypicalLine
from cardwright.reading.text import fold, is_sentence
from cardwright.reading.values.marks import Mark, number
from cardwright.reading.values.quantity import quantity
from cardwright.reading.vocabulary import means, words

_MOST_SUMS = 60
"""How many rows are added up to see if they are totals, so that time stays linear."""
_COMPARED = 12
"""How many columns of a possible total are added up."""
_MARKS: tuple[Mark, ...] = (".", ",")


def card_lines(
    lines: Sequence[TableLine],
    header: Sequence[str],
    profile: TypicalLine,
    log: ProblemLog,
    *,
    may_be_rules: bool,
) -> list[TableLine]:
    kept: list[TableLine] = []
    lines = [line for line in lines if list(line.cells) != header]
    last = next((line.number for line in reversed(lines) if _is_solid(line, profile)), 0)
    sums_left = _MOST_SUMS
    group = 0
    for index, line in enumerate(lines):
        after_gap = bool(kept) and line.number > kept[-1].number + 1
        if after_gap and _starts_another_table(line, lines[index + 1 : index + 2], header, profile):
            log.add(_another_table(line), line.number)
            break
        suspect = sums_left > 0 and (line.number >= last or _names_total(line, profile))
        sums_left -= suspect
        if suspect and _is_total(line, kept, group, profile, line.number >= last):
            message = tr('"{cell}" sums up other rows, and is left out.', cell=shortened(line.first))
            log.add(Problem("total-row", message, _keep(line), severity="note"), line.number)
            group = len(kept)
        elif _is_card(line, profile, after_gap and line.number > last) or (
            may_be_rules and _is_rules_card(line, profile)
        ):
            kept.append(line)
        else:
            _report_left_out(line, profile, log, among_cards=line.number < last or not after_gap)
    return kept


def _another_table(line: TableLine) -> Problem:
    fix = Fix(
        terminal=tr(
            "Give it a sheet or file of its own, or set header_row and last_row under [table] in deck.toml "
            "to choose."
        ),
        page=tr("Give it a sheet or file of its own, or make this row the header to read it instead."),
        setting=("table", "header_row"),
        values=(line.number,),
    )
    return Problem("another-table", tr("Another table seems to start here, and is left out."), fix)


def _keep(line: TableLine) -> Fix:
    return Fix(
        terminal=tr("If it is a card, set last_row under [table] in deck.toml."),
        page=tr("If it is a card, say which row is the last card."),
        setting=("table", "last_row"),
        values=(line.number,),
    )


def _report_left_out(line: TableLine, profile: TypicalLine, log: ProblemLog, *, among_cards: bool) -> None:
    cell = shortened(line.first)
    if among_cards and profile.label(line) and not _is_remark(line) and len(line.first.split()) < 6:
        message = tr('"{cell}" has no figures, so it is not made a card.', cell=cell)
        log.add(
            Problem("row-without-figures", message, Fix(tr("If it should be, give it some."))), line.number
        )
    elif profile.has_figure(line):
        message = tr('"{cell}" is read as a note, not a card.', cell=cell)
        log.add(Problem("note-row", message, _keep(line), severity="note"), line.number)


def _is_solid(line: TableLine, profile: TypicalLine) -> bool:
    named = bool(profile.label(line) or not profile.texts) and not _names_total(line, profile)
    return named and profile.is_full(line) and profile.has_figure(line) and not _is_remark(line)


def _is_remark(line: TableLine) -> bool:
    first = line.first
    opening = re.match(r"[^:]{1,30}(?=:)", first)
    return first.startswith(("# ", "// ", "* ", "© ")) or means(opening[0] if opening else first, "remark")


def _is_card(line: TableLine, profile: TypicalLine, set_apart: bool) -> bool:
    if not profile.figures:
        return not _is_remark(line)
    if profile.is_full(line) and not (set_apart and _is_remark(line)):
        return profile.has_figure(line) or bool(profile.label(line))
    if _is_remark(line) or (set_apart and 2 * line.filled <= profile.filled):
        return False
    if profile.has_figure(line):
        return bool(profile.label(line)) or line.filled > 1
    return bool(profile.label(line)) and line.filled > 1 and not profile.words_in(line)


def _is_rules_card(line: TableLine, profile: TypicalLine) -> bool:
    """It may have few cells, and "X" or "*" where others have figures."""
    longest = max((len(line.cells[at]) for at in profile.figures), default=0)
    fits = longest <= 2 or (longest <= 6 and any(map(is_sentence, line.cells)))
    return fits and line.filled > 2 and bool(profile.label(line)) and not _is_remark(line)


def _starts_another_table(
    line: TableLine, below: Sequence[TableLine], header: Sequence[str], profile: TypicalLine
) -> bool:
    if not any(header) or not below or profile.has_figure(line) or not profile.has_figure(below[0]):
        return False
    same = [fold(cell) for cell in line.cells] == [fold(cell) for cell in header]
    needed = 1 if means(line.first, "name", "thing") else min(2, len(profile.figures))
    return not same and profile.words_in(line) >= needed > 0


def _names_total(line: TableLine, profile: TypicalLine) -> bool:
    totals = words("total")
    for label in {profile.label(line), line.first}:
        parts = fold(label[:40]).split()
        if 0 < len(parts) <= 4 and (parts[0] in totals or parts[-1] in totals):
            return True
    return False


def _is_total(
    line: TableLine, above: Sequence[TableLine], group: int, profile: TypicalLine, at_end: bool
) -> bool:
    """The word alone proves little among the cards: Max is a name, and Total Recall a film."""
    label = profile.label(line)
    named = _names_total(line, profile)
    if len(above) < 2 or not (named or (at_end and len(above) > 2)):
        return False
    summed = [_summary_of(line, above[start:], profile, named) for start in {0, group} - {len(above)}]
    if not named:
        # Among a few small numbers, a card may be the sum of the others by chance.
        least = 3 if label and len(above) < 8 else 2
        return max(summed) >= max(least, 0.75 * min(profile.figures_in(line), _COMPARED))
    if fold(label) in ("max", "min"):
        return len(above) > 3 and max(summed) >= max(2, min(profile.figures_in(line), _COMPARED))
    word_alone = means(label, "total") or means(line.first, "total")
    mostly = 2 * max(summed) > min(profile.figures_in(line), _COMPARED)
    return (at_end and (word_alone or mostly)) or (mostly and (word_alone or max(summed) > 1))


def _summary_of(line: TableLine, above: Sequence[TableLine], profile: TypicalLine, named: bool) -> int:
    """How many of the line's figures are the sum (or, if it says so, the mean or an end) of those above."""
    extremes = means(profile.label(line), "high", "low")

    def sums_up(at: int, mark: Mark) -> bool:
        own = _number(line.cells[at], mark)
        # Every table's last row is tried, so most are ruled out by a larger figure just above.
        near = (_number(other.cells[at], mark) or 0 for other in above[-20:])
        if not own or (not named and 0 < own < max(near)):
            return False
        others = [value for other in above if (value := _number(other.cells[at], mark)) is not None]
        if len(others) < 2:
            return False
        if not named:
            return math.isclose(own, sum(others))
        summaries = [min(others), max(others)] if extremes else [sum(others), sum(others) / len(others)]
        return any(math.isclose(own, summary, rel_tol=0.005) for summary in summaries)

    return sum(any(sums_up(at, mark) for mark in _MARKS) for at in profile.figures[:_COMPARED])


def _number(cell: str, mark: Mark) -> float | None:
    parsed = quantity(cell)
    return parsed and number(parsed.numeral, mark) * parsed.factor
