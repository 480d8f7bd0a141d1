import struct
import sys
import zlib
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageCms, ImageOps, PngImagePlugin

from cardwright.pictures import PictureError, reencode
from tests.pictures.samples import BLUE, RED, disc, halves, pixels, saved, shows

# The product silences these itself, but pytest puts its own filters in their place.
pytestmark = pytest.mark.filterwarnings("ignore:::PIL.Image", "ignore:::PIL.TiffImagePlugin")

KINDS = ["JPEG", "PNG", "GIF", "WEBP", "AVIF", "TIFF", "BMP"]
# The halves, stored on their side with a maker's name and a place, as a phone would.
HEIC = Path(__file__).with_name("sideways.heic").read_bytes()


def phone_notes(orientation=1):
    notes = Image.Exif()
    notes[0x0112], notes[0x010F] = orientation, "PhoneMaker"
    notes.get_ifd(0x8825).update({1: "N", 2: (51.0, 30.0, 0.0)})
    return notes


def red_and_blue_swapped():
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    profile = profile.replace("sRGB".encode("utf-16-be"), "Swap".encode("utf-16-be"))
    return profile.replace(b"rXYZ", b"????").replace(b"bXYZ", b"rXYZ").replace(b"????", b"bXYZ")


@pytest.mark.parametrize("kind", KINDS)
def test_each_format_is_read_whatever_the_file_is_called(framed, kind):
    picture = framed(saved(halves(), kind))
    assert (pixels(picture).format, pixels(picture).size, picture.sharpness) == ("JPEG", (64, 32), 2)
    assert shows(picture, 0.1, 0.5, RED)
    assert shows(picture, 0.9, 0.5, BLUE)


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF", "AVIF"])
def test_a_phone_photo_is_turned_upright(framed, kind, orientation):
    stored = halves((256, 128))
    stored.paste("white", (0, 0, 128, 64))
    picture = framed(saved(stored, kind, exif=phone_notes(orientation)), 64, 64, fit="whole")
    stored.info["exif"] = phone_notes(orientation).tobytes()
    upright = ImageOps.exif_transpose(stored)
    assert pixels(picture).size == (upright.width // 4, upright.height // 4)
    for x, y in [(0.2, 0.2), (0.8, 0.2), (0.2, 0.8)]:
        assert shows(picture, x, y, upright.getpixel((int(x * upright.width), int(y * upright.height))))


def test_a_heic_photo_is_turned_once(framed):
    picture = framed(HEIC, 128, 128, fit="whole")
    assert pixels(picture).size == (64, 128)
    assert shows(picture, 0.5, 0.1, RED)
    assert shows(picture, 0.5, 0.9, BLUE)


def test_without_a_heic_decoder_the_photo_is_refused_with_both_fixes(monkeypatch):
    for name in ("pi_heif", "pillow_heif"):
        monkeypatch.setitem(sys.modules, name, None)
    with pytest.raises(PictureError, match=r"IMG_1\.HEIC.*Save it as JPEG, or install pillow-heif"):
        reencode(HEIC, "IMG_1.HEIC")


def test_damaged_camera_notes_do_not_cost_the_picture(framed):
    assert shows(framed(saved(halves(), "JPEG", exif=b"Exif\0\0nonsense")), 0, 0, RED)


def test_no_metadata_reaches_an_output(framed):
    text = PngImagePlugin.PngInfo()
    text.add_text("Author", "PhoneMaker")
    cut_out = disc((64, 32), (20, 4, 44, 28), 0, "RGBA")
    for data in [
        saved(halves((64, 32)), "JPEG", exif=phone_notes(), comment="PhoneMaker", xmp=b"<a>PhoneMaker</a>"),
        saved(cut_out, exif=phone_notes(), pnginfo=text),
        saved(halves(), "WEBP", exif=phone_notes()),
        HEIC,
    ]:
        assert b"PhoneMaker" in data
        for output in (framed(data).path.read_bytes(), reencode(data).data):
            assert not any(trace in output for trace in (b"PhoneMaker", b"Exif", b"eXIf"))


def test_a_colour_profile_is_applied_and_dropped(framed):
    picture = framed(saved(halves(), "JPEG", icc_profile=red_and_blue_swapped()))
    assert shows(picture, 0.1, 0.5, BLUE)
    assert "icc_profile" not in pixels(picture).info


def test_a_colour_profile_leaves_transparency_alone(framed):
    picture = framed(saved(disc((64, 32), (20, 4, 44, 28), 0, "RGBA"), icc_profile=red_and_blue_swapped()))
    assert shows(picture, 0.5, 0.5, (*BLUE, 255))
    assert pixels(picture).getpixel((0, 0))[3] == 0


def test_a_broken_profile_is_ignored(framed):
    assert shows(framed(saved(halves(), "JPEG", icc_profile=b"not a profile")), 0.1, 0.5, RED)


def test_cmyk_is_not_shown_in_negative(framed):
    assert shows(framed(saved(halves().convert("CMYK"), "JPEG")), 0.1, 0.5, RED)


@pytest.mark.parametrize("size", [(64, 32), (256, 128)])
def test_sixteen_bits_are_scaled_not_clipped(framed, size):
    assert shows(framed(saved(Image.new("I;16", size, 0x4000))), 0.5, 0.5, (64, 64, 64))


@pytest.mark.parametrize("kind", ["PNG", "GIF", "WEBP"])
def test_transparency_is_kept(framed, kind):
    picture = framed(saved(disc((256, 256), (60, 60, 200, 200), 0, "RGBA"), kind))
    assert (picture.path.suffix, pixels(picture).getpixel((0, 0))[3]) == (".png", 0)
    assert shows(picture, 0.5, 0.5, (*RED, 255))


def test_an_unused_alpha_channel_does_not_make_a_png(framed):
    assert framed(saved(halves().convert("RGBA"))).path.suffix == ".jpg"


def test_an_animation_gives_its_first_frame(framed):
    data = saved(halves(), "GIF", save_all=True, append_images=[Image.new("RGB", (128, 64), "white")])
    assert shows(framed(data), 0.1, 0.5, RED)


@pytest.mark.parametrize("kind", [*KINDS, "HEIC"])
def test_a_file_cut_short_is_reported(framed, kind):
    data = HEIC if kind == "HEIC" else saved(Image.effect_mandelbrot((256, 128), (-2, -1, 1, 1), 50), kind)
    with pytest.raises(PictureError, match=r'"picture-1\.jpg": The picture is damaged or cut short'):
        framed(data[: len(data) * 9 // 10])


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (b"", "an empty file"),
        (b"<!DOCTYPE html><svg></svg>", "a web page"),
        (b"%PDF-1.7", "a PDF"),
        (b"Name,Speed", "not in a known format"),
    ],
)
def test_what_is_not_a_picture_is_named(framed, data, fault):
    with pytest.raises(PictureError, match=fault):
        framed(data)


@pytest.mark.parametrize("side", [10_001, 60_000])
def test_too_many_pixels_are_refused_from_the_header_alone(framed, side):
    data = saved(halves())
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    with pytest.raises(PictureError, match="more than 100 megapixels"):
        framed(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])


def test_an_upload_that_would_fill_the_memory_is_refused():
    data = bytearray(saved(halves(), "WEBP", lossless=True))
    data[21:25] = struct.pack("<I", 6999 | 6999 << 14)
    with pytest.raises(PictureError, match="too large for its format"):
        reencode(bytes(data))


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_a_large_picture_is_read_and_its_damage_reported_like_a_small_one(framed, kind):
    data = saved(halves((3200, 1600)), kind, progressive=True, compress_level=1)
    assert shows(framed(data), 0.9, 0.9, BLUE)
    with pytest.raises(PictureError, match="cut short"):
        framed(data[: len(data) // 2])


def test_reencoding_bounds_the_size_and_keeps_a_drawing_exact():
    photo = reencode(saved(halves((3000, 1500)), "JPEG"), longest=1000)
    assert (photo.suffix, pixels(photo).size) == (".jpg", (1000, 500))
    assert pixels(reencode(saved(halves(), "GIF"))).tobytes() == halves().tobytes()


WHOLE_FILES = [HEIC, *(saved(halves((32, 16)), kind, exif=phone_notes(6)) for kind in KINDS)]


@settings(max_examples=150)
@given(
    st.sampled_from(WHOLE_FILES), st.lists(st.tuples(st.integers(4, 700), st.integers(0, 255)), max_size=6)
)
def test_any_damage_gives_a_picture_or_a_clear_error(whole, changes):
    data = bytearray(whole)
    for place, byte in changes:
        data[place % len(data)] = byte
    with suppress(PictureError):
        assert max(pixels(reencode(bytes(data), longest=50)).size) <= 50
