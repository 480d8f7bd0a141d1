"""The small files inside an XLSX that say where its sheets, formats and pictures are."""

import posixpath
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from cardwright.messages import tr
from cardwright.reading.limits import MEGABYTE, check_unzipped_size

_MOST_PART_BYTES = 15 * MEGABYTE
_BUILT_IN_FORMATS = {
    "5": "$0", "6": "$0", "7": "$0", "8": "$0", "9": "0%", "10": "0%", "20": "h:mm", "42": "$0", "44": "$0",
}  # fmt: skip

Anchors = dict[tuple[int, int], str]


class WorkbookParts:
    def __init__(self, file: str, archive: ZipFile) -> None:
        self._file, self._archive = file, archive
        self._names = {name.lower().lstrip("/"): name for name in archive.namelist()}
        links = self._links("xl/workbook.xml")
        listed = self._xml("xl/workbook.xml").findall(".//{*}sheet")
        parts = {sheet.attrib["name"]: links.get(_attribute(sheet, "id"), "") for sheet in listed}
        self.sheets = {name: part for name, part in parts.items() if part and "chartsheets" not in part}
        self.hidden = {sheet.attrib["name"] for sheet in listed if sheet.get("state", "visible") != "visible"}

    def number_formats(self) -> list[str]:
        """By style number. Empty where the format adds nothing."""
        styles = self._xml("xl/styles.xml")
        own = {each.get("numFmtId"): each.get("formatCode", "") for each in styles.iterfind(".//{*}numFmt")}
        ids = [style.get("numFmtId", "") for style in styles.iterfind("{*}cellXfs/{*}xf")]
        return [own.get(number) or _BUILT_IN_FORMATS.get(number, "") for number in ids]

    def floating_pictures(self, sheet_part: str) -> Anchors:
        found: Anchors = {}
        for drawing in {part for part in self._links(sheet_part).values() if "/drawings/drawing" in part}:
            links = self._links(drawing)
            for anchor in self._xml(drawing):
                blip, start = anchor.find(".//{*}blip"), anchor.find("{*}from")
                if blip is not None and start is not None and _attribute(blip, "embed") in links:
                    found.setdefault(_middle(start, anchor.find("{*}to")), links[_attribute(blip, "embed")])
        return found

    def cell_pictures(self, marks: dict[tuple[int, int], int]) -> Anchors:
        """Those put in with "Place in Cell", each of which is five look-ups away from its cell."""
        if not marks:
            return {}
        metadata = self._xml("xl/metadata.xml")
        blocks = [int(each.get("v", 0)) for each in metadata.iterfind("{*}valueMetadata/{*}bk/{*}rc")]
        indexes = [int(each.get("i", 0)) for each in metadata.iterfind(".//{*}rvb")]
        values = [each.findtext("{*}v", "") for each in self._xml("xl/richData/rdrichvalue.xml")]
        links = self._links("xl/richData/richValueRel.xml")
        members = [links.get(_attribute(each, "id")) for each in self._xml("xl/richData/richValueRel.xml")]
        found: Anchors = {}
        for at, mark in marks.items():
            try:
                member = members[int(values[indexes[blocks[mark - 1]]])]
            except (IndexError, ValueError):
                # Stocks and places are marked in the same way.
                continue
            found |= {at: member} if member else {}
        return found

    def _xml(self, part: str) -> Element:
        if part.lower() not in self._names:
            return Element("missing")
        member = self._archive.getinfo(self._names[part.lower()])
        advice = tr("Copy the cards to a workbook of their own.")
        check_unzipped_size(f"{self._file}/{part}", member.file_size, _MOST_PART_BYTES, advice)
        return fromstring(self._archive.read(member))

    def _links(self, part: str) -> dict[str, str]:
        folder, name = posixpath.split(part)
        targets = {
            link.get("Id", ""): posixpath.normpath(posixpath.join("/", folder, link.get("Target", "")))[1:]
            for link in self._xml(f"{folder}/_rels/{name}.rels")
        }
        return {
            key: self._names[path.lower()] for key, path in targets.items() if path.lower() in self._names
        }


def _attribute(element: Element, name: str) -> str:
    return next((value for key, value in element.attrib.items() if key.endswith("}" + name)), "")


def _middle(start: Element, end: Element | None) -> tuple[int, int]:
    """The cell under a picture. Its corner is often dragged a little into the row above."""
    row, column = int(start.findtext("{*}row", "0")), int(start.findtext("{*}col", "0"))
    if end is None:
        return row, column
    rows = int(end.findtext("{*}row", "0")) - row
    offsets = [int(corner.findtext("{*}rowOff", "0")) for corner in (start, end)]
    mostly_below = rows in (1, 2) and min(offsets) > 0 and (rows == 2 or offsets[1] > offsets[0] / 2)
    return row + mostly_below, column
