"""Build the `stars` example, a deck of constellations: python scripts/examples/stars.py (needs npm)."""

import json
import math
from itertools import pairwise
from typing import Any

from deck_folder import in_sets, npm_files, picture_path, write_deck
from star_map import Place, Star, centre_of, projected, star_map

# Each constellation's abbreviation, and what it shows.
SETS = {
    "Zodiac I": {"Ari": "The ram", "Tau": "The bull", "Gem": "The twins", "Cnc": "The crab"},
    "Zodiac II": {"Leo": "The lion", "Vir": "The maiden", "Lib": "The scales", "Sco": "The scorpion"},
    "Zodiac III": {
        "Sgr": "The archer",
        "Cap": "The sea goat",
        "Aqr": "The water carrier",
        "Psc": "The fishes",
    },
    "Heroes": {"Ori": "The hunter", "Her": "The strong man", "Per": "The hero", "And": "The princess"},
    "Bears and dogs": {
        "UMa": "The great bear",
        "UMi": "The little bear",
        "CMa": "The great dog",
        "CMi": "The little dog",
    },
    "Wings": {"Cyg": "The swan", "Aql": "The eagle", "Peg": "The winged horse", "Phe": "The bird of fire"},
    "Monsters": {"Dra": "The dragon", "Cet": "The sea monster", "Cen": "The centaur", "Mon": "The unicorn"},
    "Favourites": {"Cru": "The southern cross", "Lyr": "The lyre", "Del": "The dolphin", "Cas": "The queen"},
}
TOP_CARD = "Ori"
WELL_KNOWN_MAGNITUDE = 2
SETTINGS = """\
format = 1
title = "Stars"
description = "Thirty-two constellations with real star maps. Find your star sign, then find it in the sky."
language = "en"
credits = [
    "Figures and star maps: from the catalogues in d3-celestial by Olaf Frohn (BSD licence)",
]

[look]
theme = "modern"
set_colours = ["#b8332f", "#b8620c", "#8a6410", "#1f55a5", "#1d7f4e", "#0c7c8c", "#7a3b96", "#b02a72"]

[stats]
size = { wins = "low" }
brightest_star = { unit = "mag", wins = "low", decimals = 2 }
crowding = { decimals = 1 }
to_north_star = { wins = "low", decimals = 1 }

[cards]
"""
NOTICE = """\

The figures in cards.csv are counted and worked out from the catalogues in d3-celestial 0.7.35, and the maps
are drawn from them. Its stars are those of XHIP (Anderson and Francis, 2012), and its boundaries those of
Davenhall and Leggett (1989). "Stars" are those of magnitude 6 or brighter, and "Crowding" is their number
in 100 square degrees.
"""


def area(boundary: list[Place]) -> float:
    """In square degrees, by Green's theorem. No card's constellation holds the south pole."""
    total = 0.0
    for (ra, dec), (next_ra, next_dec) in pairwise(boundary):
        height = 1 - (math.sin(math.radians(dec)) + math.sin(math.radians(next_dec))) / 2
        total += ((next_ra - ra + 180) % 360 - 180) * math.degrees(height)
    return abs(total)


def count_inside(boundary: list[Place], places: list[Place]) -> int:
    centre = centre_of(boundary)
    edges = list(pairwise(projected(corner, centre) for corner in boundary))

    def is_inside(x: float, y: float) -> bool:
        crossed = ((a, b) for a, b in edges if (a[1] > y) != (b[1] > y))
        return sum(x < a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1]) for a, b in crossed) % 2 == 1

    return sum(is_inside(*projected(place, centre)) for place in places)


def main() -> None:
    package = npm_files("d3-celestial@0.7.35")

    def catalogue(name: str) -> dict[Any, Any]:
        features = json.loads(package[f"data/{name}.json"])["features"]
        return {
            each["id"]: {**each["properties"], "at": each["geometry"]["coordinates"]} for each in features
        }

    named, lines, bounds = map(catalogue, ("constellations", "constellations.lines", "constellations.bounds"))
    star_names = json.loads(package["data/starnames.json"])
    stars = {
        str(number): Star(each["at"], each["mag"], float(each["bv"] or 0))
        for number, each in catalogue("stars.6").items()
    }
    rows, settings, files = [], SETTINGS, {"licences/d3-celestial": package["LICENSE"] + NOTICE.encode()}
    for cells, (code, meaning) in in_sets({name: each.items() for name, each in SETS.items()}):
        name, boundary = named[code]["name"].replace("\u2005", " "), bounds[code]["at"][0]
        own = [number for number in stars if star_names.get(number, {}).get("c") == code]
        brightest = min(own, key=lambda number: stars[number].magnitude)
        dots = [place for line in lines[code]["at"] for place in line]
        count = count_inside(boundary, [star.place for star in stars.values()])
        files[picture_path(name)] = star_map(lines[code]["at"], list(stars.values())).encode()
        settings += f'{name.lower().replace(" ", "-")} = {{ fit = "crop", focus = [0.5, 0.5] }}\n'
        stats = {
            "Size (deg²)": int(round(area(boundary), -1)),
            "Stars": count,
            "Brightest star": stars[brightest].magnitude,
            "Crowding": round(100 * count / area(boundary), 1),
            "Dots to join": len(set(map(tuple, dots))),
            "To North Star (°)": round(90 - centre_of(dots)[1], 1),
        }
        words = f"{meaning}."
        if stars[brightest].magnitude < WELL_KNOWN_MAGNITUDE:
            words += f" Its brightest star is {star_names[brightest]['name']}."
        top = "x" if code == TOP_CARD else ""
        rows.append(
            {
                **cells,
                "Name": name,
                **stats,
                "Top card": top,
                "Picture": picture_path(name),
                "Description": words,
            }
        )
    write_deck("stars", rows, files | {"deck.toml": settings.encode()})


if __name__ == "__main__":
    main()
