"""Decks of each kind, and a seeded stream of edits to them, as awkward as people make them."""

from pathlib import Path

from cardwright.examples import example_folders
from tests.studio.drafts import cell, edit

_STATS = "Name,Code,Speed (km/h),Weight,Born,Tags,Copies,Description\n" + "".join(
    f"{name},{at // 3 + 1}{'ABC'[at % 3]},{30 + 17 * at % 90},{at + 2}.5 kg,{at + 9}/3/199{at},wild,1,Big.\n"
    for at, name in enumerate(["Lion", "Tiger", "Magnet", "Zorp", "Owl", "Fox", "Hare", "Wren", "Émeu"])
)
_RULES = "Name,Cost,Type,Rules,Attack\n" + "".join(
    f"Spell {at},{at} gold,{['Beast', 'Fire'][at % 2]},You draw {at} cards and gain :coin:.,{at}\n"
    for at in range(1, 7)
)
_BATTLE = "\n".join(
    next(Path(example_folders()["rascals"]).glob("*.csv")).read_text("utf-8").split("\n")[:14]
)
TABLES = {"stats": _STATS, "rules": _RULES, "battle": _BATTLE}

_TEXTS = [
    "", "0", "1", "2", "7", "81", "1000", "1.500", "2,5", "1,234.5", "3 t", "12 lb", "5m", "8/10", "1:30",
    "heavy", "n/a", "1/2/2020", "2/13/2020", "1987", "Lion", "lion", "Fox", "2A", "1B", "yes", "Beast",
    "Water", "fire", "special", "heal 2", "rare", "Ωμέγα", "a b c", "a\nb c", "a b\nc", "Pay :heart: **now**",
    "Long words. " * 9,
]  # fmt: skip
_STAT_CHANGES = [
    {"wins": "low"}, {"wins": "high"}, {"unit": "mph"}, {"unit": "g"}, {"decimals": 1}, {"label": "Zest"},
    {"decimal": ","}, {"icon": "pig"},
]  # fmt: skip
_DECK_CHANGES = [
    {"title": "Ours"}, {"title": "Theirs"}, {"language": "de"}, {"language": "en"},
    {"look": {"automatic_icons": False}}, {"sets": {"1": "Fire"}}, {"suits": {"fire": "red"}},
    {"look": {"theme": "kids"}}, {"link": "https://a.example"}, {"rules": {"battle": {"hit_points": 9}}},
]  # fmt: skip
_ROLES = ["stat", "ignore", "detail", "flavour", "tags", "name", "set"]


def random_edit(chance, draft, pictures):
    """For the draft as a client has it. The server may refuse it."""
    row, other = (chance.choice(draft["rows"])["id"] for _ in range(2))
    column, next_column = (chance.choice(draft["columns"]) for _ in range(2))
    if chance.random() < 0.55:
        return cell(row, column["id"], chance.choice(_TEXTS))
    new, header = f"new-{draft['revision']}", chance.choice([column["header"], "@number", "@set", "@title"])
    box = [5, chance.randrange(5, 60), 40, 9]
    front = [
        {"kind": "text", "text": f"{{{header}}}", "box": box, "colour": f"{{{next_column['header']}}}"},
        {"kind": "icons", "column": next_column["header"], "box": box},
        {"kind": "stats", "bars": True, "box": "card"},
    ]
    layout = {"name": "Mine", "front": front, "when": chance.choice([None, {"column": header}])}
    edits = [
        edit("add-card", row=new, before=chance.choice([other, None]), like=chance.choice([row, None])),
        edit("remove-card", row=row),
        edit("move-card", row=row, before=other),
        edit("set-top-card", row=row),
        edit("set-icon", row=row, icon=chance.choice(["pig", "none", ""])),
        edit("set-picture", row=row, photo=chance.choice([None, *({"hash": each} for each in pictures)])),
        edit("set-column", column=column["id"], stat=chance.choice(_STAT_CHANGES)),
        edit("set-column", column=column["id"], role=chance.choice(_ROLES)),
        edit("set-column", column=column["id"], shown=chance.random() < 0.5),
        edit("add-column", column=new, header=f"Twice {new}", formula=f"{column['key']} * 2 / 3"),
        edit("move-column", column=column["id"], before=next_column["id"]),
        edit("set-deck", changes=chance.choice(_DECK_CHANGES)),
        edit("set-layouts", layouts=chance.choice([[], [layout], [layout]])),
    ]
    return chance.choice(edits)
