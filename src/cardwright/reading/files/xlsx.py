"""XLSX. Calamine reads the values; a pass before it checks the size and notes what it leaves out."""

import io
import re
from zipfile import ZipFile

from python_calamine import CalamineWorkbook

from cardwright.reading.files.sheets import Worksheet, formatted, scan_xml
from cardwright.reading.files.xlsx_parts import WorkbookParts
from cardwright.reading.limits import MEGABYTE, MOST_COLUMNS, MOST_ROWS, check_extent, too_many_rows

_FAR_ROW = re.compile(rb'<c r="A(\d{5,7})"[^<>/]*><v>')
_REFERENCE = re.compile(r"([A-Z]{1,3})(\d{1,7})")


class Xlsx:
    def __init__(self, file: str, data: bytes, archive: ZipFile) -> None:
        self._file, self._archive, self._parts = file, archive, WorkbookParts(file, archive)
        self.names, self.hidden = list(self._parts.sheets), self._parts.hidden
        self._formats = self._parts.number_formats()
        self._lengths = self._shared_lengths()
        self._book = CalamineWorkbook.from_filelike(io.BytesIO(data))

    def sheet(self, name: str) -> Worksheet:
        sheet, part = Worksheet(self._file), self._parts.sheets[name]
        self._refuse_long(part)
        scan = _SheetScan(sheet, self._formats, self._lengths)
        with self._archive.open(part) as stream:
            scan_xml(stream, scan.start, scan.end, scan.text)
        rows = self._book.get_sheet_by_name(name).to_python(skip_empty_area=False)
        sheet.rows = [
            [formatted(value, scan.formats.get((row, column), "")) for column, value in enumerate(values)]
            for row, values in enumerate(rows)
        ]
        for (row, column), text in scan.texts.items():
            sheet.put(row, column, text)
        sheet.pictures = self._parts.floating_pictures(part) | self._parts.cell_pictures(scan.rich)
        return sheet

    def _refuse_long(self, part: str) -> None:
        """The scan would find this too, but only after parsing every row that is allowed."""
        with self._archive.open(part) as stream:
            while chunk := stream.read(MEGABYTE):
                check_extent(self._file, max(map(int, _FAR_ROW.findall(chunk)), default=0), 0)

    def _shared_lengths(self) -> list[int]:
        lengths = [0]

        def end(tag: str) -> None:
            if tag.rpartition(":")[2] == "si":
                lengths.append(0)
                if len(lengths) > MOST_ROWS * MOST_COLUMNS:
                    raise too_many_rows(self._file)

        def text(piece: str) -> None:
            lengths[-1] += len(piece)

        for part in self._archive.namelist():
            if part.lower().endswith("/sharedstrings.xml"):
                with self._archive.open(part) as stream:
                    scan_xml(stream, lambda *_: None, end, text)
        return lengths


class _SheetScan:
    def __init__(self, sheet: Worksheet, formats: list[str], lengths: list[int]) -> None:
        self._sheet, self._styles, self._lengths = sheet, formats, lengths
        self.formats: dict[tuple[int, int], str] = {}
        self.texts: dict[tuple[int, int], str] = {}
        """Errors, and formulas with no saved result."""
        self.rich: dict[tuple[int, int], int] = {}
        self._row, self._column, self._inside = -1, -1, ""
        self._cell: dict[str, str] = {}
        self._value, self._formula = "", ""

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._inside = tag = tag.rpartition(":")[2]
        if tag == "c":
            self._cell, self._value, self._formula = attributes, "", ""
            here = attributes.get("r")
            self._row, self._column = _position(here) if here else (self._row, self._column + 1)
        elif tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 2)) - 1, -1
        elif tag == "mergeCell" and ":" in attributes["ref"] and len(self._sheet.merged) < MOST_ROWS:
            (top, column), (bottom, _) = map(_position, attributes["ref"].split(":"))
            self._sheet.merged.append((column, top, bottom))

    def text(self, piece: str) -> None:
        if self._inside in ("v", "t"):
            self._value += piece
        elif self._inside == "f":
            self._formula += piece

    def end(self, tag: str) -> None:
        self._inside = ""
        if tag.rpartition(":")[2] != "c":
            return
        sort, at = self._cell.get("t"), (self._row, self._column)
        if not (self._value or self._formula or sort):
            return
        shared = sort == "s" and self._value
        self._sheet.reserve(*at, self._lengths[int(self._value)] if shared else len(self._value))
        style = int(self._cell.get("s", 0))
        if not shared and style < len(self._styles) and self._styles[style]:
            self.formats[at] = self._styles[style]
        if 'IMAGE("' in self._formula or (self._formula and not self._value and sort != "str"):
            self.texts[at] = f"={self._formula}"
        elif "vm" in self._cell:
            self.rich[at] = int(self._cell["vm"])
        elif sort == "e":
            self.texts[at] = self._value


def _position(reference: str) -> tuple[int, int]:
    found = _REFERENCE.fullmatch(reference.upper())
    if found is None or not int(found[2]):
        raise ValueError(f"no such cell: {reference}")
    column = 0
    for letter in found[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(found[2]) - 1, column - 1
