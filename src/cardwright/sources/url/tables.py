"""One of a page's tables as a header, rows and pictures."""

from collections.abc import Sequence
from functools import cached_property
from itertools import takewhile

from selectolax.lexbor import LexborNode

from cardwright.reading.heading import looks_like_unit, read_heading
from cardwright.reading.values.column import is_figure
from cardwright.reading.values.units import convert
from cardwright.sources.markup import WebPage, classes_of, text_of
from cardwright.sources.url.spans import HtmlCell, spread

_NOT_CONTENT = {"navbox", "navbox-inner", "infobox", "sidebar", "metadata", "toc"}
_ICON_WIDTH = 32


class PageTable:
    def __init__(self, node: LexborNode, heading: str) -> None:
        """`heading` is the last one above it."""
        caption = next((text_of(each) for each in node.iter() if each.tag == "caption"), "")
        self.title = caption or heading
        self._is_aside = not _NOT_CONTENT.isdisjoint(classes_of(node))
        # A cell across the whole table heads a section of it, or is a note.
        rows = [row for row in spread(node) if len({id(cell) for cell in row if cell.node}) > 1]
        head = list(takewhile(_is_header, rows[:-1][:4])) or rows[:1]
        self._body = [
            row for row in rows[len(head) :] if [cell.text for cell in row] != [c.text for c in head[-1]]
        ]
        headers = [_header(cells) for cells in zip(*head, strict=True)]
        self._columns = self._worth_keeping(headers)
        self.headers = [headers[at] for at in self._columns]
        self.rows = [[row[at].text for at in self._columns] for row in self._body]

    @cached_property
    def worth(self) -> float:
        """How likely it is to be the page's list of things: many rows, with figures and a name."""
        columns = list(zip(*self.rows[:200], strict=True))
        figures = [2 * sum(map(is_figure, cells)) > len(cells) for cells in columns]
        texts = (cells for cells, numeric in zip(columns, figures, strict=True) if not numeric)
        variety = max((len(set(cells) - {""}) / len(cells) for cells in texts), default=0)
        size = (min(len(self.rows), 200) - 1) * min(sum(figures), 6) * (0.1 + variety)
        return size / 20 if self._is_aside else size

    def pictures(self, page: WebPage, name_column: int) -> list[str]:
        """An address or nothing for each row.

        They come from the column in which they differ most and are largest, since a flag or an arrow repeats.
        A small one counts only beside the name.
        """
        best: tuple[float, list[str]] = (0, [""] * len(self._body))
        name_at = self._columns[name_column]
        for at, cells in enumerate(zip(*self._body, strict=True)):
            images = [
                max(cell.node.css("img") if cell.node else [], key=_width, default=None) for cell in cells
            ]
            addresses = [page.picture(image) if image else "" for image in images]
            widths = [_width(image) for image in images if image]
            variety = len(set(addresses) - {""}) / max(len(widths), 1)
            small = max(widths, default=0) <= _ICON_WIDTH
            beside_name = at == name_at or (at == name_at - 1 and at not in self._columns)
            fits = (variety > 0.9 and beside_name) if small else variety > 0.5
            best = max(best, (fits * variety * sum(widths), addresses), key=lambda each: each[0])
        return best[1]

    def _worth_keeping(self, headers: Sequence[str]) -> list[int]:
        """Not those with no text, nor one that repeats its neighbour, in other units or in the same cells."""
        kept: list[int] = []
        for at, header in enumerate(headers):
            repeats = kept and (
                all(row[at] is row[kept[-1]] for row in self._body)
                or _same_measure(headers[kept[-1]], header)
            )
            if not repeats and any(row[at].text for row in self._body):
                kept.append(at)
        return kept


def page_tables(page: WebPage) -> list[PageTable]:
    """Those that hold rows of cells, and not the page's layout."""
    tables, heading = [], ""
    for node in page.tree.css("h2, h3, h4, table"):
        if node.tag != "table":
            heading = text_of(node)
        elif len((table := PageTable(node, heading)).rows) > 1 and len(table.headers) > 1:
            tables.append(table)
    return tables


def _is_header(row: Sequence[HtmlCell]) -> bool:
    return all(cell.is_header or not cell.text for cell in row)


def _header(cells: Sequence[HtmlCell]) -> str:
    """ "Height" above "m" is "Height (m)", and "Land" above "Rank" is "Land rank"."""
    first, *others = list(dict.fromkeys(cell.text for cell in cells if cell.text)) or [""]
    for text in others:
        unit = text.strip("()")
        if unit.startswith("% "):
            first = unit
        elif looks_like_unit(unit):
            first += f" ({unit})"
        else:
            first += f" {text.lower() if text.istitle() and ' ' not in text else text}"
    return first


def _same_measure(first: str, second: str) -> bool:
    one, other = read_heading(first), read_heading(second)
    return one.key == other.key and one.unit != other.unit and convert(1, one.unit, other.unit) is not None


def _width(image: LexborNode) -> int:
    width = image.attributes.get("width") or ""
    return int(width) if width.isdecimal() and len(width) < 6 else 100
