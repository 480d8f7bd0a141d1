import re
from dataclasses import fields
from pathlib import Path

import pytest

from cardwright.deck import Look
from cardwright.errors import CardwrightError
from cardwright.reading import parse_settings
from cardwright.reading.settings.model import CardSettings, Settings, StatSettings, TableSettings
from cardwright.reading.settings.write import settings_text
from tests.reading.tables import ZOO, read

FULL = """
title = "Zoo"
description = "Beasts"
language = "pt-BR"
credits = ["Sam"]
link = "https://example.org"
game = "hands"
shown = ["pace", "weight"]
[stats.pace]
column = "#3"
label = "Top pace"
wins = "low"
invented = [1, 100]
[look]
colour = "#14467a"
[rules.hands]
draw = true
hand_size = 5
[source]
kind = "url"
pages = [1, 2]
"""


def test_the_settings_reach_the_deck():
    deck = read(ZOO, FULL).deck
    assert (deck.title, deck.description, deck.credits, deck.game) == ("Zoo", "Beasts", ("Sam",), "hands")
    assert [(stat.label, stat.wins, stat.invented) for stat in deck.shown_stats] == [
        ("Top pace", "low", (1, 100)),
        ("Weight", "high", None),
    ]
    assert deck.look == Look(colour="#14467a")
    assert deck.rules == {"hands": {"draw": True, "hand_size": 5}}


def test_written_settings_read_back_equal():
    settings, _ = parse_settings(FULL)
    assert parse_settings(settings_text(settings)) == (settings, [])


@pytest.mark.parametrize(
    ("toml", "words"),
    [
        ('titel = "Zoo"', 'no key "titel". Did you mean "title"'),
        (
            '[stats.speed]\nwin = "low"',
            'deck.toml, stats.speed.win: There is no key "win". Did you mean "wins"',
        ),
        ('[stats.speed]\nwins = "lower"', 'Did you mean "low"'),
        ('[look]\ntitle = "Zoo"', "goes at the top"),
        ('columns.Speed = "stats"', 'Did you mean "stat"'),
        ("title = 5", "title: This value cannot be used. It should be text"),
        ('stats = "speed"', "stats: This value cannot be used. It should be a section"),
        ('language = "klingon"', "language: This value cannot be used. It should be a language code"),
        ('link = "javascript:alert(1)"', "link: This value cannot be used. It should be an address"),
        ("cards.lion.focus = [2, 0]", "from 0 to 1"),
        ("cards.lion.zoom = nan", "zoom: This value cannot be used. It should be a number"),
        ('look.colour = "blue"', "#14467a"),
    ],
)
def test_a_mistake_names_the_key_and_the_fix(toml, words):
    [problem] = parse_settings(toml)[1]
    assert words in str(problem)
    assert (problem.file, problem.severity) == ("deck.toml", "error")


@pytest.mark.parametrize(
    ("toml", "nearest"),
    [
        ('stats.sped.wins = "low"', "speed"),
        ('shown = ["wieght"]', "weight"),
        ('columns.Sped = "ignore"', "Speed"),
        ("cards.loin.zoom = 2", "lion"),
        ('stats.r.formula = "sped * 2"', "speed"),
        ('stats.r.formula = "sqr(speed)"', "sqrt"),
    ],
)
def test_a_name_that_the_table_lacks_gets_the_nearest(toml, nearest):
    [problem] = read(ZOO, toml).problems
    assert f'Did you mean "{nearest}"' in problem.text.words()


@pytest.mark.parametrize(
    ("toml", "words"), [("\ntitle = Zoo", "line 2"), ("format = 2", "update Cardwright")]
)
def test_settings_that_cannot_be_read_at_all_are_refused(toml, words):
    with pytest.raises(CardwrightError, match=words):
        parse_settings(toml)


MEMBERS = "Name,Answers,Best answers,Joined\nAda,120,18,2007-06-02\nBo,0,0,2008-01-01\nCy,,3,\n"


@pytest.mark.parametrize(
    ("formula", "wanted"),
    [
        ("best_answers / answers * 100", [15, None, None]),
        ("years_since(joined)", [17, 17, None]),
        ("round(max(answers, 1) ^ 0.5, 1)", [11, 1, None]),
        ("1 if best_answers > 2 else 0", [1, 0, 1]),
        ("9 ** 9 ** 9 ** best_answers", [None, 387420489, None]),
    ],
)
def test_a_formula_makes_a_stat_and_is_blank_where_it_has_no_answer(formula, wanted):
    reading = read(MEMBERS, f'stats.made.formula = "{formula}"')
    assert [card.values["made"] for card in reading.deck.cards] == wanted
    assert reading.deck.stat["made"].column is None


@pytest.mark.parametrize(
    "formula",
    ["__import__('os')", "answers.__class__", "'a' * 9", "[1] * 9", "(lambda: 1)()", "1 +", "joined * 2"],
)
def test_a_formula_can_do_nothing_but_arithmetic(formula):
    [error] = read(MEMBERS, f'stats.made.formula = "{formula}"').errors
    assert error.setting == error.fix.setting == ("stats", "made", "formula")


def test_the_manual_names_every_key_and_its_example_works():
    docs = Path(__file__).parents[2] / "docs"
    manual = "".join((docs / page).read_text("utf-8") for page in ("deck-folder.md", "themes.md"))
    keys = [
        field.name
        for shape in (Settings, TableSettings, StatSettings, CardSettings, Look)
        for field in fields(shape)
    ]
    assert [key for key in keys if not re.search(rf"`{key}`|\[{key}|\n{key} = ", manual)] == []
    table = "Member,Projects,Answers,Best answers,Level\nAda,3,120,18,Expert\n"
    reading = read(table, manual.split("```toml")[1].split("```")[0])
    assert [reading.deck.cards[0].say(stat) for stat in reading.deck.shown_stats] == ["3", "15 %", "Expert"]
