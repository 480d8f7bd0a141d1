"""ODS, streamed: it stores a million like cells as one, which libraries expand before any limit is met."""

import re
from zipfile import ZipFile

from cardwright.reading.files.sheets import LONGEST_FORMAT, Worksheet, scan_xml
from cardwright.reading.grid import cell_text, clock_text
from cardwright.reading.limits import MOST_CELL_LENGTH, MOST_COLUMNS, MOST_ROWS

_CELLS = ("table:table-cell", "table:covered-table-cell")
_ASIDES = ("office:annotation", "draw:frame", "draw:custom-shape")
_SHOWN_NUMBER = re.compile(r"[-−]?(\D*?)[-−]?\d[\d.,\s']*(\D*)")
_DURATION = re.compile(r"PT(\d+)H(\d+)M([\d.]+)S")


class Ods:
    def __init__(self, file: str, archive: ZipFile) -> None:
        self._file, self._archive = file, archive
        listing = self._scan(None)
        self.names, self.hidden = listing.names, listing.hidden

    def sheet(self, name: str) -> Worksheet:
        return self._scan(name).sheet

    def _scan(self, wanted: str | None) -> "_Content":
        content = _Content(Worksheet(self._file), wanted)
        with self._archive.open("content.xml") as stream:
            scan_xml(stream, content.start, content.end, content.text)
        return content


class _Content:
    def __init__(self, sheet: Worksheet, wanted: str | None) -> None:
        self.sheet, self._wanted = sheet, wanted
        self.names: list[str] = []
        self.hidden: set[str] = set()
        self._hiding_styles: set[str] = set()
        self._style, self._reading, self._asides = "", False, 0
        self._row, self._column, self._rows = 0, 0, 1
        self._cell: dict[str, str] = {}
        self._shown: list[str] = []

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "table:table":
            self.names.append(attributes["table:name"])
            self._reading, self._row = self.names[-1] == self._wanted, 0
            if attributes.get("table:style-name") in self._hiding_styles:
                self.hidden.add(self.names[-1])
        elif tag == "style:style":
            self._style = attributes.get("style:name", "")
        elif attributes.get("table:display") == "false":
            self._hiding_styles.add(self._style)
        elif self._reading:
            self._start_in_sheet(tag, attributes)

    def _start_in_sheet(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "table:table-row":
            self._column, self._rows = 0, max(int(attributes.get("table:number-rows-repeated", 1)), 1)
        elif tag in _CELLS:
            self._cell, self._shown = {"office:value-type": "string"} | attributes, []
        elif tag in _ASIDES:
            self._asides += 1
        elif tag == "draw:image" and self._cell and attributes.get("xlink:href", "").startswith("Pictures/"):
            self.sheet.pictures.setdefault((self._row, self._column), attributes["xlink:href"])
        elif tag in ("text:p", "text:s", "text:tab", "text:line-break") and self._shown:
            self.text("\n" if tag == "text:p" else " ")

    def text(self, piece: str) -> None:
        if self._cell and not self._asides and len(self._shown) < MOST_CELL_LENGTH:
            self._shown.append(piece)

    def end(self, tag: str) -> None:
        if not self._reading:
            return
        if tag in _CELLS:
            self._end_cell()
        elif tag in _ASIDES:
            self._asides -= 1
        elif tag == "table:table-row":
            self._row += self._rows

    def _end_cell(self) -> None:
        columns = max(int(self._cell.get("table:number-columns-repeated", 1)), 1)
        spanned = int(self._cell.get("table:number-rows-spanned", 1))
        if text := _cell_text(self._cell, "".join(self._shown).strip()):
            last_row, last_column = self._row + self._rows - 1, self._column + columns - 1
            self.sheet.reserve(
                last_row, last_column, len(text) * min(self._rows, MOST_ROWS) * min(columns, MOST_COLUMNS)
            )
            for row in range(self._row, last_row + 1):
                for column in range(self._column, last_column + 1):
                    self.sheet.put(row, column, text)
            if spanned > 1:
                self.sheet.merged.append((self._column, self._row, self._row + spanned - 1))
        self._column += columns
        self._cell, self._shown = {}, []


def _cell_text(cell: dict[str, str], shown: str) -> str:
    sort = cell.get("office:value-type")
    if sort == "percentage":
        return f"{cell_text(float(cell['office:value']) * 100)} %"
    if sort in ("float", "currency") and not shown.startswith("#"):
        around = _SHOWN_NUMBER.fullmatch(shown[:LONGEST_FORMAT])
        before, after = (side.strip("() \u00a0") for side in around.groups()) if around else ("", "")
        return (
            f"{before if sort == 'currency' else ''}{cell_text(float(cell['office:value']))} {after}".strip()
        )
    if sort == "date":
        return cell["office:date-value"][:10]
    if sort == "boolean":
        return cell_text(cell["office:boolean-value"] == "true")
    parts = _DURATION.fullmatch(cell.get("office:time-value", ""))
    if parts and not re.fullmatch(r"\d+:\d\d", shown):
        return clock_text(int(parts[1]) * 3600 + int(parts[2]) * 60 + float(parts[3]))
    return shown or cell.get("office:string-value", "")
