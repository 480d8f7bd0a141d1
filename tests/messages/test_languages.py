"""Each bundled language has every sentence and no other, with the placeholders of its English."""

import io
from string import Formatter

import pytest
from babel.messages import Message
from babel.messages.pofile import read_po

from scripts.messages import TEMPLATE, language_files, read_language

LANGUAGES = [file.stem for file in language_files()]


def sentences(catalog):
    return {(each.context, each.id): each for each in catalog if each.id}


def placeholders(text):
    return {(name, pattern) for _, name, pattern, _ in Formatter().parse(text) if name is not None}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def has_wrong_placeholders(message):
    """A singular may leave out the count where its English does."""
    english = [placeholders(each) for each in forms(message.id)]
    needed, allowed = set.intersection(*english), set.union(*english)
    try:
        found = [placeholders(each) for each in forms(message.string)]
    except ValueError:
        return True
    return not english[-1] <= found[-1] or not all(needed <= each <= allowed for each in found)


@pytest.fixture(scope="module")
def template():
    return sentences(read_po(io.BytesIO(TEMPLATE.read_bytes())))


@pytest.fixture(scope="module", params=LANGUAGES)
def language(request):
    return sentences(read_language(TEMPLATE.with_name(f"{request.param}.po")))


def test_every_bundled_language_is_checked():
    assert {"de", "es", "fr", "it", "pt_BR"} <= set(LANGUAGES)


def test_no_sentence_is_stale_or_filed_elsewhere(language, template):
    def places(found):
        return {(key, place) for key, each in found.items() for place in each.locations}

    assert places(language) ^ places(template) == set(), "Run: python -m scripts.messages"


def test_no_sentence_is_missing(language):
    assert [each.id for each in language.values() if each.fuzzy or not all(forms(each.string))] == []


def test_placeholders_are_those_of_the_english(language):
    assert [each.id for each in language.values() if has_wrong_placeholders(each)] == []


@pytest.mark.parametrize("wrong", ["{name} gewinnt.", "Gewonnen.", "{card gewinnt.", "{card:,} gewinnt."])
def test_a_wrong_placeholder_is_noticed(wrong):
    assert has_wrong_placeholders(Message("{card} wins.", wrong))
    assert not has_wrong_placeholders(Message("{card} wins.", "Es gewinnt {card}."))
