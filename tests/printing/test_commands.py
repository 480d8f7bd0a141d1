import subprocess
import zipfile
from pathlib import Path

import numpy as np
import pytest

from cardwright.actions.decks import open_deck
from cardwright.actions.print_deck import print_deck
from cardwright.printing.theme import bundled_themes
from tests.command import COMMAND, cardwright
from tests.printing.measuring import extent, page_size, pages, raster, text_of, where
from tests.printing.samples import PROBE, deck_folder, save_picture

DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CARDWRIGHT_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("LC_ALL", "en_GB.UTF-8")


@pytest.fixture
def deck(tmp_path):
    return deck_folder(tmp_path / "animals")


def sides(name="deck.pdf"):
    return pages(Path(name).read_bytes())


def test_a_bare_table_prints_with_no_configuration(deck):
    done = cardwright("print", deck / "cards.csv", "-o", "deck.pdf")
    assert (done.returncode, done.stderr) == (0, "")
    assert (
        "3 cards (and 1 rules card, 1 credits card, 3 blank cards), 62 x 100 mm, on 2 pages of A4"
        in done.stdout
    )
    assert all(name in text_of(sides()[0]) for name in ("Otter", "Heron", "Badger"))


@pytest.mark.parametrize("example", ["countries", "elements", "heroes", "rascals"])
def test_the_examples_print_without_a_warning(example):
    first = open_deck(example).deck.cards[0]
    done = cardwright("print", example, "-o", "deck.pdf", "--only", first.id, "--rules", "--credits")
    assert (done.returncode, done.stderr) == (0, "")
    assert first.name in text_of(sides()[0])


def test_a_shops_file_comes_with_what_was_checked(deck):
    done = cardwright("print", deck, "-o", "deck.pdf", "--for", "drivethru")
    assert "not a full PDF/X validation" in done.stdout
    assert "Total ink is within 240%" in done.stdout


def test_a_failed_print_leaves_the_earlier_file_whole(deck, tmp_path):
    (tmp_path / "deck.pdf").write_bytes(b"earlier")
    done = cardwright("print", deck, "-o", "deck.pdf", "--for", "press", "--profile", "gone.icc")
    assert (done.returncode, (tmp_path / "deck.pdf").read_bytes()) == (1, b"earlier")
    assert "gone.icc" in done.stderr


def test_a_slip_cannot_write_the_pdf_over_the_table(deck):
    before = (deck / "cards.csv").read_bytes()
    assert cardwright("print", deck, "-o", deck / "cards.csv").returncode == 2
    assert (deck / "cards.csv").read_bytes() == before


def test_changed_prints_only_the_cards_edited_or_added_since_the_last_print(deck):
    cardwright("print", deck, "-o", "deck.pdf")
    assert "No card has changed" in cardwright("print", deck, "-o", "again.pdf", "--changed").stdout
    deck_folder(deck, ["Stoat,1,1", "Badger,30,12", "Heron,5,2", "Otter,70,9"])
    cardwright("print", deck, "-o", "proof.pdf", "--for", "proof")
    assert "2 cards," in cardwright("print", deck, "-o", "deck.pdf", "--changed").stdout
    text = text_of(sides()[0])
    assert [name for name in ("Stoat", "Badger", "Heron", "Otter") if name in text] == ["Stoat", "Heron"]
    assert "No card has changed" in cardwright("print", deck, "-o", "again.pdf", "--changed").stdout
    assert "4 cards," in cardwright("print", deck, "-o", "deck.pdf", "--changed", "--theme", "kids").stdout


def test_changed_notices_an_edit_to_any_file_of_the_decks_own_theme(deck):
    (deck / "deck.toml").touch()
    cardwright("theme", "copy", "low-ink", deck)
    theme, words = deck / "theme" / "theme.typ", deck / "theme" / "words.typ"
    text = theme.read_text("utf-8").replace("names, card.name", "names, honour + card.name")
    theme.write_text('#import "words.typ": honour\n' + text, "utf-8")
    words.write_text('#let honour = "Sir "')
    cardwright("print", deck, "-o", "deck.pdf")
    words.write_text('#let honour = "Dame "')
    cardwright("print", deck, "-o", "deck.pdf", "--changed")
    assert "Dame Otter" in text_of(sides()[0])


def test_the_calibration_sheet_lies_as_the_deck_does_and_reads_nought_on_a_true_printer():
    cardwright("calibrate", "-o", "deck.pdf")
    front, back = sides()
    assert page_size(front) == (297, 210)
    cross = extent(raster(front, 4)[240:].min(axis=2) < 128, 4)
    assert (cross[0] + cross[2] / 2, 60 + cross[1] + cross[3] / 2) == pytest.approx((148.5, 105), abs=0.3)
    ticks = np.flatnonzero(np.diff((raster(back, 10)[840].min(axis=1) < 160).astype(int)) > 0) / 10
    assert ticks == pytest.approx([138.5, 143.5, 148.5, 153.5, 158.5], abs=0.25)
    assert "--size trump --backs long-edge --right NUMBER --down NUMBER" in text_of(back)


def test_a_calibrated_offset_is_remembered_for_pages_fed_the_same_way(deck):
    def backs_start(*options):
        cardwright("print", deck, "-o", "deck.pdf", *options)
        pixels = raster(sides()[1], 4)
        return np.array(extent(pixels[..., 2] - pixels[..., 0] > 30, 4)[:2])

    before = backs_start(), backs_start("--backs", "short-edge")
    assert cardwright("calibrate", "--right", "-1.5", "--down", "2").returncode == 0
    assert backs_start() - before[0] == pytest.approx((-1.5, 2), abs=0.3)
    assert backs_start("--backs", "short-edge") == pytest.approx(before[1])


def test_print_says_when_its_pages_are_not_those_that_were_calibrated(deck):
    def warning(*options):
        return cardwright("print", deck, "-o", "deck.pdf", *options).stderr

    assert warning("--size", "poker") == ""
    cardwright("calibrate", "--right", "1", "--down", "0")
    assert warning() == ""
    assert "calibrate --paper a4 --size poker --backs long-edge -o" in warning("--size", "poker")


@pytest.mark.parametrize(
    ("options", "code"), [((), 2), (("-o", "a.pdf", "--right", "1"), 2), (("--down", "40"), 1)]
)
def test_calibrate_refuses_what_makes_no_sense(options, code):
    assert cardwright("calibrate", *options).returncode == code


def test_a_copied_theme_is_used_and_can_be_edited_and_is_never_overwritten(deck):
    (deck / "deck.toml").write_text('# Our deck\ntitle = "Ours"\n')
    assert cardwright("theme", "copy", "low-ink", deck).returncode == 0
    theme = deck / "theme" / "theme.typ"
    theme.write_text(
        theme.read_text("utf-8").replace("names, card.name", 'names, "Sir " + card.name'), "utf-8"
    )
    assert cardwright("theme", "copy", "kids", deck).returncode == 1
    cardwright("print", deck, "-o", "deck.pdf")
    assert "Sir Otter" in text_of(sides()[0])
    assert (deck / "deck.toml").read_text().startswith("# Our deck")


def test_every_theme_is_listed_and_documented():
    listing, manual = cardwright("theme", "list").stdout, (DOCS / "themes.md").read_text("utf-8")
    for name, about in bundled_themes().items():
        assert f"{name:<10}{about}" in listing
        assert f"| `{name}` |" in manual


def test_export_sends_pictures_and_tables_each_their_way(deck, tmp_path):
    assert "822 x 1122" in cardwright("export", deck, "--to", "mpc", "-o", "mpc", "--only", "otter").stdout
    assert sorted(path.name for path in (tmp_path / "mpc").iterdir()) == ["001-otter.png", "back.png"]
    assert cardwright("export", deck, "--to", "zip", "-o", "deck.zip").returncode == 0
    assert any(name.endswith("cards.csv") for name in zipfile.ZipFile("deck.zip").namelist())
    assert cardwright("export", deck, "--to", "csv", "-o", "a.csv", "--only", "otter").returncode == 2


def test_force_never_replaces_the_decks_own_folders(deck):
    (deck / "pictures").mkdir()
    (deck / "pictures" / "mine.png").write_bytes(b"a drawing")
    for folder in (deck, deck / "pictures"):
        done = cardwright("export", deck, "--to", "png", "-o", folder, "--force")
        assert done.returncode == 1
        assert "did not come from an export" in done.stderr
    assert (deck / "pictures" / "mine.png").exists()
    codes = [
        cardwright("export", deck, "--to", "png", "-o", "out", "--only", "otter", *more).returncode
        for more in ((), (), ("--force",))
    ]
    assert codes == [0, 1, 0]


def test_long_work_reports_its_progress(tmp_path):
    steps = []
    deck = open_deck(deck_folder(tmp_path / "big", [f"Beast {n},{n},{n % 7}" for n in range(40)]))
    print_deck(deck, tmp_path / "deck.pdf", progress=lambda *step: steps.append(step))
    done = [done for doing, done, _ in steps if str(doing) == "Drawing pages"]
    assert len(done) > 1
    assert done == sorted(done)
    assert steps[-1][1] == steps[-1][2]


def test_watch_prints_again_on_save_and_outlives_a_mistake(deck):
    output = deck / "deck.pdf"
    words = [*COMMAND, "print", str(deck), "-o", str(output), "--watch"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as watcher:

        def wait_for(words):
            assert any(words in line for line in watcher.stdout)

        try:
            wait_for("3 cards")
            (deck / "deck.toml").write_text("title = ")
            wait_for("deck.toml")
            deck_folder(deck, ["Stoat,1,1", "Wren,2,2"])
            (deck / "deck.toml").write_text('title = "Fixed"')
            wait_for("2 cards")
            assert "Stoat" in text_of(sides(output)[0])
        finally:
            watcher.terminate()


def test_a_themes_own_pictures_are_drawn_and_travel_with_the_deck():
    folder = deck_folder(Path("zoo"), ["Otter,70,9", "Heron,90,2"])
    (folder / "pictures").mkdir()
    save_picture(folder / "pictures/otter.png", "#ff00ff")
    (folder / "theme/art").mkdir(parents=True)
    save_picture(folder / "theme/frame.png", "#ffff00")
    save_picture(folder / "theme/art/back.jpg", "#00ffff")
    theme = PROBE.replace(
        'front(card) = painted("#ff0000")',
        'front(card) = { at(trim, image("frame.png", width: 100%)); '
        "if card.picture != none { place(dy: 60mm, image(card.picture.path, width: 20mm)) } }",
    ).replace(
        'back(face) = painted("#0000ff")', 'back(face) = at(trim, image("/theme/art/back.jpg", width: 100%))'
    )
    (folder / "theme/theme.typ").write_text(theme)
    (folder / "deck.toml").write_text('[look]\ntheme = "theme/theme.typ"\n')
    for command in (
        "check zoo",
        "export zoo --to png -o cards",
        "print zoo --for press -o press.pdf",
        "export zoo --to zip -o zoo.zip",
    ):
        done = cardwright(*command.split())
        assert done.returncode == 0, done.stdout + done.stderr
    with zipfile.ZipFile("zoo.zip") as archive:
        archive.extractall("copy")
    assert cardwright("print", next(Path("copy").rglob("deck.toml")).parent, "-o", "zoo.pdf").returncode == 0
    front, back = map(raster, pages(Path("zoo.pdf").read_bytes()))
    assert where(front, (255, 255, 0)).any()
    assert where(front, (255, 0, 255)).any()
    assert where(back, (0, 255, 255)).any()


def test_a_theme_that_is_not_utf8_is_a_clear_error():
    Path("own.typ").write_bytes(f"// Thème{PROBE}".encode("cp1252"))
    done = cardwright("print", deck_folder(Path("zoo")), "--theme", "own.typ", "-o", "zoo.pdf")
    assert (done.returncode, "own.typ: A theme file must be in UTF-8" in done.stderr) == (1, True)


@pytest.mark.parametrize(
    ("down", "warning"), [("2", ""), ("-4", "1.0 mm from the paper's edge"), ("6", "over the paper's edge")]
)
def test_an_offset_that_moves_a_cut_to_the_papers_edge_is_warned_of(down, warning):
    for command in (("calibrate", "--down", down), ("print", deck_folder(Path("zoo")), "-o", "zoo.pdf")):
        done = cardwright(*command)
        assert (done.returncode, bool(done.stderr)) == (0, bool(warning))
        assert warning in done.stderr
