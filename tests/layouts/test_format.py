import shutil

import msgspec
import pytest

from cardwright.actions.deck_folder import open_draft
from cardwright.actions.decks import find_deck, open_deck
from cardwright.actions.export_table import export_table
from cardwright.editing.column_edits import AddColumn, RemoveColumn, SetColumn
from cardwright.editing.compile import compile_draft
from cardwright.editing.conflicts import KnownDraft, merge_change
from cardwright.editing.edits import AnyEdit
from cardwright.errors import CardwrightError
from cardwright.printing.typefaces import BUNDLED_FONTS
from tests.layouts.designs import deck_with, element, text
from tests.links import make_link


def problems(folder):
    return [str(each) for each in find_deck(folder).read().problems if each.severity != "note"]


def set_layouts(*texts):
    front = [{"kind": "text", "box": "card", "text": each} for each in texts]
    return msgspec.convert({"type": "set-layouts", "layouts": [{"name": "a", "front": front}]}, AnyEdit)


def test_a_card_gets_the_columns_that_a_layout_names_and_no_others(tmp_path):
    deck = open_deck(deck_with(tmp_path, text("{author}: {Speed} {Cost} {@name}"))).deck
    assert deck.layouts[0].front[0].text == "{Author}: {Speed (km/h)} {Cost} {@name}"
    assert [deck.cell(deck.card["fox"], name) for name in deck.layouts[0].columns()] == ["Ada", "50", "2"]
    assert deck.cell(deck.card["bolt"], "Cost") == "X"
    assert b"555" not in msgspec.json.encode(deck)


def test_a_layout_of_a_newer_format_is_refused_as_that_and_for_nothing_else(tmp_path):
    folder = deck_with(tmp_path, "format = 1\n" + text("{Name}"), "format = 2\n" + element("hologram"))
    assert [each for each in problems(folder) if each.startswith("layouts/")] == [
        "layouts/b.toml: The file has format 2, and this Cardwright reads format 1. Please update Cardwright."
    ]


def test_a_card_takes_the_first_layout_whose_condition_holds(tmp_path):
    spell = 'when = { column = "Type", is = "spell" }\n' + text("{Name}")
    signed = 'when = { column = "Author" }\n' + text("{Name}")
    deck = open_deck(deck_with(tmp_path, spell, signed)).deck
    assert [getattr(deck.layout_of(card), "name", None) for card in deck.cards] == ["b", "a", None, "b"]


def test_a_deck_with_a_layout_needs_no_stat(tmp_path):
    assert len(open_deck(deck_with(tmp_path, text("{Name}"), table="Name\nFox\nOwl\n")).deck.cards) == 2


@pytest.mark.parametrize(
    ("mistake", "said"),
    [
        (text("x", colur='"red"'), 'front.2: There is no key "colur". Did you mean "colour"?'),
        (text("{Auther}"), 'front.2: There is no column "Auther". Did you mean "Author"?'),
        (text("x", when='{ column = "Tipe" }'), 'front.2: There is no column "Tipe". Did you mean "Type"?'),
        (element("pictrue"), 'front.2: There is no kind of element "pictrue". Did you mean "picture"?'),
        (text("x", valign='"midle"'), 'front.2.valign: This value cannot be used. Did you mean "middle"?'),
        (text("x", size="nan"), "front.2.size: This value cannot be used. It should be a number from 3 to"),
        (text("x", box=(1, 2, 3)), "front.2.box: This value cannot be used. It should be [x, y, width"),
        (text("x" * 1001), "front.2.text: This value cannot be used. It should be text in quotes, of 1,000"),
        (element("text"), 'front.2: The key "text" is missing.'),
        (element("picture", file='"../a.png"'), "front.2.file: This value cannot be used."),
        (element("picture", file='"https://a.example/a.png"'), "front.2.file: This value cannot be used."),
        (text("x") * 100, "front: A side of a card has 100 elements at most."),
    ],
    ids=range(12),
)
def test_a_mistake_names_the_file_the_element_and_the_fix(tmp_path, mistake, said):
    with pytest.raises(CardwrightError) as raised:
        open_deck(deck_with(tmp_path, text("{Name}") + mistake))
    assert str(raised.value).startswith(f"layouts/a.toml, {said}")


def test_no_layout_reads_outside_its_deck(tmp_path):
    outside = deck_with(tmp_path / "other", text("x")) / "pictures/star.png"
    layout = element("picture", file='"pictures/link.png"') + element("picture", column='"Second"')
    table = f"Name,Picture,Second\nFox,,{outside.rename(outside.with_name('moon.png'))}\n"
    folder = deck_with(tmp_path / "deck", layout, table=table)
    make_link(folder / "pictures/link.png", outside.with_name("moon.png"))
    assert open_deck(folder).deck.files == ()
    assert sum("is not in the deck" in each for each in problems(folder)) == 2
    (folder / "deck.toml").write_text('[look]\nlayouts = ["../other/layouts/a.toml"]')
    assert "There is no layout" in problems(folder)[0]


def test_layouts_with_their_pictures_and_fonts_survive_a_zip(tmp_path):
    layout = (
        'when = { column = "Type", is_not = ["Spell"] }\n'
        + text('"{Author}" {{a}}', size=7.5, colour='"{Type}"')
        + element("picture", "bleed", "back", file='"pictures/star.png"')
        + element("picture", column='"Badge"')
        + element("stats", icons='{ "Speed (km/h)" = "run" }')
    )
    folder = deck_with(tmp_path / "deck", layout, settings='[columns]\nBadge = "ignore"')
    (folder / "fonts").mkdir()
    shutil.copy(next(BUNDLED_FONTS.glob("outfit/*.ttf")), folder / "fonts/own.ttf")
    assert export_table(open_draft(folder), "zip", tmp_path / "deck.zip") == []
    first, again = open_deck(folder).deck, open_deck(tmp_path / "deck.zip").deck
    assert (again.layouts, again.files, again.fonts) == (first.layouts, first.files, ("fonts/own.ttf",))
    assert [card.cells for card in again.cards] == [card.cells for card in first.cards]
    assert again.card["fox"].cells == {"Type": "Creature", "Author": "Ada", "Badge": "pictures/star.png"}
    assert "Phone" not in [column.header for column in find_deck(tmp_path / "deck.zip").read().columns]


def test_a_layout_follows_a_column_that_is_renamed_or_removed(tmp_path):
    draft = open_draft(deck_with(tmp_path, text("x"))).compiled.draft
    draft = AddColumn("twice", "Twice", formula="speed * 2").apply(draft)
    draft = set_layouts("{Twice}", "by {Author}", "{Name} {Author}").apply(draft)
    draft = RemoveColumn("c5").apply(SetColumn("twice", stat={"label": "Double"}).apply(draft))
    compiled = compile_draft(draft)
    assert [each.text for each in draft.layouts[0].front] == ["{Double}", "{Name} "]
    assert (compiled.reading.errors, compiled.deck.cell(compiled.deck.card["fox"], "Double")) == ([], "100")


def test_an_edit_that_names_no_column_is_refused_and_two_of_one_layout_clash(tmp_path):
    seen = open_draft(deck_with(tmp_path, text("x"))).compiled.draft
    with pytest.raises(CardwrightError, match='Did you mean "Author"'):
        set_layouts("{Auther}").apply(seen)
    theirs, mine = set_layouts("theirs").apply(seen), set_layouts("mine").apply
    _, [clash] = merge_change(mine, KnownDraft(seen), theirs, {})
    assert merge_change(mine, KnownDraft(seen), theirs, {clash.id: "theirs"}) == (theirs, [])


def test_erasing_a_card_erases_a_picture_that_only_its_cell_named(tmp_path):
    folder = deck_with(tmp_path, element("picture", column='"Badge"'), settings='[columns]\nBadge = "ignore"')
    draft = open_draft(folder).compiled.draft.erased("fox")
    assert (list(draft.files), draft.erased("owl").files) == (["pictures/star.png"], {})
