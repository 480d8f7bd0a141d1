"""What an address says of itself before it is opened."""

import re

from httpx import URL

from cardwright.reading.files import TABLE_SUFFIXES

_SHEET = re.compile(
    r"(?:/a/[^/]+|/u/\d+)?/spreadsheets(?:/u/\d+)?(?P<file>/d/(?P<published>e/)?[\w-]+)"
    r"(?:/(?P<action>export|pub)/?|/(?:edit|view|preview|htmlview|pubhtml|copy).*|/)?"
)
_DRIVE_FILE = re.compile(r"/file(?:/u/\d+)?/d/([\w-]{20,})(?:/(?:view|edit|preview))?/?")
_RESOURCE_KEY = re.compile(r"[#?&]resourcekey=([\w-]+)")
_TAB = re.compile(r"[#?&]gid=(\d+)")
_WORKBOOKS = ("xlsx", "ods")
_TABLES = ("csv", "tsv", *_WORKBOOKS)


def is_on_google_drive(url: URL) -> bool:
    """A sheet, or a file that was uploaded there."""
    return bool(_SHEET.fullmatch(url.path) or _DRIVE_FILE.fullmatch(url.path))


def download_address(url: URL, written: str, *, workbook: bool) -> URL:
    """A link to a file's viewer, as a link to the file. `written` still has its #part."""
    if sheet := _SHEET.fullmatch(url.path):
        action = sheet["action"] or ("pub" if sheet["published"] else "export")
        # A link that is already a download may choose a range or a format.
        params = dict(url.params) if sheet["action"] else {}
        key = "output" if action == "pub" else "format"
        if params.get(key) not in (_WORKBOOKS if workbook else _TABLES):
            params[key] = "xlsx" if workbook else "csv"
        if workbook:
            params = {name: value for name, value in params.items() if name not in ("gid", "single")}
        elif tabs := _TAB.findall(written):
            params["gid"] = tabs[-1]
        # An older file that is shared by link is refused without it.
        if keys := _RESOURCE_KEY.findall(written):
            params["resourcekey"] = keys[0]
        return url.copy_with(path=f"/spreadsheets{sheet['file']}/{action}", params=params)
    if file := _DRIVE_FILE.fullmatch(url.path):
        key_part = {"resourcekey": found[1]} if (found := _RESOURCE_KEY.search(written)) else {}
        return url.copy_with(path="/uc", params={"export": "download", "id": file[1], **key_part})
    if url.host.removeprefix("www.") == "dropbox.com":
        return url.copy_merge_params({"dl": "1"})
    if "/blob/" in url.path and url.path.lower().endswith(TABLE_SUFFIXES):
        return url.copy_merge_params({"raw": "true"})
    return url


def is_for_programs(url: URL) -> bool:
    """A file or an API, as against a page, for which robots.txt is asked."""
    words = re.split(r"[./-]", f"{url.host}{url.path}".lower())
    return "api" in words or url.path.lower().endswith(TABLE_SUFFIXES)
