"""Keep a sample of all that this version stores: `python -m tests.promises.store NAME`.

A sample stands for users' files, so it is never changed or made again.
"""

import json
import os
import shutil
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

from cardwright.hosting.preferences import change_preferences
from cardwright.sources.contact import save_contact
from tests.promises.designed import make_designed_folders
from tests.promises.folders import make_folders
from tests.promises.hosted import make_database
from tests.promises.printed_cards import PRINTED, opened_decks, printed_cards
from tests.sources.decks import run

STORED = Path(__file__).with_name("stored")
_FOLDERS = ("riverbank", "brawl", "fetched", "spells", "pond", "spells.zip", "club.zip")
_PRINTED_DECKS = ("riverbank", "spells", "spells.zip", "pond", "stored 4")
"""Printing is slow, and the other decks hold nothing that these or an earlier sample's do not."""


def releases_with(file=""):
    return sorted(path.name for path in STORED.iterdir() if (path / file).exists())


def store(name):
    with tempfile.TemporaryDirectory() as scratch:
        place = Path(scratch, "sample")
        (place / "data").mkdir(parents=True)
        os.environ.update(CARDWRIGHT_DATA=str(place / "data"), CARDWRIGHT_CACHE=scratch, no_proxy="*")
        with chdir(place):
            make_folders(place)
            make_designed_folders(place)
            expected = make_database(Path(scratch), place)
            expected["folders"] = {each: json.loads(run("show", each, "--json").stdout) for each in _FOLDERS}
            change_preferences(Path("data/cardwright.sqlite3"), port=8123, tunnel_services=["cloudflare"])
            save_contact("club@example.org")
            _write(place / "expected.json", expected)
            shutil.copytree(place, STORED / name)
            with opened_decks(expected) as decks:
                _write(
                    PRINTED / f"{name}.json",
                    {each: dict(printed_cards(decks[each])) for each in _PRINTED_DECKS},
                )


def _write(file, content):
    file.write_bytes(json.dumps(content, ensure_ascii=False).encode() + b"\n")


if __name__ == "__main__":
    store(sys.argv[1])
