import io
import json
import os
import zipfile
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader

from cardwright.hosting.settings import Limits
from cardwright.storage import PictureStore
from tests.command import cardwright
from tests.web.players import Table, bearer

PETS = "Name;Weight (kg);Picture\nRex;31,5;rex.jpg\nTom;4,2;tom.jpg\nNemo;0,1;\nPolly;0,4;\n"


def photo(colour="teal"):
    file, exif = io.BytesIO(), Image.Exif()
    exif[0x010F] = "Taken at 12 Acacia Avenue"
    Image.new("RGB", (300, 200), colour).save(file, "JPEG", exif=exif)
    return file.getvalue()


def zipped(**files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in files.items():
            archive.writestr(name.replace("_", "."), content)
    return file.getvalue()


def upload(server, name, content):
    return server.http.post("/api/decks", files={"file": (name, content)})


def stored(server, deck):
    decks = server.services.decks.store
    return decks.read(deck["id"], decks.find(deck["id"]).version)


def test_named_decks_are_listed_before_the_examples_under_ids_of_their_own(serve, tmp_path):
    files = [tmp_path / name for name in ("Mes Bêtes.csv", "countries.csv", "animals.csv")]
    for file in files:
        file.write_text(PETS)
    server = serve(decks=(*map(str, files), "heroes"))
    upload(server, "secret.csv", PETS)
    listed = [deck["id"] for deck in server.http.get("/api/decks").json()]
    assert listed[:4] == ["mes-betes", "countries-2", "animals", "heroes"]
    assert listed[4:] == ["countries", "elements", "food", "rascals", "stars"]
    assert len(server.http.get("/api/decks/animals").json()["cards"]) == PETS.count("\n") - 1


def test_a_named_decks_own_theme_file_is_never_run(serve, tmp_path):
    folder = tmp_path / "pets"
    folder.mkdir()
    (folder / "pets.csv").write_text(PETS)
    (folder / "deck.toml").write_text('[look]\ntheme = "mine.typ"')
    (folder / "mine.typ").write_text('#panic("It was run.")')
    server = serve(decks=(str(folder),))
    assert "runs no theme file" in server.http.get("/api/decks/pets").json()["warnings"][0]["message"]
    assert server.http.get("/api/decks/pets/cover").headers["content-type"] == "image/webp"


def test_an_upload_reads_as_show_does(server, tmp_path):
    (tmp_path / "pets.csv").write_text(PETS)
    shown = json.loads(cardwright("show", tmp_path / "pets.csv", "--json").stdout)
    deck = upload(server, "pets.csv", PETS).json()
    served = server.http.get(f"/api/decks/{deck['id']}").json()
    assert [served[key] for key in ("title", "stats", "cards")] == [
        shown[key] for key in ("title", "stats", "cards")
    ]
    assert deck["url"] == f"{server.url}/d/{deck['id']}"


def test_pictures_are_stored_as_pixels_alone_and_a_broken_one_is_a_warning(server):
    deck = upload(server, "pets.zip", zipped(pets_csv=PETS, rex_jpg=photo(), tom_jpg=b"no picture")).json()
    assert [each["card"] for each in deck["warnings"] if "tom.jpg" in each["message"]] == ["tom"]
    [name] = stored(server, deck).pictures.values()
    kept = PictureStore(server.services.database).read(name)
    assert Image.open(io.BytesIO(kept)).size == (300, 200)
    assert b"Acacia" in photo()
    assert b"Acacia" not in kept


def test_an_upload_cannot_name_the_servers_own_files(server, tmp_path):
    (tmp_path / "private.jpg").write_bytes(photo())
    table = PETS.replace("rex.jpg", str(tmp_path / "private.jpg")).replace(
        "tom.jpg", f"../../../..{tmp_path}/private.jpg"
    )
    assert stored(server, upload(server, "pets.csv", table).json()).pictures == {}


def test_a_deck_is_drawn_described_and_printed_from_the_database(server):
    settings = 'title = "Ça \\"va\\"; x=\\r\\ny"'
    deck = upload(server, "a.zip", zipped(a_csv=PETS, deck_toml=settings, rex_jpg=photo("#ff00ff"))).json()
    faces = server.http.get(f"/api/decks/{deck['id']}/faces").json()
    rex = faces["cards"][0]
    assert (rex["figures"], set(rex["rows"]["weight"])) == (
        {"weight": "31.5 kg"},
        {"x", "y", "width", "height", "drawn"},
    )
    image = Image.open(io.BytesIO(server.http.get(rex["image"]).content)).convert("RGB")
    assert image.width / image.height == pytest.approx(faces["aspect"], abs=0.01)
    assert image.getpixel((image.width // 2, image.height // 3)) == pytest.approx((255, 0, 255), abs=12)
    assert server.http.get(f"/api/decks/{deck['id']}/cards/nobody").status_code == 404
    pdf = server.http.get(f"/api/decks/{deck['id']}/pdf", headers={"accept-language": "en-US,en"})
    page = PdfReader(io.BytesIO(pdf.content)).pages[0]
    assert "rex" in page.extract_text().lower()
    assert sorted([page.mediabox.width, page.mediabox.height]) == pytest.approx([612, 792])
    assert pdf.headers["content-disposition"].startswith('attachment; filename="a-va-x-y.pdf"; ')


def test_its_owner_alone_erases_a_deck_with_its_games_and_cached_pictures(serve, tmp_path, monkeypatch):
    monkeypatch.setenv("CARDWRIGHT_CACHE", str(tmp_path / "cache"))
    server = serve()
    deck = upload(server, "pets.zip", zipped(pets_csv=PETS, rex_jpg=photo("olive"))).json()
    path = f"/api/decks/{deck['id']}"
    table = Table.make(server, "Ann", "Bob", deck=deck["id"], start=True)
    ann = table.join(0)
    last_card = server.http.get(f"{path}/faces").json()["cards"][-1]["image"]
    assert server.http.get(last_card).is_success

    def cached():
        return [
            file
            for file in Path(os.environ["CARDWRIGHT_CACHE"]).rglob("*")
            if file.suffix in (".webp", ".jpg")
        ]

    assert cached()
    assert [server.http.delete(path, headers=bearer(token)).status_code for token in (None, table.token)] == [
        401
    ] * 2
    assert server.http.delete(path, headers=bearer(deck["token"])).status_code == 204
    assert ann.close_code() == 4404
    assert [server.http.get(each).status_code for each in (path, last_card, f"/api/tables/{table.id}")] == [
        404
    ] * 3
    assert (cached(), server.services.decks.store.bytes_used()) == ([], 0)
    assert server.http.delete("/api/decks/countries").status_code == 404


@pytest.mark.parametrize(
    ("name", "content"), [("a.csv", ""), ("a.xlsx", "PK nonsense"), ("a.zip", zipped(b_md="hi"))]
)
def test_an_unusable_upload_is_named_in_its_refusal(server, name, content):
    reply = upload(server, name, content)
    assert (reply.status_code, name in reply.json()["message"]) == (400, True)


@pytest.mark.parametrize(
    ("limit", "status", "told"),
    [
        ({"upload_bytes": 100}, 413, "allowed"),
        ({"upload_cards": 3}, 413, "more than 3 cards"),
        ({"stored_bytes": 100}, 503, "used up"),
    ],
)
def test_an_upload_over_a_limit_is_refused_and_nothing_is_kept(serve, limit, status, told):
    server = serve(limits=Limits(**limit))
    reply = upload(server, "pets.csv", PETS)
    assert (reply.status_code, told in reply.json()["message"]) == (status, True)
    assert server.services.decks.store.bytes_used() == 0


@pytest.mark.parametrize("count", [1, 8])
def test_the_pdf_of_a_decks_page_has_its_credits_and_any_rules_even_if_the_cards_fill_their_sheets(
    server, count
):
    table = "Name,Span\n" + "".join(f"Bird {n},{n}\n" for n in range(count))
    deck = upload(server, "birds.zip", zipped(birds_csv=table, deck_toml='credits = ["Seen by Olga"]')).json()
    pdf = server.http.get(f"/api/decks/{deck['id']}/pdf?paper=a4")
    text = " ".join(page.extract_text() for page in PdfReader(io.BytesIO(pdf.content)).pages)
    assert "Seen by Olga" in text
    assert ("Trumps" in text) == (count > 1)
