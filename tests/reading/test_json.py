import json

import pytest

from cardwright.errors import CardwrightError
from tests.reading.tables import read, values

CARDS = {"Lion": [190, 80], "Cat": [4, 48]}
KEYS = ["weight", "speed"]
STATS = {name: dict(zip(KEYS, row, strict=True)) for name, row in CARDS.items()}
RECORDS = [{"id": at, "name": name, **stats} for at, (name, stats) in enumerate(STATS.items())]
ARRAYS = [{"name": name, "values": row} for name, row in CARDS.items()]


def read_json(document, toml=""):
    return read(document if isinstance(document, str) else json.dumps(document), toml, file="zoo.json")


@pytest.mark.parametrize(
    "document",
    [
        RECORDS,
        STATS,
        {"version": 2, "data": {"results": RECORDS}},
        [{"name": name, "stats": stats} for name, stats in STATS.items()],
        [
            {"name": name, "stats": [{"name": k, "value": v} for k, v in stats.items()]}
            for name, stats in STATS.items()
        ],
        [{"name": name, "stats": list(stats.items())} for name, stats in STATS.items()],
        {"labels": KEYS, "cards": ARRAYS},
        {"labels": KEYS, "cards": CARDS},
        {"columns": ["name", *KEYS], "rows": [[name, *row] for name, row in CARDS.items()]},
        [["name", *KEYS], *([name, *row] for name, row in CARDS.items())],
        {"name": list(CARDS), "weight": [190, 4], "speed": [80, 48]},
        {"name": {"0": "Lion", "1": "Cat"}, "weight": {"0": 190, "1": 4}, "speed": {"0": 80, "1": 48}},
        "\n".join(map(json.dumps, RECORDS)),
        "// my cats\n" + json.dumps(RECORDS).replace("}", ",}"),
        "```json\n/* cats */\n" + "\n".join(map(json.dumps, RECORDS)) + "\n```\n",
        [RECORDS[0], {"name": "Cat", "Speed": 48, "Weight": 4}],
    ],
)
def test_each_layout_gives_the_same_cards(document):
    reading = read_json(document)
    assert values(reading) == CARDS
    assert [stat.key for stat in reading.deck.stats] == KEYS


@pytest.mark.parametrize(
    "described",
    [
        {
            "stats": [
                {"label": "weight", "unit": "kg", "higherIsBetter": False},
                {"label": "speed", "higherIsBetter": True},
            ]
        },
        {"stats": [{"name": "weight", "unit": "kg", "what_wins": "lower_wins"}, {"name": "speed"}]},
        {"stats": [{"text": "weight", "unit": "kg", "compare": -1}, {"text": "speed", "compare": 1}]},
        {"labels": KEYS, "units": ["kg", ""], "lowerIsBetter": [True, False]},
    ],
)
def test_units_and_directions_come_from_the_labels(described):
    deck = read_json({"title": "Big cats", **described, "cards": ARRAYS}).deck
    assert [(stat.unit, stat.wins) for stat in deck.stats] == [("kg", "low"), ("", "high")]
    assert deck.title == "Big cats"


def test_values_that_point_to_their_labels_may_come_in_any_order():
    cards = [
        {"name": "Lion", "values": [{"propertyId": 7, "value": "190"}, {"propertyId": 8, "value": "80"}]},
        {"name": "Cat", "values": [{"propertyId": 8, "value": "48"}, {"propertyId": 7, "value": "4"}]},
    ]
    labels = [{"id": 8, "text": "speed"}, {"id": 7, "text": "weight"}]
    assert [card.values for card in read_json({"cards": cards, "properties": labels}).deck.cards] == list(
        STATS.values()
    )


def test_a_card_with_a_unit_of_its_own_is_converted():
    document = {"Lion": {"mass": {"value": 190, "unit": "kg"}}, "Rat": {"mass": {"value": 400, "unit": "g"}}}
    assert values(read_json(document)) == {"Lion": [190], "Rat": [0.4]}


def test_groups_with_the_same_stats_are_sets():
    birds = [{"name": name, "weight": 1, "speed": 2} for name in ("Owl", "Tit")]
    deck = read_json({"Cats": RECORDS, "Birds": birds}).deck
    assert {each.name: [card.name for card in each.cards] for each in deck.sets} == {
        "Cats": ["Lion", "Cat"],
        "Birds": ["Owl", "Tit"],
    }


def test_several_decks_are_chosen_among_like_sheets():
    cars = [{"name": name, "doors": 2, "seats": 4} for name in ("Mini", "Ka")]
    document = {"decks": [{"name": "Cats", "cards": RECORDS}, {"name": "Cars", "cards": cars}]}
    assert '"Cars"' in read_json(document).problems[0].text.words()
    assert list(values(read_json(document, 'table.sheet = "Cars"'))) == ["Mini", "Ka"]


def test_a_nested_picture_is_found_and_its_size_is_no_stat():
    reading = read_json([{**record, "image": {"name": "a.png", "width": 600}} for record in RECORDS])
    assert values(reading) == CARDS
    assert reading.deck.cards[0].picture.source == "a.png"


def test_broken_json_names_the_line():
    with pytest.raises(CardwrightError, match=r"zoo\.json: .* line 3"):
        read_json('[\n{"name": "A", "size": 1},\n{"name": "B" "size": 2}\n]')


def test_a_wrong_word_inside_the_stats_is_warned_of():
    stats = [{"size": 1}, {"size": "huge"}, {"size": 7}]
    [problem] = read_json(
        [{"name": name, "stats": each} for name, each in zip("ABC", stats, strict=True)]
    ).problems
    assert (problem.row, problem.column) == (2, "size")


def test_cards_with_lists_of_their_own_are_not_taken_for_sets():
    moves = [{"name": name, "cost": 1, "damage": 9} for name in ("Bite", "Claw")]
    assert list(values(read_json([{"name": name, "hp": 5, "moves": moves} for name in CARDS]))) == list(CARDS)


def test_the_parts_of_a_measure_keep_its_name():
    cards = [
        {"name": name, "life": {"min": low, "max": low + 5}, "weight": [pounds, f"{low} kg"]}
        for name, low, pounds in [("Pug", 8, "18 lb"), ("Akita", 40, "-")]
    ]
    reading = read(json.dumps(cards), file="dogs.json")
    assert [stat.label for stat in reading.deck.stats] == ["Life min", "Life max", "Weight"]
    assert values(reading) == {"Pug": [8, 13, 8], "Akita": [40, 45, 40]}
