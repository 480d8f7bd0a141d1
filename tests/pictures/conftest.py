import itertools

import pytest

from cardwright.pictures import FolderPictures, Frame, prepare


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDWRIGHT_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "*")
    return tmp_path / "cache"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "deck").mkdir()
    return tmp_path / "deck"


@pytest.fixture
def framed(folder):
    """Put a file in the deck and prepare it. Its name says nothing of its format."""
    numbers = itertools.count(1)

    def run(data, width=64, height=32, **choices):
        name = f"picture-{next(numbers)}.jpg"
        (folder / name).write_bytes(data)
        return prepare(FolderPictures(folder), name, Frame(width, height, **choices))

    return run
