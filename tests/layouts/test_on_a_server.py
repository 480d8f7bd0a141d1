import io
from zipfile import ZipFile

from fontTools.ttLib import TTFont
from PIL import Image

from cardwright.actions.faces import face_problems, font_choices
from cardwright.printing.typefaces import BUNDLED_FONTS
from cardwright.studio.editor import DraftEditor
from tests.layouts.designs import deck_with, element, text
from tests.printing.measuring import printed
from tests.studio.drafts import edit
from tests.studio.owners import Owner
from tests.web.conftest import nothing_unexpected, serve, server

__all__ = ["nothing_unexpected", "serve", "server"]


def own_font():
    font = TTFont(BUNDLED_FONTS / "jersey-10/Jersey10-Regular.ttf")
    for record in font["name"].names:
        if record.nameID in (1, 4, 6, 16):
            record.string = "Homemade"
    font.save(file := io.BytesIO())
    return file.getvalue()


def uploaded(server, folder):
    with ZipFile(packed := io.BytesIO(), "w") as archive:
        for path in folder.rglob("*.*"):
            archive.write(path, path.relative_to(folder))
    return Owner.of_file(server, packed.getvalue(), "deck.zip")


def opened(server, owner):
    editor = DraftEditor(server.services.database, server.services.settings.limits, owner.id)
    return editor.opened(editor.read().compiled)


def test_a_zip_keeps_its_layout_picture_and_font_through_an_edit_and_into_a_game(server, tmp_path):
    layout = element("picture", "bleed", file='"pictures/star.png"') + text("{Author}", font='"Homemade"')
    folder = deck_with(tmp_path, layout + element("stats", (0, 44, 63, 44)))
    (folder / "fonts").mkdir()
    (folder / "fonts/own.ttf").write_bytes(own_font())
    owner = uploaded(server, folder)
    owner.edit(edit("set-deck", changes={"title": "Mine"}))
    answer = server.http.get(f"/api/decks/{owner.id}/faces")
    fox = answer.json()["cards"][0]
    red, green, _ = Image.open(io.BytesIO(server.http.get(fox["image"]).content)).getpixel((300, 300))
    assert (red < 20, green > 235, "555 01" in answer.text) == (True, True, False)
    assert [list(each) for each in fox["fields"]].count(["Author", "Ada"]) == 1
    assert fox["rows"]["speed"] == {"x": 0, "y": 0.75, "width": 1, "height": 0.25, "drawn": True}
    assert b"Homemade" in printed(opened(server, owner))[0]


def test_a_font_is_added_by_an_upload_and_an_edit(server):
    owner = Owner.of_file(server)
    refused = owner.ask("POST", "/draft/pictures", files={"file": ("own.ttf", b"true, but no font")})
    assert "not a font" in refused.text
    kept = owner.ok("POST", "/draft/pictures", files={"file": ("own.ttf", own_font())}).json()["hash"]
    owner.edit(
        edit("set-layouts", files={"fonts/own.ttf": kept}),
        edit("set-deck", changes={"look": {"title_font": "Homemade"}}),
    )
    deck = opened(server, owner)
    assert "Homemade" in font_choices(deck)
    assert "font-not-found" not in [each.code for each in face_problems(deck)]


def test_an_upload_is_told_that_its_theme_file_is_not_run(server, tmp_path):
    folder = deck_with(tmp_path)
    (folder / "mine.typ").write_text('#panic("run")')
    (folder / "deck.toml").write_text('[look]\ntheme = "mine.typ"')
    assert any("mine.typ" in note for note in uploaded(server, folder).started["notes"])
