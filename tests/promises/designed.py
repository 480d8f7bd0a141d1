"""A designer's deck and a battle deck with powers, for a release's sample."""

import io

from fontTools.subset import Subsetter
from fontTools.ttLib import TTFont

from cardwright.printing.typefaces import BUNDLED_FONTS
from tests.command import cardwright
from tests.jobs.makers import photo
from tests.reading.tables import folder_of

SPELLS = """Nome,Tipo,Custo,Ataque,Vida,Regras,Sabor,Autor,Selo,Sinais,Imagem,Telefone
Raposa,Bicho,2,"3,5",4,**Esperta.** Pague :moeda: e *fuja*.,Some na mata.,Ada,selo.jpg,"fire, moeda",raposa.jpg,555 0101
Coruja,Bicho,3,2,6,- Veja {olho}\\n- Voe [shield],,,,drop,raposa.jpg,555 0102
Raio,Feitiço,1,7,1,Cause 3 #de $dano.,Ai!,Ben,,,,555 0103
Neblina,Lugar,4,1,9,Ninguém ataca.<br>Ganhe :coin:.,*Que frio.*,Cy,,,,555 0104
"""  # noqa: E501
SPELLS_SETTINGS = """format = 1
title = "Mata"
language = "pt-BR"
link = "https://example.org/mata"
own_rules = ["Quem perde lava a louça."]
rich_description = true
recorded = true

[table]
decimal = ","

[columns]
Nome = "name"
Tipo = "type"
Regras = "rules"
Sabor = "flavour"
Autor = "detail"
Selo = "ignore"
Sinais = "field"
Imagem = "picture"
Telefone = "ignore"

[stats.custo]
cost = true
wins = "low"

[stats.ataque]
icon = "broadsword"

[cards.neblina]
icon = "fog"

[field_labels]
Autor = "Desenho de"

[icons]
olho = "pictures/selo.jpg"

[look]
size = "63x88"
layouts = ["layouts/bicho.toml", "layouts/feitico.toml"]
automatic_icons = false
labels = { lowest = "menos vale mais" }

[rules.trumps]
pass_after = 2
"""
# Many keys are left out on purpose: a changed default would change the card.
CREATURE = """format = 1
when = { column = "Tipo", is = ["Bicho"] }
colour = "#25804a"
front = [
  { kind = "shape", box = "bleed", gradient = ["set-pale", "set-light"] },
  { kind = "picture", box = [4, 13, 55, 26], radius = 3 },
  { kind = "shape", box = [4, 4, 42, 8], shape = "banner", fill = "set-dark", line = "gold" },
  { kind = "text", box = [9, 5, 32, 6], text = "{@name}", font = "Homemade", size = 14, colour = "white" },
  { kind = "icons", box = [47, 5, 12, 5], icon = "coin", column = "Custo", align = "end" },
  { kind = "text", box = [5, 41, 53, 14], text = "{Regras}\\npor {Autor}" },
  { kind = "stats", box = [5, 57, 53, 16], stats = ["Ataque", "Vida"], bars = true, style = "stripes" },
  { kind = "icons", box = [5, 76, 30, 7], column = "Sinais", colour = "red" },
  { kind = "picture", box = [50, 75, 9, 9], column = "Selo", round = true, when = { column = "Selo" } },
  { kind = "text", box = "card", text = "Rascunho", hidden = true, locked = true, name = "Aviso" },
]
back = [
  { kind = "picture", box = "bleed", file = "pictures/verso.jpg" },
  { kind = "qr", box = [20, 30, 23, 23] },
  { kind = "text", box = [5, 70, 53, 8], text = "{@title} {@number}/{@count}", align = "centre" },
]
"""
SPELL = """when = { column = "Tipo", is_not = "Lugar" }
colour = "blue"

[[front]]
kind = "shape"
box = "card"
fill = "set"

[[front]]
kind = "text"
box = [8, 20, 47, 40]
text = "{Nome}: {Regras}"
size = 20
weight = "bold"
capitals = true
rotate = -10
colour = "on-set"
valign = "middle"
"""
POND = """Name,Kind,Suit,Amount,Effect,Weak to,Resists,Evolves from,Rarity,Copies,Text
Tadpole,character,water,9,always: armour 1; each turn: heal 1,fire,,,common,3,
Frog,character,water,14,"on entering: stun 1, then draw 1",,fire,Tadpole,legendary,2,Ribbit.
Firefly,character,fire,8,when knocked out: damage 2 all enemies; when hit: grow 1 if hurt,water,,,rare,3,
Toad,character,fire,12,once: poison 2,,,,,2,
Splash,number,water,3,,,,,,4,
Spark,number,fire,4,,,,,,4,
Gulp,special,,,"Deal three damage to an enemy, then give a friend a shield.",,,,,3,
Hop,special,,,"with an attack: double if heads, then boost 1",,,,,2,
Dive,special,,,"when attacked: block if water, then peek",,,,,2,
Muddle,special,,,"swap, then steal 1, then again",,,,,2,
Croak,special,,,,,,,,1,Everybody croaks.
"""
POND_SETTINGS = """format = 1
title = "Pond"
own_rules = ["The youngest deals."]

[suits]
fire = "red"
water = "black"

[look]
suit_icons = { water = "drop" }
"""


def make_designed_folders(place):
    """`place` must be the working folder."""
    spells = {
        "cards.csv": SPELLS,
        "deck.toml": SPELLS_SETTINGS,
        "layouts/bicho.toml": CREATURE,
        "layouts/feitico.toml": SPELL,
        "fonts/homemade.ttf": _small_font(),
    }
    pictures = ("pictures/raposa", "pictures/selo", "pictures/verso", "icons/moeda")
    spells |= {f"{name}.jpg": photo(seed, (63, 88)) for seed, name in enumerate(pictures)}
    folder_of(place / "spells", spells)
    folder_of(place / "pond", {"cards.csv": POND, "deck.toml": POND_SETTINGS})
    cardwright("play", "pond", "--save", "powers.json", "--seed", 3, "--pace", 0, typed="1\n" * 14)


def _small_font():
    font, subsetter = TTFont(BUNDLED_FONTS / "jersey-10/Jersey10-Regular.ttf"), Subsetter()
    subsetter.options.name_IDs = ["*"]
    subsetter.populate(text="Raposa Coruja")
    subsetter.subset(font)
    for record in font["name"].names:
        if record.nameID in (1, 4, 6, 16):
            record.string = "Homemade"
    font.save(file := io.BytesIO())
    return file.getvalue()
