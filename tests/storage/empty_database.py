"""An empty SQLite database, migrated once for all the servers that the tests start."""

import tempfile
from functools import cache
from pathlib import Path

from cardwright.storage import Database


@cache
def _content():
    with tempfile.TemporaryDirectory() as folder:
        Database.open(path := Path(folder, "db")).close()
        return path.read_bytes()


def write_unless_there(path):
    if not path.exists():
        path.write_bytes(_content())
