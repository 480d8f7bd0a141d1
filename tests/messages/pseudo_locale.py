"""Every sentence in Greek letters, so that any word in Latin letters has missed translation."""

import re
from string import ascii_letters

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from scripts.messages import TEMPLATE

LANGUAGE = "el"
_GREEK = "αβςδεφγηιξκλμνοπθρστυϋωχψζ"
_LETTERS = str.maketrans(ascii_letters, _GREEK + _GREEK.upper())
_SAME_EVERYWHERE = re.compile(
    r"""https?://\S*|\S+\.(csv|pdf|png|zip|toml|xlsx|html)\b
    |\b(Cardwright|GitHub|Wikidata|Wikipedia|SMW\ Central|Delapouite|Lorc|game-icons\.net|PDF|PNG|CSV
    |Alegreya|Barlow|Condensed|Fredoka|Jersey|Outfit|Noto(\ \w+)+|FOGRA39
    |Tabletop\ Simulator|DriveThruCards|MakePlayingCards|The\ Game\ Crafter|VirtualTabletop\.io)\b""",
    re.VERBOSE,
)


def greek(text):
    parts = re.split(r"(\{[^{}]*\})", text)
    return "".join(part if at % 2 else part.translate(_LETTERS) for at, part in enumerate(parts))


def pseudo_environment(folder):
    """The variables with which Cardwright has the pseudo-locale, whose file is put in `folder`."""
    catalog = Catalog(locale=LANGUAGE, fuzzy=False)
    with TEMPLATE.open("rb") as file:
        sentences = read_po(file)
    for each in sentences:
        if each.id:
            words = tuple(map(greek, each.id)) if each.pluralizable else greek(each.id)
            catalog.add(each.id, words, each.locations, context=each.context)
    with (folder / f"{LANGUAGE}.po").open("wb") as file:
        write_po(file, catalog)
    return {"CARDWRIGHT_TRANSLATIONS": str(folder)}


def bare_english(texts):
    """Names of products and formats, addresses, and units of two letters are none."""
    return sorted({text for text in texts if re.search("[A-Za-z]{3}", _SAME_EVERYWHERE.sub("", text))})
