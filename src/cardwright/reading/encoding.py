"""Bytes to text, in whatever encoding they were saved."""

import locale
import os
import re
import sys
from itertools import islice
from typing import NamedTuple

from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, Text, listing, shortened, tr

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
_NOT_LATIN = ("cp1251", "cp1253", "cp1255", "cp1256", "cp874", "cp932", "gb18030", "cp949", "big5hkscs")
_WESTERN = "cp1252"
_OTHER_LATIN = {
    "cp1250": ("bs", "cs", "hr", "hu", "pl", "ro", "sk", "sl", "sq", "sr", "tk"),
    "cp1254": ("az", "tr", "uz"),
    "cp1257": ("et", "lt", "lv"),
    "cp1258": ("vi",),
}
LATIN_CODE_PAGES = (_WESTERN, *_OTHER_LATIN)
ENCODINGS = {
    "utf-8": tr("Unicode"),
    "cp1252": tr("Western European"),
    "cp1250": tr("Central European"),
    "cp1257": tr("Baltic"),
    "cp1254": tr("Turkish"),
    "cp1258": tr("Vietnamese"),
    "cp1251": tr("Cyrillic"),
    "cp1253": tr("Greek"),
    "cp1255": tr("Hebrew"),
    "cp1256": tr("Arabic"),
    "cp874": tr("Thai"),
    "cp932": tr("Japanese"),
    "gb18030": tr("Simplified Chinese"),
    "big5hkscs": tr("Traditional Chinese"),
    "cp949": tr("Korean"),
    "mac_roman": tr("Western European, from an old Mac"),
    "cp850": tr("Western European, from MS-DOS"),
}
"""Those that a user is offered, with what to call each."""
_CELL = re.compile(r'[^,;|"=\t\r\n]+')


class Decoded(NamedTuple):
    text: str
    problems: list[Problem]
    """A warning, where the encoding was guessed and is not Unicode."""
    encoding: str


def decode(file: str, data: bytes, encoding: str | None = None, language: str | None = None) -> Decoded:
    """With no `encoding`, it is detected. `language` is the user's, and by default the system's."""
    if encoding:
        try:
            return Decoded(data.decode(encoding).removeprefix("\ufeff"), [], encoding)
        except (LookupError, ValueError) as error:
            raise CardwrightError(_wrong_encoding(file, encoding)) from error
    import chardet

    # A short table cannot tell the Latin code pages apart, so only the user's own is offered.
    latin = latin_code_page(language)
    found = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        compat_names=False,
        include_encodings=(*_UNICODE, latin, *_NOT_LATIN),
        no_match_encoding=latin,
    )
    encoding = found["encoding"] or latin
    text = data.decode(encoding, errors="replace")
    certain = encoding in _UNICODE or text.isascii()
    return Decoded(text, [] if certain else [_guessed_encoding(file, encoding, text)], encoding)


def latin_code_page(language: str | None) -> str:
    """The one in which Windows saves that language."""
    code = re.split(r"[-_.]", (language or _system_language()).lower())[0]
    return next((page for page, languages in _OTHER_LATIN.items() if code in languages), _WESTERN)


def _system_language() -> str:
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultLCID(), "")
    return next(filter(None, map(os.environ.get, ("LC_ALL", "LC_CTYPE", "LANG"))), "")


def _guessed_encoding(file: str, encoding: str, text: str) -> Problem:
    message = tr(
        "The file does not say how its letters are encoded. It is read as {encoding} ({script}), "
        "which gives {names}.",
        encoding=encoding,
        script=ENCODINGS.get(encoding, encoding),
        names=_examples(text),
    )
    fix = Fix(
        terminal=tr(
            'If that looks wrong, save the file as "CSV UTF-8", or set encoding under [table] in deck.toml.'
        ),
        page=tr('If that looks wrong, choose another encoding, or save the file as "CSV UTF-8".'),
        setting=("table", "encoding"),
        values=tuple(ENCODINGS),
    )
    return Problem("guessed-encoding", message, fix, file=file)


def _examples(text: str) -> Text:
    """A few cells that the encoding changes. A name is short, starts with a letter, and is not on line 1."""
    lines = ((at, line) for at, line in enumerate(text.splitlines()) if not line.isascii())
    cells = [
        (at == 0, not cell[0].isalpha(), len(cell) > 30, cell)
        for at, line in islice(lines, 50)
        for cell in map(str.strip, _CELL.findall(line))
        if not cell.isascii()
    ]
    likeliest = dict.fromkeys(each[-1] for each in sorted(cells, key=lambda each: each[:-1]))
    return listing(f'"{shortened(cell)}"' for cell in islice(likeliest, 3))


def _wrong_encoding(file: str, encoding: str) -> Problem:
    fix = Fix(
        terminal=tr("Correct or remove encoding under [table] in deck.toml."),
        page=tr("Choose another encoding."),
        setting=("table", "encoding"),
        values=tuple(ENCODINGS),
    )
    message = tr('The file is not in the encoding "{encoding}".', encoding=shortened(encoding))
    return Problem("wrong-encoding", message, fix, file=file)
