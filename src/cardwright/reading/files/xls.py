"""The XLS of Excel 97 to 2003."""

import io
from datetime import timedelta
from typing import Any

import xlrd
from xlrd.compdoc import CompDoc

from cardwright.reading.files.sheets import Worksheet, formatted


class Xls:
    def __init__(self, file: str, data: bytes) -> None:
        self._file = file
        _refuse_circles(data)
        self._book = xlrd.open_workbook(
            file_contents=data, logfile=io.StringIO(), formatting_info=True, on_demand=True, ragged_rows=True
        )
        self.names: list[str] = self._book.sheet_names()
        self.hidden: set[str] = set()

    def sheet(self, name: str) -> Worksheet:
        source, sheet = self._book.sheet_by_name(name), Worksheet(self._file)
        if source.visibility:
            self.hidden.add(name)
        for row in range(source.nrows):
            for column, cell in enumerate(source.row(row)):
                if cell.value != "":
                    text = self._text(cell)
                    sheet.reserve(row, column, len(text))
                    sheet.put(row, column, text)
        sheet.merged = [(left, top, bottom - 1) for top, bottom, left, _ in source.merged_cells]
        self._book.unload_sheet(name)
        return sheet

    def _text(self, cell: Any) -> str:
        shape = self._book.format_map.get(self._book.xf_list[cell.xf_index].format_key)
        number_format = (shape and shape.format_str) or ""
        value = cell.value
        if cell.ctype == xlrd.XL_CELL_ERROR:
            value = xlrd.error_text_from_code.get(value, "#VALUE!")
        elif cell.ctype == xlrd.XL_CELL_BOOLEAN:
            value = bool(value)
        elif cell.ctype == xlrd.XL_CELL_DATE and (value < 1 or "[h" in number_format.lower()):
            value = timedelta(days=value)
        elif cell.ctype == xlrd.XL_CELL_DATE:
            value = xlrd.xldate_as_datetime(value, self._book.datemode)
        return formatted(value, number_format)


def _refuse_circles(data: bytes) -> None:
    """xlrd would follow a small workbook's chain of sectors round for ever, and use up all memory."""
    container = CompDoc(data, logfile=io.StringIO())
    for stream in container.dirlist:
        if stream.name.lower() in ("workbook", "book") and stream.tot_size < container.min_size_std_stream:
            sector, passed = stream.first_SID, set()
            while sector >= 0:
                if sector in passed:
                    raise ValueError("Its sectors lead in a circle.")
                passed.add(sector)
                sector = container.SSAT[sector]
