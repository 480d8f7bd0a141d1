"""Rewrites the translators' template and each language from the source: `python -m scripts.messages`."""

import io
from functools import cache
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from cardwright.actions.example_words import CONTEXT, example_words
from cardwright.editing.starter_layouts import ELEMENT_CONTEXT, STARTERS, element_names
from cardwright.examples import example_folders

PACKAGE = Path(__file__).parents[1] / "src/cardwright"
TEMPLATE = PACKAGE / "locales/cardwright.pot"
_KEYWORDS = {"tr": (1,), "trn": (1, 2), "trc": ((1, "c"), 2), "trParts": (1,)}
_METHODS = {".py": "python", ".js": "javascript", ".html": "jinja2.ext:babel_extract"}
_OPTIONS = {"parse_template_string": True, "silent": "false"}
_HEADER = "# Cardwright's sentences. docs/messages.md says how to translate them."


class SourceText(NamedTuple):
    file: Path
    line: int
    text: str | tuple[str, ...]
    comments: list[str]
    context: str | None


def source_files() -> list[Path]:
    return sorted(file for file in PACKAGE.rglob("*") if file.suffix in _METHODS)


@cache
def texts_in(file: Path) -> list[SourceText]:
    found = extract_from_file(_METHODS[file.suffix], file, _KEYWORDS, ["Translators:"], _OPTIONS, True)
    return [SourceText(file, *each) for each in found]


def template() -> Catalog:
    catalog = Catalog(project="Cardwright", header_comment=_HEADER, fuzzy=False)
    for each in (text for file in source_files() for text in texts_in(file)):
        place = (each.file.relative_to(PACKAGE).as_posix(), None)
        catalog.add(each.text, locations=[place], auto_comments=each.comments, context=each.context)
    for name, folder in example_folders().items():
        for text in example_words(folder):
            catalog.add(text, locations=[(f"examples/{name}", None)], context=CONTEXT)
    for name, title in STARTERS.items():
        places = [(f"editing/starter_layouts/{name}.toml", None)]
        catalog.add(str(title), locations=places)
        for text in element_names(name):
            catalog.add(text, locations=places, context=ELEMENT_CONTEXT)
    return catalog


def template_text() -> str:
    """With no header or line numbers, so that it changes only when a sentence does."""
    output = io.BytesIO()
    write_po(output, template(), width=110, omit_header=True, include_lineno=False)
    header = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"'
    return f"{_HEADER}\n{header}\n\n{output.getvalue().decode()}"


def language_files() -> list[Path]:
    return sorted(TEMPLATE.parent.glob("*.po"))


def read_language(file: Path) -> Catalog:
    return read_po(io.BytesIO(file.read_bytes()), locale=file.stem)


def update_language(file: Path, sentences: Catalog) -> None:
    """A new sentence is left empty, and one that has gone is dropped."""
    catalog = read_language(file)
    catalog.update(sentences, no_fuzzy_matching=True, update_creation_date=False)
    with file.open("wb") as output:
        write_po(output, catalog, width=110, ignore_obsolete=True, include_lineno=False)


if __name__ == "__main__":
    TEMPLATE.write_bytes(template_text().encode())
    for each in language_files():
        update_language(each, template())
