import io

import numpy as np
import pytest
from PIL import Image, ImageCms, ImageDraw
from pypdf import PdfReader, PdfWriter
from pypdf.generic import ContentStream, NameObject

from cardwright.actions.print_deck import PrintChoices, print_deck
from cardwright.deck import Picture
from cardwright.errors import CardwrightError
from cardwright.printing.press.objects import as_bytes
from cardwright.printing.press.preflight import preflight
from cardwright.printing.press.shops import SHOPS
from cardwright.printing.sizes import card_size
from cardwright.printing.theme import bundled_themes
from tests.printing.measuring import MM, RED, extent, pages, printed, raster, text_of
from tests.printing.samples import PROBE, animals, opened, own_theme, with_card


@pytest.fixture(scope="module")
def deck(tmp_path_factory):
    """A gold top card with a harsh, dark photograph, and a cut-out drawing."""
    folder = tmp_path_factory.mktemp("press")
    noise = np.random.default_rng(1).choice([0, 0, 40, 255], (175, 225, 3)).astype("u1")
    Image.fromarray(noise).resize((900, 700), Image.Resampling.NEAREST).save(folder / "night.png")
    drawing = Image.new("RGBA", (600, 600))
    ImageDraw.Draw(drawing).ellipse((0, 0, 600, 600), fill="#2040c0")
    drawing.save(folder / "ball.png")
    cards = with_card(animals(2, sets=0), picture=Picture("night.png", fit="crop"))
    return opened(with_card(cards, 1, picture=Picture("ball.png")), folder, colour="#c62f35")


@pytest.fixture(scope="module")
def drivethru(deck):
    return printed(deck, target="drivethru")[0]


def reader(pdf):
    return PdfReader(io.BytesIO(pdf))


def operations(pdf):
    return [operation for page in reader(pdf).pages for operation in page.get_contents().operations]


def images(pdf):
    holders = (page["/Resources"].get("/XObject", {}) for page in reader(pdf).pages)
    return [image.get_object() for holder in holders for image in holder.values()]


def test_drivethru_pages_are_poker_with_an_eighth_of_an_inch_and_go_back_then_front(drivethru):
    for page in reader(drivethru).pages:
        assert list(page["/MediaBox"]) == list(page["/BleedBox"]) == pytest.approx([0, 0, 198, 270], abs=0.01)
        assert list(page["/TrimBox"]) == pytest.approx([9, 9, 189, 261], abs=0.01)
    assert [text_of(page).split()[0] for page in pages(drivethru)] == [
        "Riverbank",
        "Otter",
        "Riverbank",
        "Heron",
    ]


def test_press_pages_go_front_then_back_and_the_design_fills_the_bleed(tmp_path):
    pdf, _ = printed(own_theme(animals(1), tmp_path), target="press", bleed=5)
    front, back = (raster(page, 4) for page in pages(pdf))
    assert [edge / MM for edge in reader(pdf).pages[0].trimbox] == pytest.approx([5, 5, 67, 105], abs=0.01)
    assert extent(np.abs(front - RED).max(axis=2) < 70, 4) == pytest.approx((5, 5, 62, 100), abs=0.3)
    assert front[1, 1].argmax() == front[-3, -3].argmax() == 1
    assert back[200, 140].argmax() == 2


def test_there_is_no_rgb_and_no_transparency(drivethru):
    for word in (b"/DeviceRGB", b"/ICCBased", b"/SMask", b"/Transparency"):
        assert word not in drivethru
    assert not {b"rg", b"RG"} & {operator for _, operator in operations(drivethru)}
    assert [image["/ColorSpace"] for image in images(drivethru)] == ["/DeviceCMYK"] * 2


def test_the_ink_limit_holds_in_every_pixel_and_every_fill(drivethru):
    pixels = [np.asarray(Image.open(io.BytesIO(image.get_data()))) for image in images(drivethru)]
    assert 225 < max(inks.sum(axis=2, dtype=int).max() for inks in pixels) / 2.55 <= 240
    fills = [sum(inks) for inks, operator in operations(drivethru) if operator in (b"k", b"K")]
    assert max(fills) == pytest.approx(2.4)


def test_black_text_is_black_ink_alone_and_a_black_panel_is_rich(drivethru):
    steps = operations(drivethru)
    used = {
        (tuple(inks), steps[n + 1][1] == b"BT")
        for n, (inks, operator) in enumerate(steps)
        if operator == b"k"
    }
    assert ((0, 0, 0, 1), True) in used
    assert ((0.6, 0.4, 0.4, 1), False) in used
    assert [inks for inks, text in used if text and inks[3] > 0.8 and any(inks[:3])] == []


def test_a_cut_out_drawing_keeps_its_shape_and_its_colour(deck, drivethru):
    card = raster(pages(drivethru)[3], 4)
    ball = (card[..., 2] - card[..., 0]) > 60
    left, top, width, height = (int(n) for n in extent(ball, 1))
    assert ball.sum() / (width * height) == pytest.approx(np.pi / 4, abs=0.03)
    assert card[top + 4, left + 4].min() > 170


def test_the_file_names_its_standard_and_carries_the_profile(drivethru):
    document = reader(drivethru)
    intent = document.root_object["/OutputIntents"][0]
    assert intent["/DestOutputProfile"].get_data() == SHOPS["drivethru"].profile.read_bytes()
    assert (intent["/S"], intent["/OutputConditionIdentifier"]) == ("/GTS_PDFX", "FOGRA39")
    assert (document.metadata["/GTS_PDFXVersion"], document.metadata["/Trapped"]) == (
        "PDF/X-1a:2003",
        "/False",
    )
    assert drivethru.startswith(b"%PDF-1.4")
    assert "/ID" in document.trailer


def test_a_shops_own_profile_is_used_and_still_held_to_the_limit(deck):
    heavy = SHOPS["press"].profile
    pdf, report = printed(deck, target="drivethru", profile=heavy, only=("c0",))
    assert reader(pdf).root_object["/OutputIntents"][0]["/DestOutputProfile"].get_data() == heavy.read_bytes()
    assert any("within 240%" in str(claim) for claim in report.checked)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"junk", "could not be read"),
        (ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(), "not a CMYK"),
    ],
    ids=["junk", "rgb"],
)
def test_a_profile_that_will_not_do_is_refused(tmp_path, content, words):
    (tmp_path / "shop.icc").write_bytes(content)
    with pytest.raises(CardwrightError, match=words):
        printed(opened(animals()), target="press", profile=tmp_path / "shop.icc")


@pytest.mark.parametrize("theme", bundled_themes())
def test_every_theme_passes_the_shops_check(theme):
    _, report = printed(opened(animals(2), theme=theme), target="drivethru", rules=True, blanks=1)
    assert len(report.checked) == 7


def test_a_theme_with_see_through_colour_fails_the_check_and_nothing_is_written(tmp_path):
    deck = own_theme(animals(1), tmp_path, PROBE.replace("fill: black)", 'fill: rgb("#00000080"))', 1))
    with pytest.raises(CardwrightError, match="Nothing is transparent"):
        print_deck(deck, tmp_path / "deck.pdf", PrintChoices(target="press"))
    assert list(tmp_path.glob("*.pdf")) == []


def drawing(commands):
    def spoil(writer):
        stream = ContentStream(None, writer)
        stream.set_data(commands)
        writer.pages[1].replace_contents(stream)

    return spoil


def unembed(writer):
    font = next(iter(writer.pages[0]["/Resources"]["/Font"].values())).get_object()
    del font["/DescendantFonts"][0].get_object()["/FontDescriptor"]["/FontFile2"]


def soften(writer):
    image = next(iter(writer.pages[3]["/Resources"]["/XObject"].values())).get_object()
    image[NameObject("/SMask")] = image.pop("/Mask")


@pytest.mark.parametrize(
    ("spoil", "claim"),
    [
        (lambda writer: writer.pages[2].pop("/TrimBox"), "Every page"),
        (drawing(b"1 0 0 rg 0 0 9 9 re f"), "All colour"),
        (drawing(b"1 1 .5 0 k 0 0 9 9 re f"), "Total ink"),
        (drawing(b".3 .3 .3 1 k BT (a) Tj ET"), "Black text"),
        (soften, "Nothing is transparent"),
        (unembed, "Every font"),
        (lambda writer: writer.root_object.pop("/OutputIntents"), "A CMYK output intent"),
    ],
)
def test_each_check_fails_on_a_file_with_just_that_fault(drivethru, spoil, claim):
    writer = PdfWriter(clone_from=reader(drivethru))
    spoil(writer)
    checks = preflight(as_bytes(writer), card_size("poker"), 3.175, 240)
    (failed,) = [check.claim for check in checks if not check.passed]
    assert str(failed).startswith(claim)
