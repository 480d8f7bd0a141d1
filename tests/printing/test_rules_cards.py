"""Fields on the printed card."""

from dataclasses import replace

import pytest
from PIL import Image

from cardwright.actions.check import check_deck
from cardwright.actions.deck_folder import open_draft
from cardwright.actions.decks import open_deck
from cardwright.actions.export_table import export_table
from cardwright.actions.faces import face_problems, stat_positions
from cardwright.actions.new import new_deck
from cardwright.printing.theme import bundled_themes
from tests.printing.measuring import BLUE, GREEN, RED, pages, printed, raster, text_of, where
from tests.printing.samples import PROBE
from tests.reading.tables import folder_of

GAME = """Name,Cost,Type,Attack,Rules,Flavour,Artist,Notes
Oar,2R,Tool,7,"**Play:** gain :pearl: or *wait*.
#panic(""x"") <script> [nosuch]",Wet at one end.,Mia,Confidential
Net,X,Trap,,Take a crab now.,,,
"""
CLUB = """Name,Class,Author,Speed,Power,Bio
Ada,Wizard,Mia,5,70,Builds **robots** in her shed.
Bo,Rogue,Jo,7,40,
"""


def deck_of(folder, table, toml=""):
    (folder / "icons").mkdir(parents=True)
    Image.new("RGB", (64, 64), GREEN).save(folder / "icons" / "Pearl.png")
    return open_deck(folder_of(folder, {"cards.csv": table, "deck.toml": toml}))


def front(opened):
    return pages(printed(opened, backs="none")[0])[0]


def words_on(page):
    return "".join(text_of(page).split())


@pytest.mark.parametrize("theme", bundled_themes())
def test_every_theme_prints_each_field_with_its_icons_and_no_private_column(theme, tmp_path):
    opened = deck_of(tmp_path / "game", GAME, f'look.theme = "{theme}"')
    page = front(opened)
    words = words_on(page)
    for wanted in (
        "Oar",
        "Tool",
        "Attack",
        "Play:",
        "wait",
        '#panic("x")<script>[nosuch]',
        "Wet",
        "Artist:Mia",
    ):
        assert wanted in words
    assert [each for each in ("Confidential", "*", "pearl", "–") if each in words] == []
    assert where(raster(page, 4), GREEN, within=20).sum() > 100
    assert (face_problems(opened), list(stat_positions(opened).stats)) == ([], ["attack"])

    words = words_on(front(deck_of(tmp_path / "club", CLUB, f'look.theme = "{theme}"')))
    assert [each for each in ("Wizard", "Author:", "Mia", "Buildsrobots") if each not in words] == []


@pytest.mark.parametrize(("repeats", "codes"), [(25, []), (110, ["text-too-small"]), (0, ["text-cut"])])
def test_long_rules_take_the_place_of_the_art_and_are_never_cut_in_silence(repeats, codes, tmp_path):
    text = "Draw one more card. " * repeats if repeats else "Draw.<br>" * 120
    opened = deck_of(
        tmp_path,
        f"Name,Rules\nOar,{text[:1990]} Finis.\n",
        '[columns]\nRules = "rules"\n[look]\nsize = "45x68"',
    )
    assert [problem.code for problem in face_problems(opened)] == codes
    assert not repeats or "Finis." in words_on(front(opened))


def test_a_deck_with_no_stat_says_which_games_it_cannot_play(tmp_path):
    deck_of(tmp_path, "Name,Rules\nOar,Move one boat.\n")
    [note] = check_deck(tmp_path)
    assert (note.code, note.severity, "Trumps" in str(note)) == ("no-games", "note", True)


@pytest.mark.parametrize(("toml", "told"), [("", False), ('game = "trumps"', True)])
def test_a_game_of_ones_own_is_printed_without_the_rules_of_ours(toml, told, tmp_path):
    assert ("Shuffle" in words_on(front(deck_of(tmp_path, GAME, toml)))) == told


def test_a_broken_icon_is_a_warning_and_its_name_is_printed(tmp_path):
    opened = deck_of(tmp_path, GAME, 'icons.pearl = "lost.png"')
    [warning] = face_problems(opened)
    assert (warning.severity, "lost.png" in str(warning)) == ("warning", True)
    assert ":pearl:" in words_on(front(opened))


def test_a_theme_of_ones_own_is_told_the_fields(tmp_path):
    drawn = """#let front(card) = {
      write-rich(live, card.fields.flavour.lines, 9pt, look.text, side: top)
      write(live, card.description, 9pt, look.text, side: bottom)
    }"""
    (tmp_path / "own.typ").write_text(PROBE + drawn, encoding="utf-8")
    words = words_on(front(deck_of(tmp_path, GAME, 'look.theme = "own.typ"')))
    assert "Wetatoneend." in words
    assert "Takeacrabnow." in words


def test_new_takes_a_bare_tables_icons_along(tmp_path):
    folder = deck_of(tmp_path / "game", GAME).folder
    (folder / "deck.toml").unlink()
    assert new_deck(folder / "cards.csv", tmp_path / "mine").deck.icons == {"pearl": "icons/Pearl.png"}


@pytest.mark.parametrize("window", [(0, 0, 0, 0), (255, 255, 255, 255)])
def test_the_picture_that_all_cards_share_frames_their_own(window, tmp_path):
    frame = Image.new("RGBA", (750, 1050), BLUE)
    frame.paste(window, (70, 170, 680, 640))
    frame.paste("#f0e0c0", (70, 50, 680, 140))
    frame.paste("#f0e0c0", (70, 680, 680, 980))
    frame.save(tmp_path / "edge.png")
    for name, colour in (("a", RED), ("b", GREEN)):
        Image.new("RGB", (900, 700), colour).save(tmp_path / f"{name}.png")
    folder_of(
        tmp_path, {"game.csv": "Image 1,Image 2,Name,Cost\nedge.png,a.png,Oar,2\nedge.png,b.png,Net,7\n"}
    )
    opened = open_deck(tmp_path / "game.csv")
    page = front(opened)
    assert [where(raster(page), colour).sum() > 4000 for colour in (RED, GREEN, BLUE)] == [True] * 3
    assert "Oar" in words_on(page)
    assert new_deck(tmp_path / "game.csv", tmp_path / "mine").deck.layouts == opened.deck.layouts


@pytest.mark.parametrize("kind", ["zip", "xlsx"])
def test_an_export_reads_back_with_the_same_fields(kind, tmp_path):
    opened = deck_of(tmp_path / "game", GAME, 'field_labels.Artist = "Drawn by"')
    export_table(open_draft(opened.folder), kind, tmp_path / f"out.{kind}")
    deck, back = opened.deck, open_deck(tmp_path / f"out.{kind}").deck
    assert (back.fields, deck.fields[-1].label) == (deck.fields, "Drawn by")
    assert [replace(card, row=None) for card in back.cards] == [
        replace(card, row=None) for card in deck.cards
    ]
    assert list(back.icons) == ["pearl"]
