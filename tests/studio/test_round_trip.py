"""A deck that leaves the studio as a file, and comes back."""

import io
import zipfile

import pytest

from tests.jobs.makers import Maker, photo
from tests.studio.drafts import cell, edit, picture
from tests.studio.owners import Owner

CARS = """Name,Top speed (km/h),Weight,Power,Built,Class,Photo
Aster,143,2.4 t,55,25.12.2007,small,aster.jpg
Birch,80,"1,250 kg",90,4.3.1999,big,
Cedar,200,900 kg,150,1.1.2020,big,
Dahlia,155,1.1 t,75,2.2.2002,small,
"""


@pytest.fixture
def owner(server):
    owner = Owner.of_file(server, CARS, "cars.csv")
    car, flat, ink, under = map(owner.store, (photo(1), picture("red"), picture("blue"), photo(2)))
    sticker = {"name": "star", "x": 0.3, "y": 0.4, "size": 0.2, "turn": 10}
    owner.edit(
        edit("set-column", column="c2", stat={"unit": "mph", "label": "Pace"}),
        edit("set-column", column="c6", role="stat", stat={"words": ["small", "big"]}),
        edit("add-column", column="ratio", header="Punch", formula="power / weight"),
        cell("cedar", "c2", "130"),
        edit("add-card", row="card-0a1b2c3d"),
        edit("set-cells", row="card-0a1b2c3d", fields={"name": "Elm"}, cells={"c2": "99", "c4": "1"}),
        edit("remove-card", row="dahlia"),
        edit("set-top-card", row="birch"),
        edit("set-picture", row="aster", photo={"hash": car, "focus": [0.2, 0.3], "zoom": 2}),
        edit(
            "set-picture",
            row="birch",
            photo={"hash": under},
            drawing={"flat": flat, "ink": ink, "stickers": [sticker]},
        ),
        edit("set-logo", hash=car),
        edit("set-icon", row="cedar", icon="race-car"),
        edit("set-column", column="c2", stat={"icon": "rocket"}),
        edit("set-deck", changes={"look": {"labels": {"top": "Champion"}}}),
    )
    return owner


def exported(owner, kind):
    maker = Maker(owner.server, owner.id, owner.token)
    return maker.file_of(maker.run("export", to=kind)).content


@pytest.mark.parametrize("kind", ["zip", "xlsx", "csv"])
def test_a_deck_updated_from_its_own_export_has_no_changes(owner, kind):
    found = owner.ok("POST", "/draft/differences", files={"file": (f"cars.{kind}", exported(owner, kind))})
    assert found.json() == []


def test_a_battle_deck_with_copies_updated_from_its_own_table_has_no_changes(server):
    owner = Owner.of(server, blank="battle")
    assert (
        owner.ok("POST", "/draft/differences", files={"file": ("b.csv", exported(owner, "csv"))}).json() == []
    )


def test_a_zip_opened_as_a_new_deck_is_the_deck_that_left(server, owner):
    def contents(draft):
        labels = {column["id"]: column["label"] for column in draft["columns"]}
        columns = [
            (each["header"], each["label"], each["role"], each["formula"]) for each in draft["columns"]
        ]
        rows = [
            (
                row["id"],
                {labels[key]: text for key, text in row["cells"].items()},
                row["photo"],
                row["drawing"],
            )
            for row in draft["rows"]
        ]
        return (
            [each[1:] if each[3] else each for each in columns],
            rows,
            draft["logo"],
            draft["title"],
            draft["icons"],
            draft["settings"]["look"],
        )

    back = Owner.of_file(server, exported(owner, "zip"), "cars.zip")
    assert contents(back.draft) == contents(owner.draft)
    assert (back.draft["icons"]["cards"]["cedar"], back.draft["icons"]["stats"]["pace"]) == (
        "race-car",
        "rocket",
    )


def zipped(text, frame="red"):
    files = {
        "cards.csv": f"Name,Size,{text}\nAnt,1,Ada\nBee,2,Bo\n",
        "deck.toml": f'columns.{text} = "ignore"\nlook.layouts = ["layouts/own.toml"]',
        "layouts/own.toml": 'front = [{kind = "picture", file = "frame.png", box = "card"}, '
        f'{{kind = "text", text = "{{{text}}}", box = "card"}}]',
        "frame.png": picture(frame),
    }
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def test_a_newer_zip_offers_its_layouts_only_if_it_has_changed_them(server):
    def compared(data):
        return owner.ok("POST", "/draft/differences", files={"file": ("bugs.zip", data)}).json()

    owner = Owner.of_file(server, zipped("Author"), "bugs.zip")
    newer = zipped("Writer", "blue")
    [change] = compared(newer)
    assert (change["kind"], change["caution"]) == ("layouts", "design")
    assert change["edits"][0]["layouts"][0]["front"][1]["text"] == "{Author}"
    owner.edit(*change["edits"])
    assert compared(newer) == compared(exported(owner, "zip")) == []
    assert compared(zipped("Author")) == []
