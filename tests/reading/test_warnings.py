"""What may have been misread always gets a warning, and what is right gets none."""

from datetime import date

import pytest

from cardwright.messages import PAGE
from tests.reading.tables import column, first_stat, read, warnings


@pytest.mark.parametrize(
    ("header", "cells", "row", "said"),
    [
        ("Height", ["1.8", "175", "1.65", "1.7"], 3, "another unit"),
        ("Weight (g)", ["950", "1020", "1.1", "870"], 4, "is read in g"),
        ("Runtime", ["1h 59m", "117", "2h 5m"], 3, "is read in seconds"),
        ("Population (millions)", ["67", "520000", "333"], 3, "is read in millions"),
        ("Wins (%)", ["45%", "0.55"], 3, "has no unit"),
        ("Wage", ["£40k a week", "£35k a week", "£2m a year"], 4, '"a year" is ignored'),
        ("Pets", ["1", "2 cats or 1 dog", "3"], 3, "is not a number"),
        ("Hardness", ["7", "6.5-6", "3"], 3, "is not a number"),
        ("Cuteness", ["2024-10-07", "2024-10-09", "2024-10-03"], 2, "7/10"),
        ("Lifespan", ["2024-08-14", "2024-03-05"], 2, "8-14"),
    ],
)
def test_a_suspect_cell_gets_a_warning_on_its_row(header, cells, row, said):
    [problem] = warnings(column(header, cells))
    assert (problem.row, problem.column) == (row, header)
    assert said in problem.text.words()


@pytest.mark.parametrize(
    ("header", "cells", "toml"),
    [
        ("Weight (kg)", ["190", "220", "0.2", "6000", "150", "250", "170"], ""),
        ("Weight", ["190", "220", "300", "2"], ""),
        ("Goals", ["100", "1", "110", "95"], ""),
        ("Height", ["1.8", "175", "1.65", "1.7"], 'stats.height.unit = "m"'),
        ("Lap", ["1:21.5", "59.8"], ""),
        ("Wage", ["£40k a week", "£35k a week"], ""),
        ("Joined", ["2024-10-07", "2024-10-09"], ""),
        ("Cuteness", ["2024-10-07", "2024-10-09"], 'stats.cuteness.kind = "date"'),
    ],
)
def test_a_clear_or_settled_column_gets_none(header, cells, toml):
    assert not warnings(column(header, cells, toml))


def test_a_year_without_its_century_is_not_put_in_the_future():
    reading = column("Born", ["23/04/28", "23/04/24", "23/04/2028"])
    assert first_stat(reading) == [date(1928, 4, 23), date(2024, 4, 23), date(2028, 4, 23)]
    assert [problem.row for problem in warnings(reading)] == [2]


def test_a_column_of_formulas_that_were_never_worked_out_is_reported():
    [problem] = warnings(read("Name,Size,Double\nLion,1,=B2*2\nCat,5,=B3*2\n"))
    assert problem.column == "Double"
    assert "no saved results" in problem.text.words()


@pytest.mark.parametrize(
    ("cells", "key", "choices"),
    [
        (["1.500", "2.250"], "decimal", (".", ",")),
        (["01/02/2020", "03/04/2021"], "date_order", ("dmy", "mdy")),
        (["5", "700 g", "2 kg"], "typed_in", ("kg", "g")),
        (["1", "2", "2020-03-04"], "kind", ("date",)),
        (["1", "2", "huge"], "words", ()),
    ],
)
def test_a_page_is_given_the_setting_and_names_the_stat_by_its_label(cells, key, choices):
    [problem] = warnings(column("Max load", cells, 'stats.max_load.label = "Cargo"'))
    assert (problem.fix.setting, problem.fix.values) == (("stats", "max_load", key), choices)
    on_a_page = problem.text.words(PAGE)
    assert "Cargo" in on_a_page
    assert "max_load" not in on_a_page
    assert "[stats.max_load] in deck.toml" in str(problem)
