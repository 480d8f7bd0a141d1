"""An HTML table with its merged cells spread out, so that every row has a cell in every column."""

import re
from dataclasses import dataclass

from selectolax.lexbor import LexborNode

from cardwright.reading.limits import MOST_COLUMNS, MOST_ROWS, SPARE_ROWS
from cardwright.reading.values.column import is_figure
from cardwright.sources.markup import classes_of, is_unseen, lines_of

_FOOTNOTE = re.compile(r" ?\[(?:\d{1,3}|[a-zA-Z]|(?:[nN]ote|nb|[a-zA-Z]) ?\d+|citation needed)\]| ?[†‡§¶]+$")


@dataclass(frozen=True, eq=False, slots=True)
class HtmlCell:
    """A merged cell is one object in several places."""

    text: str = ""
    is_header: bool = False
    node: LexborNode | None = None


def spread(table: LexborNode) -> list[list[HtmlCell]]:
    """Without empty rows, or the totals at the foot."""
    rows = []
    for group in table.iter():
        if group.tag in ("thead", "tbody"):
            rows += _spread_group(group)
    width = max(map(len, rows), default=0)
    return [
        row + [HtmlCell() for _ in range(width - len(row))] for row in rows if any(cell.text for cell in row)
    ]


def _spread_group(group: LexborNode) -> list[list[HtmlCell]]:
    lines = [line for line in group.iter() if line.tag == "tr"][: MOST_ROWS + SPARE_ROWS + 1]
    places: list[dict[int, HtmlCell]] = [{} for _ in lines]
    for at, line in enumerate(lines):
        column = 0
        for node in (each for each in line.iter() if each.tag in ("td", "th")):
            while column in places[at]:
                column += 1
            cell = _cell(node, node.tag == "th" or group.tag == "thead")
            across = range(column, min(column + (_span(node, "colspan") or 1), MOST_COLUMNS + 1))
            # A rowspan of 0 means all the rows that are left.
            for below in places[at : at + (_span(node, "rowspan") or len(lines))] if across else ():
                below.update(dict.fromkeys(across, cell))
            column = across.stop
    return [
        [row.get(column) or HtmlCell() for column in range(max(row, default=-1) + 1)]
        for line, row in zip(lines, places, strict=True)
        if not is_unseen(line) and "sortbottom" not in classes_of(line)
    ]


def _span(node: LexborNode, name: str) -> int:
    digits = re.match(r"\s*(\d{1,5})", node.attributes.get(name) or "")
    return int(digits[1]) if digits else 1


def _cell(node: LexborNode, is_header: bool) -> HtmlCell:
    lines = [_FOOTNOTE.sub("", line).strip() for line in lines_of(node)]
    # A second line gives the same figure in other units; joined on, it would look like more digits.
    if len(lines) > 1 and not is_header and is_figure(lines[0]) and not lines[1][:1].isalpha():
        del lines[1:]
    text = " ".join(filter(None, lines))
    return HtmlCell(text.rstrip("* ") if is_figure(text.rstrip("* ")) else text, is_header, node)
