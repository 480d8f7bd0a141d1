from contextlib import closing

import pytest

from cardwright.storage import Database


@pytest.fixture(params=["sqlite", "postgresql"])
def address(request, tmp_path):
    if request.param == "sqlite":
        return tmp_path / "cards.sqlite3"
    return request.getfixturevalue("postgresql").new_database()


@pytest.fixture
def database(address):
    with closing(Database.open(address)) as opened:
        yield opened
