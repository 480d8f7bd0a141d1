import io

import numpy as np
from PIL import Image

from cardwright.actions.decks import open_files
from cardwright.actions.examples import all_examples
from cardwright.actions.faces import cover_image
from cardwright.examples import COVERS, example_cover, example_folders


def is_current(name, example):
    opened = open_files(example.files())
    if not (file := example_cover(name, opened.folder)):
        return False
    kept, drawn = (np.asarray(Image.open(each), int) for each in (file, io.BytesIO(cover_image(opened))))
    # One changed digit moves about a hundred pixels this far. Another processor's rounding moves none.
    return kept.shape == drawn.shape and (abs(kept - drawn).max(-1) > 90).sum() < 10


def test_every_example_comes_with_its_cover():
    stale = [name for name, example in all_examples().items() if not is_current(name, example)]
    unused = {file.stem for file in COVERS.iterdir()} - all_examples().keys()
    assert (stale, unused) == ([], set()), "Run `python -m scripts.draw_covers`."


def test_another_deck_of_an_examples_name_has_its_own_cover(tmp_path):
    assert example_cover("countries", example_folders()["countries"])
    assert (example_cover("countries", tmp_path), example_cover("countries", None)) == (None, None)
