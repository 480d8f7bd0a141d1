"""Small deck folders with layouts."""

from PIL import Image

TABLE = """Name,Type,Cost,Speed (km/h),Author,Badge,Phone
Fox,Creature,2,50,Ada,star.png,555 0101
Bolt,Spell,X,,Ben,,555 0102
Owl,Creature,3,80,,star.png,555 0103
Hare,Creature,1,70,Cy,,555 0104
"""


def element(kind, box=(5, 5, 50, 10), side="front", **keys):
    """Each value is TOML, or a number or a list that Python writes as TOML does."""
    box = f'"{box}"' if isinstance(box, str) else list(box)
    return f'[[{side}]]\nkind = "{kind}"\nbox = {box}\n' + "".join(f"{k} = {v}\n" for k, v in keys.items())


def text(words, box=(5, 5, 50, 10), **keys):
    return element("text", box, text=f"'{words}'", **keys)


def deck_with(folder, *layouts, table=TABLE, size="63x88", settings=""):
    """The layouts are called a, b and so on."""
    for inner in ("layouts", "pictures"):
        (folder / inner).mkdir(parents=True, exist_ok=True)
    files = [f"layouts/{name}.toml" for name in "abcdef"[: len(layouts)]]
    for file, layout in zip(files, layouts, strict=True):
        (folder / file).write_text(layout, encoding="utf-8")
    (folder / "cards.csv").write_text(table, encoding="utf-8")
    (folder / "deck.toml").write_text(f'{settings}\n[look]\nsize = "{size}"\nlayouts = {files}\n')
    Image.new("RGB", (200, 200), "#00ff00").save(folder / "pictures/star.png")
    return folder
