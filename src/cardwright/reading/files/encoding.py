"""Bytes to text, in whatever encoding they were saved."""

import codecs
import re

from cardwright.errors import CardwrightError
from cardwright.messages import Problem, untranslated

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_SAMPLE = 200_000
_CODE_PAGES = [
    "cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257",
    "mac_roman", "cp850", "cp932", "gb18030", "cp949", "cp950",
]  # fmt: skip
# What text in another code page looks like when read as Western: a sign inside a word, a capital after
# a small letter, a run of accents, a letter that Western languages lack, or an undefined byte.
_GARBLED = re.compile(
    r"[a-zA-Z][†‡ˆ‰‹›„‚ƒ™˜¡¢£¤¥¦§¨©«¬¯±³¸¹¼½¾¿×÷]+[a-z]|[a-z][À-ÞŠŽŒŸ]|[À-ÿ]{4}|[ðþýšžŽŠ\ufffd]|\b[£¥¯][a-zà-ÿ]"
)
_UTF8_LETTER = re.compile(rb"[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}")
_STRAY_BYTE = re.compile("[\udc80-\udcff]")


def decode(file: str, data: bytes, encoding: str | None = None) -> tuple[str, list[Problem]]:
    if encoding:
        try:
            return data.decode(encoding).removeprefix("\ufeff"), []
        except (LookupError, ValueError) as error:
            raise CardwrightError(
                f'{file} is not in the encoding "{encoding}": '
                "mend or remove encoding under [table] in deck.toml."
            ) from error
    if wide := _wide_encoding(data):
        return data.decode(wide, errors="replace"), []
    try:
        return data.decode("utf-8-sig"), []
    except UnicodeDecodeError:
        return _decode_legacy(file, data.removeprefix(codecs.BOM_UTF8))


def _wide_encoding(data: bytes) -> str | None:
    marked = next((name for mark, name in _MARKS.items() if data.startswith(mark)), None)
    even, odd = data[0:2000:2], data[1:2000:2]
    if marked or not odd:
        return marked
    if odd.count(0) > len(odd) / 3 > even.count(0):
        return "utf-16-le"
    return "utf-16-be" if even.count(0) > len(even) / 3 > odd.count(0) else None


def _decode_legacy(file: str, data: bytes) -> tuple[str, list[Problem]]:
    sample = data[:_SAMPLE]
    strays = len(_STRAY_BYTE.findall(sample.decode("utf-8", errors="surrogateescape")))
    if len(_UTF8_LETTER.findall(sample)) >= strays:
        # UTF-8 into which something older was pasted.
        western = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(0x80, 0x100)}
        return data.decode("utf-8", errors="surrogateescape").translate(western), []
    if not _GARBLED.search(sample.decode("cp1252", errors="replace")):
        return data.decode("cp1252", errors="replace"), []
    from charset_normalizer import from_bytes

    best = from_bytes(sample, cp_isolation=_CODE_PAGES).best()
    guess = best.encoding if best else "cp1252"
    message = (
        f"The file does not say how its letters are encoded, and is read as {guess}. If names look wrong, "
        'save it as "CSV UTF-8", or set encoding under [table] in deck.toml.'
    )
    return data.decode(guess, errors="replace"), [untranslated(message, file=file)]
