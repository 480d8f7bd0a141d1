from datetime import date

import pytest
from babel.dates import format_date
from babel.numbers import format_decimal

from cardwright.deck import Stat
from cardwright.reading.values.figures import figures
from tests.reading.tables import column, first_stat, read, values, warnings


@pytest.mark.parametrize(
    ("header", "cells", "wanted", "unit"),
    [
        ("X", ["1.234,5", "2.500"], [1234.5, 2500], ""),
        ("X", ["1,234.5", "2,500", "12,34,567"], [1234.5, 2500, 1234567], ""),
        ("X", ["0,5", "1,234"], [0.5, 1.234], ""),
        ("X", ["1 234", "1’000", "1\u202f500,5"], [1234, 1000, 1500.5], ""),
        ("X", ["−3", "–4", "(5)", "6-", "+7", "１２"], [-3, -4, -5, -6, 7, 12], ""),
        ("X", ["5.97e24", "1.5 × 10^6", "3×10⁻⁴"], [5.97e24, 1_500_000, 0.0003], ""),
        ("X", ["12k", "1.2M", "1.5 billion", "3 Mio."], [12_000, 1_200_000, 1_500_000_000, 3_000_000], ""),
        ("X", ["12[1]", "15*", "3 (est.)", "4†", "5²"], [12, 15, 3, 4, 5], ""),
        ("X", ["~5", "60+", "Up to 7", "ca. 8", ">9"], [5, 60, 7, 8, 9], ""),
        ("X", ["60-70", "10 – 14", "3 to 4", "-5--2"], [70, 14, 4, -2], ""),
        ("X", ["1", "", "n/a", "?", "—", "Unknown*", "2"], [1, None, None, None, None, None, 2], ""),
        ("X", ["1/4", "1 1/2", "2½", "5"], [0.25, 1.5, 2.5, 5], ""),
        ("X", ["★★★☆☆", "★★★★★"], [3, 5], ""),
        ("Rating", ["8/10", "7.5/10"], [8, 7.5], "/10"),
        ("Share", ["15%", "2.5 %"], [15, 2.5], "%"),
        ("Fee", ["£1.2m", "£900k", "-£5"], [1_200_000, 900_000, -5], "£"),
        ("Preis", ["12,50 €", "9,- €", "1.200 €"], [12.5, 9, 1200], "€"),
        ("Height", ["1.8m", "2M", "150cm", "1m85"], [1.8, 2, 1.5, 1.85], "m"),
        ("Rabiola", ["14,2 m", "5,4 m", "180,6"], [14.2, 5.4, 180.6], "m"),
        ("X", ["900.5 m", "640 m", "1,250"], [900.5, 640, 1250], "m"),
        ("X", ["1.2m", "3m", "9,500"], [1_200_000, 3_000_000, 9500], ""),
        ("Followers", ["1.2m", "3m"], [1_200_000, 3_000_000], ""),
        ("Sales (millions)", ["1.5 billion", "300"], [1500, 300], "millions"),
        ("Weight (kg)", ["5.4 t", "730 g", "190"], [5400, 0.73, 190], "kg"),
        ("weight_kg", ["1 lb", "2"], [0.45359237, 2], "kg"),
        ("Life", ["10 years", "6 months", "1 year"], [10, 0.5, 1], "years"),
        ("Cold in °C", ["32 °F", "−2 °C"], [0, -2], "°C"),
        ("Temperature", ["300 K", "77 K"], [300, 77], "K"),
        ("Speed", ["120 km/h (75 mph)", "100 km/h"], [120, 100], "km/h"),
        ("Legs", ["4 legs", "2 legs", "1 leg"], [4, 2, 1], "legs"),
        ("Height", ["5'11\"", "6 ft", "5 ft 2 in", "5’ 3”"], [71, 72, 62, 63], "in"),
        ("Height", ["6-2", "5-11"], [74, 71], "in"),
        ("Height (cm)", ["5' 0\"", "180"], [152.4, 180], "cm"),
        ("Time", ["41:07", "1:02:30", "0:58.3"], [2467, 3750, 58.3], "s"),
        ("Lap", ["1'05.5", "1'23\"4"], [65.5, 83.4], "s"),
        ("Leistung [kW/PS]", ["25/34", "66/90"], [34, 90], "PS"),
        ("Lived (million years ago)", ["68-66", "75–71", "150"], [68, 75, 150], "million years ago"),
        ("Weight", ["15,000 kg", "80 kg"], [15_000, 80], "kg"),
        ("Длина, км", ["3 530"], [3530], "км"),
        ("Scariness /100", ["95"], [95], "/100"),
        ("Runtime", ["1h 30m", "2h 5min", "45m"], [5400, 7500, 2700], "s"),
        ("Flight (h)", ["1:30", "2:00"], [5400, 7200], "s"),
        ("GDP ($bn)", ["3100", "$18bn", "$25 trillion", "$500m"], [3100, 18, 25_000, 0.5], "$bn"),
        ("Einwohner in Mio.", ["84,4", "1,4 Mrd."], [84.4, 1400], "Mio."),
        ("Fans ('000)", ["250", "1.2 million"], [250, 1200], "'000"),
        ("Worth", ["₹12 crore", "₹10 Cr", "₹80 lakh"], [120_000_000, 100_000_000, 8_000_000], "₹"),
        ("Población", ["25 mil millones", "900 millones"], [25_000_000_000, 900_000_000], ""),
        ("Speed (kn)", ["21", "17 knots"], [21, 17], "kn"),
        ("Power (W)", ["500 mW", "2 MW"], [0.5, 2_000_000], "W"),
        ("Height[a]", ["2 m", "3 metres tall", "50 cm high", "4 m"], [2, 3, 0.5, 4], "m"),
        ("Weight (lb)", ["11 stone 2", "11st", "1 st and 3 lb"], [156, 154, 17], "lb"),
        ("X", ["between 3 and 5", "1 or 2", "de 2 à 4", "entre 10 et 14"], [5, 2, 4, 14], ""),
        ("X", ["1st", "3=", "=3rd", "11th (x2)", "2.º"], [1, 3, 3, 11, 2], ""),
        ("Prix", ["3€50", "12 €"], [3.5, 12], "€"),
        ("Marathon", ["2h01'39\"", "3h05"], [7299, 11_100], "s"),
        ("Scary", ["****", "*", "", "**"], [4, 1, None, 2], ""),
        ("Cute", ["❤️❤️", "❤️❤️❤️"], [2, 3], ""),
        ("Built", ["500 BC", "AD 80", "1980s"], [-500, 80, 1980], ""),
    ],
)
def test_values_are_read_as_their_writer_meant(header, cells, wanted, unit):
    reading = column(header, cells)
    assert first_stat(reading) == wanted
    assert reading.deck.stats[0].unit == unit
    assert not warnings(reading)


@pytest.mark.parametrize(
    "cell",
    [
        "2020-03-14", "2020/3/14", "14/03/2020", "3/14/2020", "14.03.20", "March 14, 2020", "14-Mar-20",
        "Saturday, 14th March 2020", "14. März 2020", "14 de março de 2020", "14 mars 2020",
        "2020-03-14T10:00:00+01:00", "3/14/2020 9:05 PM", "20200314", "43904", "1584180000",
    ],
)  # fmt: skip
def test_a_date_is_read_in_any_usual_spelling(cell):
    reading = column("Date joined", [cell])
    assert first_stat(reading) == [date(2020, 3, 14)]
    assert not warnings(reading)


def test_one_plain_date_settles_the_order_of_the_rest():
    assert first_stat(column("Born", ["03/04/2020", "05/26/2021"]))[0] == date(2020, 3, 4)


def test_another_column_settles_the_marks():
    reading = read("Name;Size;Speed\nLion;1.234;0,5\nCat;900;2\n")
    assert values(reading)["Lion"] == [1234, 0.5]
    assert not warnings(reading)


@pytest.mark.parametrize(
    ("cells", "setting", "choice", "wanted"),
    [
        (["03/04/2020", "05/06/2021"], "date_order", "mdy", date(2020, 3, 4)),
        (["1.234", "900"], "decimal", ",", 1234),
        (["1,234", "900"], "decimal", ",", 1.234),
        (["5", "6", "700 g"], "unit", "kg", 5),
    ],
)
def test_what_is_ambiguous_names_the_place_and_the_setting_that_settles_it(cells, setting, choice, wanted):
    [problem] = warnings(column("X", cells))
    assert (problem.row, problem.column) == (2, "X")
    assert setting in problem.text.words()
    assert "[stats.x]" in problem.text.words()
    settled = column("X", cells, f'stats.x.{setting} = "{choice}"')
    assert first_stat(settled)[0] == wanted
    assert not warnings(settled)


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        ("heavy", "not a number, so Card C has no Size"),
        ("Aug-14", "the range 8-14"),
        ("03/04", "no year"),
        ("110/150", "not a number"),
        ("3-1", "not a number"),
        ("1.2.3", "not a number"),
        ("1e999", "not a number"),
        ("5 km", "cannot be turned into kg"),
    ],
)
def test_a_cell_that_cannot_be_read_is_a_blank_and_a_warning(cell, words):
    reading = column("Size (kg)", ["1", "2", cell])
    assert first_stat(reading) == [1, 2, None]
    assert [(problem.row, words in problem.text.words()) for problem in warnings(reading)] == [(4, True)]


def test_words_are_offered_and_become_a_stat_once_listed():
    cells = ["Expert", "beginner", "Intermediate"]
    assert column("Level", cells).columns[1].words == ("beginner", "Intermediate", "Expert")
    reading = column("Level", [*cells, "Exprt"], 'stats.level.words = ["Beginner", "Intermediate", "Expert"]')
    assert first_stat(reading) == [3, 1, 2, None]
    assert reading.deck.cards[1].figures == {"level": "Beginner"}
    assert 'Did you mean "Expert"' in warnings(reading)[0].text.words()


def test_a_unit_in_the_settings_converts_the_values():
    assert first_stat(column("Weight (kg)", ["1500"], 'stats.weight.unit = "t"')) == [1.5]


@pytest.mark.parametrize(
    ("header", "cells", "toml", "wanted"),
    [
        ("X", ["1234567.5", "-3"], "", ["1,234,567.5", "−3"]),
        ("X", ["1234567.5"], 'language = "de"', ["1.234.567,5"]),
        ("Year", ["2019"], "", ["2019"]),
        ("X", ["£12.5", "£9"], "", ["£12.50", "£9"]),
        ("X", ["21427700000000", "21431000000000"], "", ["21.428T", "21.431T"]),
        ("X", ["0.333333333", "12.3456789"], "", ["0.333", "12.3"]),
        ("X", ["1.26"], "stats.x.decimals = 1", ["1.3"]),
        ("X", ["1:02:30", "9:58"], "", ["1:02:30", "9:58"]),
        ("X", ["5'11\""], "", ["5′ 11″"]),
        ("X", ["2007-03-04"], "", ["4 Mar 2007"]),
        ("X", ["March 2017", "2018-01", "04/2019"], "", ["Mar 2017", "Jan 2018", "Apr 2019"]),
        ("X", ["1st March 2017", "2018-01-01T00:00:00Z", "1999"], "", ["1 Mar 2017", "1 Jan 2018", "1999"]),
        ("X", ["março de 2017 (est.)"], 'language = "pt"', ["mar. de 2017"]),
        ("X", ["R$ 14,69"], 'language = "pt"', ["R$\u00a014,69"]),
        ("X", ["2007-03-04"], 'language = "fr"', ["4 mars 2007"]),
    ],
)
def test_the_card_shows_a_value_as_people_write_it(header, cells, toml, wanted):
    deck = column(header, cells, toml).deck
    assert [card.figure(deck.stats[0]) for card in deck.cards] == wanted


@pytest.mark.parametrize(
    ("language", "cells", "wanted"),
    [
        *((language, ["1,234"], [1234]) for language in ("en-GB", "ja", "zh-Hans", "es-MX")),
        *((language, ["1,234"], [1.234]) for language in ("de", "pt-BR", "es", "ru")),
        ("en-US", ["3 mil"], [3_000_000]),
        ("pt-BR", ["3 mil", "2 mi"], [3000, 2_000_000]),
        ("de-AT", ["2 Billion"], [2 * 10**12]),
    ],
)
def test_numbers_are_read_as_the_decks_language_and_region_write_them(language, cells, wanted):
    assert first_stat(column("X", cells, f'language = "{language}"')) == wanted


def test_dates_with_no_year_are_never_taken_for_fractions():
    reading = column("Birthday", ["03/04", "11/12"])
    assert first_stat(reading) == [None, None]
    assert [problem.row for problem in reading.problems if "date_order" in problem.text.words()] == [2, 3]


def test_a_unit_that_only_repeats_the_label_is_not_printed():
    assert column("Posts", ["68 posts", "1,204 posts"]).deck.stats[0].suffix == ""
    assert column("Written", ["68 posts", "1,204 posts"]).deck.stats[0].suffix == "posts"


@pytest.mark.parametrize("language", ["en", "de", "pt-BR", "fr", "ja", "ar", "ru", "th", "hu"])
def test_dates_and_numbers_are_written_as_babel_writes_them(language):
    days = [date(1 + 181 * month, month, 2 * month + 5) for month in range(1, 13)]
    locale, pattern = language.replace("-", "_"), "d MMM y" if language == "en" else "medium"
    written = figures(Stat("day", "Day", kind="date"), days, language, None)
    assert written == [format_date(day, pattern, locale) for day in days]
    [size] = figures(Stat("size", "Size"), [12345.5], language, None)
    assert size == format_decimal(12345.5, locale=locale).replace("\u202f", "\u00a0")
