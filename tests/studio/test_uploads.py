import io
import os
import time
from zipfile import ZipFile

import pytest
from sqlalchemy import func, select

from cardwright.hosting.settings import Limits
from cardwright.reading import interpret
from cardwright.storage.schema import pictures
from cardwright.studio.sent_deck import remove_abandoned_folders, scratch_folder
from cardwright.studio.uploads import Uploader
from tests.jobs.makers import photo
from tests.studio.drafts import edit
from tests.studio.owners import Owner
from tests.web.players import eventually
from tests.web.running import running_server

BEASTS = "Name,Speed,Weight\nHare,60,4\nBear,40,300\nCat,48,5\n"
CZECH = "Jméno,Rychlost\nMedvěd,40\nKočka,48\nZajíc,60\n".encode("cp1250")


def zipped(files):
    with ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def with_photos(table=BEASTS):
    return {"beasts/cards.csv": table} | {
        f"beasts/pictures/{name}.jpg": photo(seed) for seed, name in enumerate(("hare", "bear", "cat"))
    }


def start(server, name, content, headers=None, **form):
    return server.http.post(
        "/api/decks/start/file", files={"file": (name, content)}, data=form, headers=headers
    )


def as_folder(files):
    return [("folder" if at else "file", each) for at, each in enumerate(files.items())]


def stored_pictures(server):
    with server.services.database.reading() as connection:
        return connection.scalar(select(func.count()).select_from(pictures))


def test_a_folder_of_over_a_thousand_files_is_sent_as_it_is_and_updates_its_deck(server):
    files = (
        {"beasts/deck.toml": 'title = "Wild"'}
        | with_photos()
        | {f"beasts/old/{n}.md": "" for n in range(1000)}
    )
    owner = Owner(server, server.http.post("/api/decks/start/file", files=as_folder(files)).json())
    assert (owner.draft["title"], all(row["photo"] for row in owner.draft["rows"])) == ("Wild", True)

    files["beasts/cards.csv"] = BEASTS.replace("300", "310")
    found = owner.ok("POST", "/draft/differences", files=as_folder(files)).json()
    assert [(each["kind"], each["name"]) for each in found] == [("changed", "Bear")]


def test_a_folder_gets_the_checks_of_a_zip(server):
    files = as_folder({"beasts/cards.csv": BEASTS, "beasts/../../up.csv": BEASTS})
    answer = server.http.post("/api/decks/start/file", files=files)
    assert [problem["code"] for problem in answer.json()["problems"]] == ["path-outside-zip"]


def test_a_guessed_encoding_follows_the_senders_language_and_can_be_overruled(server):
    right = ["Medvěd", "Kočka", "Zajíc"]
    assert start(server, "z.csv", CZECH, {"accept-language": "cs-CZ,en;q=0.5"}).json()["first_names"] == right
    guessed = start(server, "z.csv", CZECH).json()
    [doubt] = guessed["doubts"]
    assert (guessed["first_names"][0], doubt["fix"]["setting"]) == ("Medvìd", ["table", "encoding"])
    assert list(server.http.get("/api/decks/start/encodings").json()) == doubt["fix"]["values"]

    chosen = start(server, "z.csv", CZECH, encoding="cp1250").json()
    assert (chosen["first_names"], chosen["doubts"]) == (right, [])
    for newer in (CZECH, CZECH.decode("cp1250").encode()):
        assert (
            Owner(server, chosen).ok("POST", "/draft/differences", files={"file": ("z.csv", newer)}).json()
            == []
        )
    assert start(server, "z.csv", CZECH, encoding="punycode").status_code == 400


def test_the_separator_and_the_last_row_can_be_chosen(server):
    assert start(server, "b.csv", BEASTS, last_row=3).json()["first_names"] == ["Hare", "Bear"]
    table = "Name, breed;Speed, top\nHare, brown;60,5\nBear, black;40,5\n"
    assert start(server, "b.csv", table, separator=";").json()["first_names"] == [
        "Hare, brown",
        "Bear, black",
    ]
    assert start(server, "b.csv", BEASTS, separator=";").json()["first_names"] != ["Hare", "Bear", "Cat"]


def test_a_table_far_over_the_card_limit_is_refused_before_its_cells_are_read(server, monkeypatch):
    owner, table = Owner.of_file(server), "Name,Speed\n" + "".join(f"Beast {n},{n}\n" for n in range(3000))
    monkeypatch.setattr(interpret, "find_table", lambda *_: pytest.fail("It was read."))
    sent = {"file": ("herd.csv", table)}
    answers = [
        server.http.post(f"/api/decks{path}", files=sent) for path in ("", "/start/file", "/start/corner")
    ]
    answers.append(owner.ask("POST", "/draft/differences", files=sent))
    assert [(each.status_code, "2,000 cards" in each.json()["message"]) for each in answers] == [
        (413, True)
    ] * 4


def test_an_upload_that_is_refused_keeps_no_pictures(serve):
    server = serve(limits=Limits(stored_bytes=len(photo(0)) * 3 // 2 + 20_000))
    files = with_photos(BEASTS + "".join(f"Beast {n},1,{n}\n" for n in range(9)))
    files |= {f"beasts/pictures/beast {n}.jpg": photo(9 + n) for n in range(9)}
    assert start(server, "beasts.zip", zipped(files)).status_code == 503
    assert stored_pictures(server) == 0


@pytest.mark.parametrize("rows", [200, 199])
def test_a_table_too_large_to_edit_is_refused_at_the_start(serve, rows):
    """With 199 rows the cells' text is under the limit, and the draft is over it."""
    table = BEASTS.replace("Weight", "Weight,Story") + "".join(
        f"B{n},1,{n},{'x' * 25_110}\n" for n in range(rows)
    )
    answer = start(server := serve(), "beasts.zip", zipped(with_photos(table)))
    assert (answer.status_code, answer.json()["problems"][0]["code"]) == (413, "draft-too-large")
    assert stored_pictures(server) == 0


def test_a_stored_deck_that_is_too_large_can_shrink_and_cannot_grow(server, monkeypatch):
    owner = Owner.of_file(server)
    monkeypatch.setattr("cardwright.studio.editor.MOST_CELL_BYTES", 100)
    assert owner.try_edit(edit("add-card", row="another")).status_code == 413
    owner.edit(edit("remove-card", row="lion"))
    owner.ok("POST", "/draft/undo", json={"revision": owner.draft["revision"]})
    assert "lion" in owner.published()


def test_a_photo_that_is_never_put_on_a_card_expires(serve):
    owner = Owner.of_file(server := serve())
    _, placed, replaced = (owner.store(photo(seed)) for seed in range(3))
    for name in (replaced, placed):
        owner.edit(edit("set-picture", row="lion", photo={"hash": name}))
    owner.store(photo(2))
    store, drafts = server.services.decks.pictures, server.services.editor(owner.id).drafts
    store.drop_unused(time.time() - 60)
    assert stored_pictures(server) == 3
    store.drop_unused(time.time() + 60)
    assert (stored_pictures(server), drafts.pictures(owner.id)) == (2, {placed, replaced})


def test_the_photos_of_a_zip_are_never_written_to_the_temporary_folder(server, tmp_path, monkeypatch):
    on_disk, keep = [], Uploader.keep_picture

    def look_first(*arguments):
        on_disk.extend(file.read_bytes() for file in tmp_path.rglob("*") if file.is_file())
        return keep(*arguments)

    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setattr(Uploader, "keep_picture", look_first)
    owner = Owner.of_file(server, zipped(with_photos()), "beasts.zip")
    assert all(row["photo"] for row in owner.draft["rows"])
    assert set(on_disk) == {b"", BEASTS.encode()}


def test_a_server_removes_what_a_killed_one_left_and_no_folder_that_is_in_use(tmp_path, monkeypatch):
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(temporary))
    (left := temporary / "cardwright-upload-0").mkdir()
    left.with_suffix(".lock").touch()
    (left / "book.xlsx").write_bytes(photo(0))
    with scratch_folder() as in_use, running_server(tmp_path, env=os.environ | {"TMPDIR": str(temporary)}):
        eventually(lambda: not left.exists())
        remove_abandoned_folders()
        assert in_use.is_dir()
    assert not list(temporary.glob("cardwright-upload-*"))
