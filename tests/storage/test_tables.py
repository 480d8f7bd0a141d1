import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from cardwright.storage import Database, DeckStore, DeckVersion, LoggedMove, MoveLog, StoredTable, TableStore
from cardwright.storage.notifications import Changed, payloads, read_payload
from tests.decks import stat_deck


@pytest.fixture
def version(database):
    return DeckStore(database).add("deck", None, DeckVersion(stat_deck({"ant": 1})))


@pytest.fixture
def tables(database, version):
    store = TableStore(database)
    for name in "ab":
        assert store.add(StoredTable(name, name.upper(), "deck", version, "{}"))
    return store


def steps(tables, table, first=0):
    return list(tables.read([(table, first)])[0].steps)


def test_steps_come_back_in_order_exactly_as_written(database, tables):
    written = ['{"text":"\\u0000 \\"\'; DROP TABLE moves; -- 🂡 %s :batch"}', "[1, 2]", "3"]
    assert all(MoveLog(database).append([LoggedMove("a", seq, written[seq]) for seq in (2, 0, 1)]))
    assert steps(tables, "a") == written
    assert steps(tables, "a", 2) == ["3"]


def test_a_taken_place_or_a_missing_table_refuses_that_move_and_keeps_the_rest(database, tables):
    log = MoveLog(database)
    log.append([LoggedMove("b", 0, "first")])
    batch = [LoggedMove("gone", 0, "lost"), LoggedMove("b", 0, "second"), LoggedMove("a", 0, "fine")]
    assert log.append(batch) == [False, False, True]
    assert (steps(tables, "a"), steps(tables, "b")) == (["fine"], ["first"])


def test_of_two_servers_that_race_for_each_place_exactly_one_wins(database, address, tables):
    def race(server, order):
        log = MoveLog(server)
        rounds = [[LoggedMove(table, seq, order) for table in order] for seq in range(40)]
        return [dict(zip(order, log.append(batch), strict=True)) for batch in rounds]

    with closing(Database.open(address)) as other, ThreadPoolExecutor(2) as threads:
        mine, theirs = threads.map(race, (database, other), ("ab", "ba"))
    for table in "ab":
        assert [won[table] for won in mine] == [not won[table] for won in theirs]
        assert steps(tables, table) == ["ab" if won[table] else "ba" for won in mine]


def test_a_lobby_is_replaced_only_by_someone_who_saw_the_last_one(tables):
    assert tables.replace_lobby("a", 0, "first")
    assert not tables.replace_lobby("a", 0, "second", deal="never dealt")
    assert tables.replace_lobby("a", 1, "third", deal="dealt")
    [table] = tables.read([("a", 0)])
    assert (table.lobby, table.revision, list(table.steps)) == ("third", 2, ["dealt"])


def test_a_code_belongs_to_one_table(tables, version):
    assert not tables.add(StoredTable("c", "A", "deck", version, "{}"))
    assert (tables.id_for("A"), tables.id_for("Z")) == ("a", None)


def test_unused_tables_expire_with_their_moves_unless_marked_as_used(database, tables, version):
    for name in ("old", "marked"):
        tables.add(StoredTable(name, name, "deck", version, "{}", used_at=1))
        tables.replace_lobby(name, 5, "refused, so it is no use of the table")
    MoveLog(database).append([LoggedMove("old", 0, "deal")])
    tables.mark_used(["marked"])
    tables.expire(time.time() - 60)
    assert (tables.read([("old", 0)]), tables.count()) == ([None], 3)
    tables.add(StoredTable("old", "again", "deck", version, "{}"))
    assert steps(tables, "old") == []


def test_many_notifications_are_split_in_order_into_payloads_that_fit():
    items = [Changed(f"{number:024}") for number in range(1000)]
    parts = list(payloads("me", items))
    assert max(len(part.encode()) for part in parts) < 8000
    assert [item for part in parts for item in read_payload(part)[1]] == items
