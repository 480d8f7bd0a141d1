import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy import inspect, text

from cardwright.errors import CardwrightError
from cardwright.storage import Database, PictureStore, StorageError
from cardwright.storage.schema import metadata
from tests.command import cardwright
from tests.storage.ports import free_port


def described(connection):
    """Every column, default, key and index, with the names by which a later migration would find them."""
    found = inspect(connection)
    tables = [name for name in found.get_table_names() if name != "alembic_version"]
    kinds = (found.get_columns, found.get_foreign_keys, found.get_indexes, found.get_unique_constraints)
    return connection.scalar(text("SELECT version_num FROM alembic_version")), {
        table: [found.get_pk_constraint(table), *(sorted(map(repr, kind(table))) for kind in kinds)]
        for table in tables
    }


def test_the_migrations_build_the_same_schema_as_a_new_database_has(database, address):
    with database.writing() as connection:
        new = described(connection)
        metadata.drop_all(connection)
        connection.execute(text("DELETE FROM alembic_version"))
    with closing(Database.open(address)) as migrated, migrated.reading() as connection:
        assert described(connection) == new


def test_servers_that_start_together_on_an_empty_database_all_start(postgresql):
    address = postgresql.new_database()
    with ThreadPoolExecutor(3) as threads:
        for database in list(threads.map(Database.open, [address] * 3)):
            database.check()
            database.close()


def test_a_slow_first_start_outlasts_the_limit_on_idle_transactions(postgresql, monkeypatch):
    create = metadata.create_all
    monkeypatch.setattr(
        metadata, "create_all", lambda *given, **more: (time.sleep(2.5), create(*given, **more))
    )
    address = f"{postgresql.new_database()}?options=-c%20idle_in_transaction_session_timeout%3D2s"
    with closing(Database.open(address)) as database, database.reading() as connection:
        assert connection.scalar(text("SHOW idle_in_transaction_session_timeout")) == "2s"
        assert connection.scalar(text("SHOW statement_timeout")) == "15s"


def test_a_database_from_a_newer_version_is_refused(database, address):
    with database.writing() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(CardwrightError, match="newer Cardwright"):
        Database.open(address)


def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("Buy milk. " * 100)
    with pytest.raises(CardwrightError, match=r"notes.txt cannot be used \(file is not a database\)"):
        Database.open(path)
    assert path.read_text() == "Buy milk. " * 100


@pytest.mark.parametrize(
    "given", ["mysql://localhost/cards", "cards.db", "sqlite://", "postgresql://h:port/x"]
)
def test_an_address_of_another_kind_is_refused_with_the_kinds_that_work(given):
    with pytest.raises(CardwrightError, match="Write postgresql://"):
        Database.open(given)


def test_an_unreachable_database_is_one_sentence_without_its_password():
    address = f"postgresql://ann:hunter2@127.0.0.1:{free_port()}/cards"
    run = cardwright("serve", "--port", 0, "--no-open", "--database", address)
    assert (run.returncode, run.stderr.count("\n")) == (1, 1)
    assert "ann:***@127.0.0.1" in run.stderr
    assert "hunter2" not in run.stderr


def test_a_full_database_says_so(tmp_path):
    with closing(Database.open(tmp_path / "db")) as database:
        with database.reading() as connection:
            connection.exec_driver_sql("PRAGMA max_page_count = 1")
        with pytest.raises(StorageError, match="disk is full"):
            PictureStore(database).add(b"x" * 100_000)
