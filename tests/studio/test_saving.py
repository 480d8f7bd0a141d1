from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

from cardwright.editing.history import MOST_UNDONE
from tests.studio.drafts import RARITY, SPEED, WEIGHT, ZOO, cell, edit, picture
from tests.studio.owners import Owner


def speed(owner, card="lion"):
    return owner.published()[card]["values"]["top_speed"]


def test_the_token_of_a_plain_upload_opens_it_in_the_studio(server):
    owner = Owner(server, server.http.post("/api/decks", files={"file": ("zoo.csv", ZOO)}).json())
    assert [(each["row"], each["column"]) for each in owner.started["warnings"] if each["column"]] == [
        (4, "Weight")
    ]
    owner.edit(cell("lion", SPEED, "99"))
    assert speed(owner) == 99


def test_a_table_keeps_the_deck_that_it_began_with_however_much_is_edited(server):
    owner = Owner.of_file(server)
    table = server.http.post("/api/tables", json={"deck": owner.id}).json()
    for value in range(30):
        owner.edit(cell("lion", SPEED, str(value)))
    version = server.http.get(f"/api/tables/{table['id']}").json()["deck"]["version"]
    kept = server.services.decks.store.read(owner.id, version).deck
    assert (kept.card["lion"].values["top_speed"], speed(owner)) == (80, 29)
    assert len(server.services.decks.store.versions(owner.id)) <= 22


def test_undo_and_redo_walk_the_edits_and_a_new_edit_ends_redo(server):
    owner = Owner.of_file(server)
    assert owner.step("undo").status_code == 409
    owner.edit(cell("lion", SPEED, "1"))
    owner.edit(cell("lion", SPEED, "2"))
    assert [(owner.step(way).status_code, speed(owner)) for way in ("undo", "undo", "redo")] == [
        (200, 1),
        (200, 80),
        (200, 1),
    ]
    owner.edit(cell("lion", SPEED, "3"))
    assert (owner.draft["redo"], owner.step("undo").status_code, speed(owner)) == (False, 200, 1)


def test_a_replaced_picture_is_kept_for_as_long_as_undo_can_reach_it(server):
    owner = Owner.of_file(server)
    old, stored = owner.store(picture("#010203")), server.services.decks.pictures
    owner.edit(edit("set-picture", row="lion", photo={"hash": old}))
    for value in range(MOST_UNDONE):
        owner.edit(edit("set-picture", row="lion"), cell("lion", SPEED, str(value)))
    assert stored.read(old)
    owner.edit(cell("lion", SPEED, "0"))
    # Versions of one second are pruned in no order, so its own may not have gone yet.
    server.services.decks.store.drop_old_versions(2**40)
    stored.drop_unused(2**40)
    assert stored.read(old) is None


def test_two_tabs_that_change_different_things_both_have_their_way(server):
    first = Owner.of_file(server)
    second = first.other_tab()
    first.edit(cell("lion", SPEED, "1"), edit("move-card", row="zebra", before="cheetah"))
    second.edit(cell("lion", WEIGHT, "2 kg"))
    assert first.published()["lion"]["values"] == {"top_speed": 1, "weight": 2}
    assert first.step("undo").status_code == 409


@pytest.mark.parametrize(
    ("theirs", "mine", "named"),
    [
        (cell("lion", SPEED, "1"), cell("lion", SPEED, "2"), "of Lion"),
        (cell("lion", SPEED, "1"), edit("remove-card", row="lion"), "of Lion"),
        (cell("lion", "c5", "leo.jpg"), edit("remove-column", column="c5"), "Photo of Lion"),
        (edit("set-deck", changes={"title": "A"}), edit("set-deck", changes={"title": "B"}), "title"),
    ],
)
def test_a_tab_is_told_what_it_would_overwrite_and_nothing_changes(server, theirs, mine, named):
    first = Owner.of_file(server)
    second = first.other_tab()
    first.edit(theirs)
    refusal = second.try_edit(mine)
    assert (refusal.status_code, named in refusal.json()["message"]) == (409, True)
    assert first.other_tab().draft == first.draft


def test_edits_sent_at_once_to_two_servers_on_one_database_are_all_kept(serve, postgresql):
    address = postgresql.new_database()
    first = Owner.of_file(serve(database=address))
    second = Owner(serve(database=address), first.started)
    kept = first.store(picture())

    def count(owner, row):
        for value in range(6):
            owner.edit(cell(row, SPEED, str(value)), edit("set-picture", row=row, photo={"hash": kept}))

    with ThreadPoolExecutor() as threads:
        list(threads.map(count, (first, second), ("lion", "hippo")))
    assert (speed(second, "lion"), speed(first, "hippo"), first.other_tab().draft["revision"]) == (5, 5, 12)


def test_a_draft_and_its_undo_outlast_a_restart(serve):
    owner = Owner.of_file(serve())
    owner.edit(cell("lion", SPEED, "1"))
    owner.server.stop()
    later = Owner(serve(), owner.started)
    assert (speed(later), later.step("undo").status_code, speed(later)) == (1, 200, 80)


ROWS = some.sampled_from(["cheetah", "rhino", "lion", "new"])
COLUMNS = some.sampled_from(["c1", SPEED, WEIGHT, RARITY, "c5", "extra"])
TEXTS = some.sampled_from(["", "0", "special", "1A", "2020-01-01", "weight / 0", "#{1}"]) | some.text(
    max_size=6
)
ROLES = some.sampled_from(["name", "id", "stat", "ignore", "kind", "copies", "code", "top", "set", "picture"])
STATS = some.dictionaries(some.sampled_from(["label", "unit", "formula"]), TEXTS) | some.sampled_from(
    [{"kind": "date"}, {"kind": "words"}, {"kind": "feet"}, {"words": ["a", "b"]}, {"invented": [1, 2]}]
)
DECKS = some.sampled_from(
    [
        {"game": "battle"},
        {"game": "quartets"},
        {"language": "ar"},
        {"title": " "},
        {"look": {"theme": "pixel"}},
    ]
)
ANY_EDIT = some.one_of(
    some.builds(cell, ROWS, COLUMNS, TEXTS),
    some.builds(edit, some.sampled_from(["add-card", "remove-card", "set-top-card"]), row=ROWS),
    some.builds(edit, some.just("add-column"), column=COLUMNS, header=TEXTS, formula=some.none() | TEXTS),
    some.builds(edit, some.just("set-column"), column=COLUMNS, role=ROLES),
    some.builds(edit, some.just("set-column"), column=COLUMNS, stat=STATS),
    some.builds(edit, some.just("remove-column"), column=COLUMNS),
    some.builds(edit, some.just("set-deck"), changes=DECKS),
)


@settings(max_examples=15)
@given(some.lists(ANY_EDIT, min_size=4, max_size=10))
def test_no_run_of_edits_leaves_a_deck_that_cannot_be_opened_or_drawn(server, edits):
    owner = Owner.of_file(server)
    for each in edits:
        assert owner.try_edit(each).status_code in (200, 400, 413)
    assert owner.other_tab().draft == owner.draft
    assert owner.preview(next(row["id"] for row in owner.draft["rows"] if row["card"])).width == 560


def send(owner, *edits, page="page", request="first", **more):
    sender = {"page": page, "request": request}
    body = {"revision": owner.draft["revision"], "edits": edits, "sender": sender, **more}
    return owner.ask("PATCH", "/draft", json=body)


def test_a_request_that_is_sent_again_is_carried_out_once(server):
    owner = Owner.of_file(server)
    send(owner, cell("lion", SPEED, "1"))
    owner.other_tab().edit(cell("lion", SPEED, "80"))
    assert (send(owner, cell("lion", SPEED, "1")).json()["revision"], speed(owner)) == (2, 80)


def test_a_page_does_not_clash_with_its_own_earlier_edit(server):
    owner = Owner.of_file(server)
    owner.other_tab().edit(cell("hippo", SPEED, "5"))
    send(owner, cell("lion", SPEED, "1"))
    assert send(owner, cell("lion", SPEED, "2"), page="other", request="second").status_code == 409
    assert (send(owner, cell("lion", SPEED, "12"), request="third").status_code, speed(owner)) == (200, 12)


def titled(title):
    return edit("set-deck", changes={"title": title})


def unit(name):
    return edit("set-column", column=SPEED, stat={"unit": name})


@pytest.mark.parametrize(
    ("theirs", "mine", "shown"),
    [
        (cell("lion", SPEED, "1"), cell("lion", SPEED, "2"), ("2", "1")),
        (cell("lion", SPEED, "1"), cell("lion", SPEED, "80"), ("80", "1")),
        (cell("lion", SPEED, "1"), edit("remove-card", row="lion"), ("Card removed", "1")),
        (edit("remove-card", row="lion"), cell("lion", SPEED, "2"), ("2", "Card removed")),
        (cell("lion", RARITY, "Odd"), edit("remove-column", column=RARITY), ("Column removed", "Odd")),
        (edit("remove-column", column=RARITY), cell("lion", RARITY, "Odd"), ("Odd", "Column removed")),
        (titled("A"), titled("B"), ("B", "A")),
        (unit("mph"), unit("m/s"), ("m/s", "mph")),
    ],
)
@pytest.mark.parametrize("side", ["mine", "theirs"])
def test_a_clash_has_both_values_and_its_answer_keeps_one_with_the_rest(server, theirs, mine, shown, side):
    owner, alone = Owner.of_file(server), Owner.of_file(server)
    rest = cell("hippo", WEIGHT, "7 kg")
    owner.other_tab().edit(theirs)
    refusal = send(owner, mine, rest).json()
    [clash] = refusal["clashes"]
    assert (refusal["code"], (clash["mine"], clash["theirs"])) == ("conflict", shown)
    merged = send(owner, mine, rest, answers={clash["id"]: side}).json()
    alone.edit(mine if side == "mine" else theirs, rest)
    for part in ("title", "columns", "rows"):
        assert merged[part] == alone.draft[part]


def test_an_answer_never_overwrites_a_value_that_was_not_shown(server):
    owner = Owner.of_file(server)
    owner.other_tab().edit(cell("lion", SPEED, "1"))
    [clash] = send(owner, cell("lion", SPEED, "2")).json()["clashes"]
    owner.other_tab().edit(cell("lion", SPEED, "3"))
    again = send(owner, cell("lion", SPEED, "2"), answers={clash["id"]: "mine"})
    assert [each["theirs"] for each in again.json()["clashes"]] == ["3"]


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (edit("remove-card", row="lion"), "Removed Lion."),
        (edit("add-column", column="legs", header="Legs"), "Added the column Legs."),
        (edit("move-card", row="lion"), "Changed the order of the cards."),
        (
            edit("set-deck", changes={"rules": {"trumps": {"round_limit": 9}}}),
            'Changed the rule "Round limit".',
        ),
    ],
)
def test_undo_and_redo_say_which_change_it_was(server, change, said):
    owner = Owner.of_file(server)
    owner.edit(change)
    assert [owner.step(way).json()["step"] for way in ("undo", "redo")] == [said, said]
