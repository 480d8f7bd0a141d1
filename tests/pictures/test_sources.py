import os
import zipfile

import pytest

from cardwright.pictures import MOST_BYTES, FolderPictures, Frame, PictureError, forget, prepare
from tests.links import make_link
from tests.net.site import Answer, Site
from tests.pictures.samples import RED, halves, saved, shows

PNG, FRAME = saved(halves()), Frame(64, 32)


@pytest.fixture
def site():
    with Site() as running:
        yield running


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("gone.png", "is missing"),
        ("a\0b", "is missing"),
        ("gone.xlsx#a.png", "is missing"),
        (".", "not a file"),
    ],
)
def test_a_source_that_leads_nowhere_is_named(folder, source, fault):
    with pytest.raises(PictureError, match=fault) as raised:
        prepare(FolderPictures(folder), source, FRAME)
    assert f'"{source}"' in str(raised.value)


def test_a_hash_in_a_file_name_is_only_a_name(folder):
    (folder / "card #1.png").write_bytes(PNG)
    assert FolderPictures(folder).read("card #1.png") == PNG


def test_a_confined_source_reads_nothing_outside_its_folder(folder):
    outside = folder.parent / "outside.png"
    outside.write_bytes(PNG)
    make_link(folder / "link.png", outside)
    for source in ("../outside.png", outside.as_posix(), "link.png"):
        prepare(FolderPictures(folder), source, FRAME)
        with pytest.raises(PictureError, match="outside the deck"):
            prepare(FolderPictures(folder, confined=True), source, FRAME)


def test_an_oversized_file_is_refused_unread(folder):
    (folder / "big.png").touch()
    os.truncate(folder / "big.png", MOST_BYTES + 1)
    with pytest.raises(PictureError, match="larger than 60 MB"):
        FolderPictures(folder).read("big.png")


def test_pictures_inside_a_workbook(folder):
    with zipfile.ZipFile(folder / "book.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        book.writestr("xl/media/image1.png", PNG)
        book.writestr("xl/media/bomb.png", bytes(MOST_BYTES + 1))
    picture_source = FolderPictures(folder)
    assert shows(prepare(picture_source, "book.xlsx#xl/media/image1.png", FRAME), 0, 0, RED)
    with pytest.raises(PictureError, match="larger than 60 MB"):
        picture_source.read("book.xlsx#xl/media/bomb.png")
    with pytest.raises(PictureError, match="no longer in the workbook"):
        picture_source.read("book.xlsx#xl/media/image2.png")
    (folder / "book.xlsx").write_bytes(b"PK")
    with pytest.raises(PictureError, match="damaged workbook"):
        picture_source.read("book.xlsx#xl/media/image1.png")


def test_an_address_is_fetched_once_until_it_is_forgotten(folder, site):
    url = site.serve("/avatar", Answer(PNG))
    assert shows(prepare(FolderPictures(folder), url, FRAME), 0, 0, RED)
    prepare(FolderPictures(folder), url, Frame(20, 20))
    assert len(site.requests) == 1
    forget(FolderPictures(folder), [url])
    prepare(FolderPictures(folder), url, FRAME)
    assert len(site.requests) == 2


def test_a_dead_address_is_not_asked_for_again_in_the_same_run(folder, site):
    picture_source = FolderPictures(folder)
    for _ in range(2):
        with pytest.raises(PictureError, match=r'/gone": The address was not found \(404\)'):
            picture_source.read(site.url("/gone"))
    assert len(site.requests) == 1


@pytest.mark.parametrize("first", ["<html>Please sign in</html>", PNG[:60]], ids=["page", "cut short"])
def test_a_download_that_is_no_picture_is_not_kept(folder, site, first):
    url = site.serve("/avatar", Answer(first), Answer(PNG))
    with pytest.raises(PictureError):
        prepare(FolderPictures(folder), url, FRAME)
    assert shows(prepare(FolderPictures(folder), url, FRAME), 0, 0, RED)


def test_a_confined_source_gets_nothing_from_a_private_address_even_if_it_is_cached(folder, site):
    url = site.serve("/private.png", Answer(PNG))
    prepare(FolderPictures(folder), url, FRAME)
    with pytest.raises(PictureError, match="private network"):
        prepare(FolderPictures(folder, confined=True), url, FRAME)
    assert len(site.requests) == 1
