"""What a language code such as "pt-BR" says about how numbers are written."""

from functools import lru_cache
from typing import TYPE_CHECKING

from cardwright.reading.values.marks import Mark

if TYPE_CHECKING:
    from babel import Locale

MOST_LANGUAGES = 200
"""In a cache."""


def is_language(language: str) -> bool:
    from babel import UnknownLocaleError

    try:
        locale_of(language)
    except (UnknownLocaleError, ValueError, TypeError):
        return False
    return True


@lru_cache(MOST_LANGUAGES)
def locale_of(language: str) -> "Locale":
    from babel import Locale

    return Locale.parse(language.replace("-", "_"))


def base_language(language: str) -> str:
    """Without its region or script."""
    return language.replace("_", "-").partition("-")[0].lower()


@lru_cache(MOST_LANGUAGES)
def number_marks(language: str) -> tuple[str, str]:
    """For decimals, and for thousands."""
    if language == "en":
        # The default language. Loading Babel for these two marks would slow every command by about 30 ms.
        return ".", ","
    from babel.numbers import get_decimal_symbol, get_group_symbol

    group = get_group_symbol(locale_of(language))
    # Few fonts have the narrow space that French asks for.
    return get_decimal_symbol(locale_of(language)), group.replace("\u202f", "\u00a0")


def usual_decimal_mark(language: str) -> Mark:
    return "," if number_marks(language)[0] == "," else "."
