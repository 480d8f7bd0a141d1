"""The languages that have a gettext catalogue, and how each writes numbers and lists."""

import gettext
import io
from collections.abc import Sequence
from functools import cache, lru_cache
from string import Formatter
from typing import TYPE_CHECKING, Literal

from cardwright.folders import translation_files

if TYPE_CHECKING:
    from babel import Locale
    from babel.messages import Catalog

SOURCE_LANGUAGE = "en"
_LIST_STYLES: dict[str, Literal["standard", "or"]] = {"and": "standard", "or": "or"}
_KNOWN_LANGUAGES = 200
_KNOWN_SENTENCES = 10_000


def languages() -> list[str]:
    return [SOURCE_LANGUAGE, *translation_files()]


@cache
def language_names() -> dict[str, str]:
    """Each in its own words, as "Deutsch"."""
    names = {language: str(_locale(language).language_name) for language in languages()}
    return {language: name[:1].title() + name[1:] for language, name in names.items()}


def nearest_language(wanted: Sequence[str]) -> str:
    """The first of these tags that has a catalogue: "de-AT" gets "de", and "pt" gets "pt-BR"."""
    known = {language.partition("-")[0].lower(): language for language in reversed(languages())}
    known |= {language.lower(): language for language in languages()}
    tags = (tag.replace("_", "-").lower() for tag in wanted)
    return next(
        filter(None, (known.get(tag) or known.get(tag.partition("-")[0]) for tag in tags)), SOURCE_LANGUAGE
    )


def catalog(language: str) -> "Catalog":
    """`language` is one that has a file."""
    from babel.messages.pofile import read_po

    with translation_files()[language].open("rb") as file:
        return read_po(file, locale=language.replace("-", "_"))


@lru_cache(_KNOWN_SENTENCES)
def translated(
    language: str, source: str, plural: str | None, count: int, context: str | None
) -> tuple[str, bool]:
    """The sentence, and whether any of its placeholders has a pattern for a number."""
    found = _translations(language)
    if plural is not None:
        sentence = found.ngettext(source, plural, count)
    else:
        sentence = found.gettext(source) if context is None else found.pgettext(context, source)
    return sentence, any(pattern for _, _, pattern, _ in Formatter().parse(sentence))


@lru_cache(_KNOWN_LANGUAGES)
def _translations(language: str) -> gettext.NullTranslations:
    """Compiled on first use, so that a new language is one .po file and no build step."""
    if (nearest := nearest_language([language])) == SOURCE_LANGUAGE:
        return gettext.NullTranslations()
    from babel.messages.mofile import write_mo

    compiled = io.BytesIO()
    write_mo(compiled, catalog(nearest))
    return gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))


def format_number(value: float, pattern: str, language: str) -> str:
    """By a pattern of Python's, such as ",.1f", with the language's own marks."""
    text = format(value, pattern)
    return text if text.isdecimal() else text.translate(_marks(language))


def format_list(items: Sequence[str], style: str, language: str) -> str:
    if style == "commas" or len(items) < 2:
        return ", ".join(items)
    return _list_pattern(len(items), style, language).format(*items)


@lru_cache(_KNOWN_LANGUAGES)
def _list_pattern(count: int, style: str, language: str) -> str:
    from babel import lists

    return lists.format_list(["{}"] * count, _LIST_STYLES[style], _locale(language))


@lru_cache(_KNOWN_LANGUAGES)
def _marks(language: str) -> dict[int, str]:
    from babel.numbers import get_decimal_symbol, get_group_symbol

    locale = _locale(language)
    percent = locale.percent_formats[None].suffix[0] or "%"
    return {ord("."): get_decimal_symbol(locale), ord(","): get_group_symbol(locale), ord("%"): percent}


@lru_cache(_KNOWN_LANGUAGES)
def _locale(language: str) -> "Locale":
    """That of the words around it: a sentence that stays in English keeps English lists."""
    from babel import Locale

    nearest = nearest_language([language])
    return Locale.parse("en-GB" if nearest == SOURCE_LANGUAGE else nearest, sep="-")


@cache
def country_names(language: str) -> dict[str, str]:
    """CLDR's, by its English ones."""
    local = _locale(language).territories
    return {name: local.get(code, name) for code, name in _locale(SOURCE_LANGUAGE).territories.items()}
