"""What printing says, for a page and a terminal, and what it prints, in the deck's language."""

from dataclasses import replace

import pytest

from cardwright.actions.decks import open_deck
from cardwright.actions.faces import card_problems
from cardwright.actions.print_deck import PrintChoices, print_pdf
from cardwright.actions.print_plan import with_defaults
from cardwright.deck import Picture
from cardwright.errors import CardwrightError
from cardwright.messages import PAGE
from tests.command import cardwright_process
from tests.printing.measuring import pages, printed, text_of
from tests.printing.samples import animals, brawl, deck_folder, opened, save_picture, with_card
from tests.reading.tables import folder_of

CATALOGUE = """
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\n"

msgid "Print on one side."
msgstr "Druk op één kant."

msgctxt "on a card"
msgid "Credits"
msgstr "Bronnen"
"""


def test_a_finding_names_its_card_only_in_a_terminal():
    deck = with_card(animals(), 1, picture=Picture("gone.png"))
    (problem,) = card_problems(opened(deck), {"c0", "c1"})
    assert (problem.code, problem.card, problem.row, problem.severity) == (
        "picture-missing",
        "c1",
        3,
        "warning",
    )
    assert problem.message.words(PAGE) == '"gone.png": The picture is missing.'
    assert str(problem).startswith('row 3: Heron: "gone.png": The picture is missing.')


def test_a_problem_that_every_card_has_is_still_marked_on_each_that_is_asked_about():
    deck = animals(6, description="Long words. " * 150)
    assert {problem.card for problem in card_problems(opened(deck), {"c0", "c1", "c2", "c5"})} == {
        "c0",
        "c1",
        "c2",
        "c5",
    }


@pytest.mark.parametrize(
    ("choices", "field"),
    [
        ({"size": "200x200", "backs": "fold"}, "paper"),
        ({"size": "pokr"}, "size"),
        ({"theme": "modrn"}, "theme"),
        ({"paper": "a5"}, "paper"),
        ({"only": ("Yeti",)}, "only"),
        ({"bleed": 9}, "bleed"),
        ({"target": "labels"}, "target"),
        ({"target": "press", "backs": "fold"}, "backs"),
        ({"target": "box", "thickness": 2, "blanks": 30}, "paper"),
    ],
)
def test_a_choice_that_cannot_be_printed_names_its_control_and_no_flag(choices, field):
    with pytest.raises(CardwrightError) as caught:
        printed(opened(animals()), **choices)
    assert caught.value.problem.fix.setting == ("job", field)
    assert "--" not in caught.value.text.words(PAGE)


def test_every_open_choice_is_decided_in_one_place():
    for_a_link = with_defaults(
        animals(link="https://example.org"), PrintChoices(locale="en-US", complete=True)
    )
    assert (for_a_link.paper, for_a_link.size, for_a_link.rules, for_a_link.credits) == (
        "letter",
        "trump",
        True,
        True,
    )
    for_a_shop = with_defaults(animals(), PrintChoices(target="drivethru"))
    assert (for_a_shop.size, for_a_shop.bleed, for_a_shop.rules) == ("poker", 3.175, None)
    assert with_defaults(brawl(), PrintChoices(locale="")).rules


@pytest.mark.parametrize(
    ("language", "labels", "heading"),
    [("de-AT", {}, "Quellen"), ("pt", {}, "Créditos"), ("pt", {"credits": "Obrigado"}, "Obrigado")],
)
def test_a_deck_gets_the_nearest_languages_words_unless_it_has_its_own(language, labels, heading):
    pdf, _ = print_pdf(
        opened(replace(animals(), language=language), labels=labels), PrintChoices(credits=True)
    )
    assert heading in text_of(pages(pdf)[0])


@pytest.mark.parametrize(("language", "colon"), [("en", ": "), ("fr", " : ")])
def test_a_colon_after_a_label_is_spaced_as_the_decks_language_does(language, colon, tmp_path):
    save_picture(tmp_path / "a.png")
    table = "Name,Author,Speed,Picture,Credit\nAda,Mia,5,a.png,Painter\nBo,Jo,7,,\n"
    folder_of(tmp_path, {"cards.csv": table, "deck.toml": f'language = "{language}"'})
    text = text_of(pages(printed(open_deck(tmp_path), backs="none", credits=True)[0])[0])
    assert f"Author{colon}Mia" in text
    assert f"Ada{colon}Painter" in text


def test_cards_and_sheets_are_worded_in_the_decks_language(tmp_path, monkeypatch):
    (tmp_path / "nl.po").write_text(CATALOGUE, encoding="utf-8")
    monkeypatch.setenv("CARDWRIGHT_TRANSLATIONS", str(tmp_path))
    folder = deck_folder(tmp_path / "zoo")
    (folder / "deck.toml").write_text('language = "nl"')
    done = cardwright_process("print", folder, "--backs", "none", "--credits", "-o", tmp_path / "zoo.pdf")
    assert "Print on one side." in done.stdout
    text = text_of(pages((tmp_path / "zoo.pdf").read_bytes())[0])
    assert "Druk op één kant." in text
    assert "Bronnen" in text
