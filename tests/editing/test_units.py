import pytest

from cardwright.editing.compile import compile_draft
from cardwright.editing.units import shown_cells
from tests.studio.drafts import cell, deck_of, draft_of, edit, edited

CARS = "Name,Top speed (km/h),Weight (t),Power (hp),Heat (°C)\nAster,143,2.4,55,100\nBirch,80,1.25,90,0\n"
RATIO = 'stats.ratio = { formula = "power / weight", unit = "hp/t" }'
SPEED, WEIGHT, HEAT = "c2", "c3", "c5"


def unit(column, name, **more):
    return edit("set-column", column=column, stat={"unit": name}, **more)


def shown(draft, row, column):
    return shown_cells(draft, draft.row(row), compile_draft(draft).deck.card.get(row))[column]


def test_the_grid_shows_and_takes_the_unit_that_it_names():
    draft = edited(draft_of(CARS), unit(SPEED, "mph"))
    assert shown(draft, "aster", SPEED) == "88.86"
    draft = edited(draft, cell("birch", SPEED, "30"))
    assert (shown(draft, "birch", SPEED), deck_of(draft).card["birch"].figures["top_speed"]) == ("30", "30")
    back = edited(draft, unit(SPEED, None))
    assert [round(card.values["top_speed"], 2) for card in deck_of(back).cards] == [143, 48.28]


def test_a_formula_stays_true_and_is_as_it_was_when_the_unit_is_changed_back():
    draft = draft_of(CARS, RATIO)
    in_kilos = edited(draft, unit(WEIGHT, "kg"))
    card = deck_of(in_kilos).card["aster"]
    assert (card.values["weight"], card.figures["ratio"]) == (2400, "22.9")
    assert in_kilos.column("f1").stat.formula == "power / (weight / 1000)"
    assert (
        edited(in_kilos, unit(WEIGHT, "lb"), unit(WEIGHT, "t")).column("f1").stat.formula == "power / weight"
    )


@pytest.mark.parametrize("formula", ["heat / 2", "sqrt(heat / 2)", "(heat * 2) + heat"])
def test_a_formula_on_a_temperature_stays_true(formula):
    draft = draft_of(CARS, f'stats.mine.formula = "{formula}"')
    was = deck_of(draft).card["aster"].values["mine"]
    values = deck_of(draft, unit(HEAT, "°F")).card["aster"].values
    assert (values["heat"], values["mine"]) == (212, pytest.approx(was))


@pytest.mark.parametrize(
    "table", [CARS, CARS.replace(" (t)", "").replace("2.4", "2.4 t").replace("1.25", "1250 kg")]
)
def test_a_wrong_unit_is_corrected_without_converting(table):
    draft = draft_of(table, RATIO)
    was = deck_of(draft).card["aster"].values
    deck = deck_of(draft, unit(WEIGHT, "lb", convert=False))
    assert (deck.stat["weight"].unit, deck.card["aster"].values) == ("lb", was)


def test_a_unit_that_was_only_a_label_converts_only_when_asked():
    draft = edited(draft_of("Name,Height\nAnt,2\nBee,3\n"), unit("c2", "m"))
    assert deck_of(draft, unit("c2", "cm")).card["ant"].values == {"height": 2}
    assert deck_of(draft, unit("c2", "cm", convert=True)).card["ant"].values == {"height": 200}


def test_the_range_of_a_made_up_stat_is_converted_with_it():
    draft = draft_of(CARS, "stats.weight.invented = [1, 3]")
    assert deck_of(draft, unit(WEIGHT, "kg")).stat["weight"].invented == (1000, 3000)
