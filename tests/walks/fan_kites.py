"""A kite club's thirty kites in six sets, as a Brazilian Excel saves a CSV file, and a photo of each.

The kites, their makers and their figures are invented.
"""

import io
import random

from PIL import Image, ImageDraw

TOP_CARD = "Rainha do Vento"
SETS = {
    "Raias": ["Arraia-Miúda", "Relâmpago", TOP_CARD, "Zé Ventania", "Flecha de Prata"],
    "Pipões": ["Gigante da Laje", "Trovão", "São Jorge", "Lua Cheia", "Dragão do Méier"],
    "Maranhões": ["Sabiá", "Beija-Flor", "Tucano", "Bem-te-vi", "João-de-Barro"],
    "Capuchetas": ["Jornalzinho", "Pé de Moleque", "Nº 7", "Faísca", "Pão & Manteiga"],
    "Caixas": ["14-Bis", "Caixa d’Água", "Zepelim", "Farol", "Coração de Mãe"],
    "Acrobáticas": ["Saci", "Mula sem Cabeça da Serra do Mar", "Boitatá", "Curupira", "Iara"],
}
SIZES = [0.6, 1.0, 0.5, 0.25, 0.8, 0.7]
MAKERS = ["Dona Conceição", "Seu Tião", "Luís Antônio", "Bia; Caio", "Vó Zefa", "Juninho"]
HEADER = [
    *("Carta", "Grupo", "Nome da pipa", "Autor", "Envergadura (cm)", "Rabiola", "Altura máx. (m)"),
    *("Custo", "Ano", "Super Trunfo"),
]


def brazilian(number, decimals=0):
    return f"{number:,.{decimals}f}".translate(str.maketrans(",.", ".,"))


def kites():
    """A row for each kite, under HEADER."""
    chance = random.Random(1906)
    rows = []
    for number, (size, (group, names)) in enumerate(zip(SIZES, SETS.items(), strict=True), 1):
        for letter, name in zip("ABCDE", names, strict=True):
            figures = [
                brazilian(160 * size * chance.uniform(0.6, 1.3), 1),
                "-" if name == "Zepelim" else f"{brazilian(chance.uniform(0.5, 18), 1)} m",
                brazilian(chance.randint(60, 1400)),
                f" R$ {brazilian(90 * size * chance.uniform(0.1, 1.5), 2)} ",
                str(chance.randint(1987, 2025)),
            ]
            top = "Sim" if name == TOP_CARD else "Não"
            rows.append([f"{number}{letter}", group, name, chance.choice(MAKERS), *figures, top])
    return rows


def a_month_later():
    """The same kites sorted by name, with one flown higher, one respelt and one replaced."""
    rows = {row[2]: row for row in kites()}
    rows["Tucano"][6] = "1.850"
    rows["Zepelim"][2] = "Zeppelin"
    rows["Faísca"][2:9] = ["Cafifa", "Juninho", "31,5", "2,0 m", "95", " R$ 1,50 ", "2026"]
    return sorted(rows.values(), key=lambda row: row[2])


def as_excel_saves(rows):
    """With a title above it, an empty column beside it and empty rows below."""
    lines = [["Pipas do Morro Azul"], [], HEADER, *rows, [], []]
    padded = [[*line, *[""] * (len(HEADER) + 1 - len(line))] for line in lines]
    quoted = [[f'"{cell}"' if ";" in cell else cell for cell in line] for line in padded]
    return "".join(";".join(line) + "\r\n" for line in quoted).encode("cp1252")


def photo(name, width=160):
    """A kite in the sky."""
    chance = random.Random(name)
    picture = Image.new("RGB", (600, 450), f"hsl({chance.randint(190, 215)},75%,{chance.randint(62, 80)}%)")
    pen = ImageDraw.Draw(picture)
    for _ in range(4):
        x, y = chance.randint(-60, 560), chance.randint(0, 420)
        pen.rounded_rectangle((x, y, x + 170, y + 44), 22, "#f4f9ff")
    x, y = chance.randint(270, 330), chance.randint(150, 180)
    corners = [(x + 20, y - 115), (x + 105, y + 10), (x - 30, y + 165), (x - 100, y - 25)]
    pen.line([corners[2], (x - 90, y + 215), (x - 160, y + 200), (x - 250, y + 260)], "#33302e", 4)
    for first, second in zip(corners, [*corners[1:], corners[0]], strict=True):
        pen.polygon([(x, y), first, second], f"hsl({chance.randrange(360)},80%,52%)", "#33302e", 3)
    saved = io.BytesIO()
    picture.resize((width, width * 3 // 4), Image.Resampling.LANCZOS).save(saved, "JPEG")
    return saved.getvalue()
