import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

from PIL import Image

from cardwright.cache import IN_USE_SECONDS, Cache
from cardwright.pictures import FolderPictures, Frame, forget, prepare, prepared_folder
from tests.pictures.samples import GREEN, RED, halves, saved, shows

FRAME = Frame(64, 32)


def test_a_cached_picture_is_found_by_another_process_without_heavy_imports(folder):
    (folder / "a.png").write_bytes(saved(halves()))
    first = prepare(FolderPictures(folder), "a.png", FRAME)
    program = (
        "import sys, pathlib; from cardwright.pictures import *;"
        "print(ascii(prepare(FolderPictures(pathlib.Path()), 'a.png', Frame(64, 32))));"
        "print({'PIL', 'httpx', 'typst'} & set(sys.modules))"
    )
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=folder, text=True)
    assert printed.splitlines() == [ascii(first), "set()"]


def test_an_edited_picture_is_prepared_again(folder):
    (folder / "a.png").write_bytes(saved(halves()))
    assert shows(prepare(FolderPictures(folder), "a.png", FRAME), 0, 0, RED)
    (folder / "a.png").write_bytes(saved(Image.new("RGB", (9, 9), GREEN)))
    assert shows(prepare(FolderPictures(folder), "a.png", FRAME), 0, 0, GREEN)


def test_threads_preparing_the_same_pictures_all_get_whole_files(folder):
    (folder / "a.png").write_bytes(saved(halves()))
    picture_source = FolderPictures(folder)

    def looks_right(turn):
        return shows(prepare(picture_source, "a.png", Frame(40 + turn // 8, 20)), 0, 0, RED)

    with ThreadPoolExecutor(8) as threads:
        assert all(threads.map(looks_right, range(64)))
    assert len(list(prepared_folder().glob("*/*"))) == 8


def test_processes_that_write_read_and_forget_at_once_never_see_part_of_a_file():
    program = """
from cardwright.cache import Cache
cache, whole = Cache("shared", most_bytes=10**6), bytes(200_000)
for turn in range(300):
    cache.keep("group", turn % 3, whole)
    assert cache.read("group", (turn + 1) % 3) in (None, whole)
    if turn % 50 == 0:
        cache.forget("group")
"""
    processes = [subprocess.Popen([sys.executable, "-c", program]) for _ in range(3)]
    assert [process.wait() for process in processes] == [0, 0, 0]


def test_forgetting_removes_every_size_of_those_pictures_and_no_other(folder):
    picture_source = FolderPictures(folder)
    for name in ("a.png", "b.png"):
        (folder / name).write_bytes(saved(halves()))
    prepare(picture_source, "a.png", FRAME)
    prepare(picture_source, "a.png", Frame(9, 9))
    kept = prepare(picture_source, "b.png", FRAME)
    forget(picture_source, ["missing.png", "a.png"])
    assert list(prepared_folder().glob("*/*")) == [kept.path]


def test_pictures_are_prepared_even_where_the_cache_cannot_be_written(framed, empty_cache):
    empty_cache.write_text("a file where the folder should be")
    picture = framed(saved(halves()))
    assert shows(picture, 0, 0, RED)
    assert picture.path.is_relative_to(prepared_folder())


def test_a_full_cache_drops_what_was_used_longest_ago():
    cache = Cache("test", most_bytes=300)
    for age, name in enumerate("cba", start=2):
        moment = time.time() - age * IN_USE_SECONDS
        os.utime(cache.keep(name, "key", bytes(100)), (moment, moment))
    cache.find("a", "key")
    cache.keep("d", "key", bytes(100))
    assert [name for name in "abcd" if cache.find(name, "key")] == ["a", "c", "d"]


def test_a_full_cache_spares_what_is_in_use():
    cache = Cache("test", most_bytes=100)
    paths = [cache.keep(number, "key", bytes(100)) for number in range(3)]
    assert all(path.exists() for path in paths)
