"""Draw the examples' covers, which a new server shows at once. A test says when they are out of date."""

import os
import tempfile

from cardwright.actions.decks import open_files
from cardwright.actions.examples import all_examples
from cardwright.actions.faces import cover_image
from cardwright.examples import COVERS


def main() -> None:
    covers = {name: cover_image(open_files(example.files())) for name, example in all_examples().items()}
    COVERS.mkdir(exist_ok=True)
    for old in COVERS.glob("*.webp"):
        old.unlink()
    for name, image in covers.items():
        (COVERS / f"{name}.webp").write_bytes(image)


if __name__ == "__main__":
    # The usual cache may hold faces that older code drew.
    with tempfile.TemporaryDirectory() as cache:
        os.environ["CARDWRIGHT_CACHE"] = cache
        main()
