"""Cell texts and settings in, a deck and its problems out. It touches no file."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date

from cardwright.deck import Deck
from cardwright.memo import remembered
from cardwright.messages import Problem
from cardwright.reading import checks
from cardwright.reading.card_pictures import with_pictures
from cardwright.reading.cards import CardBuilder
from cardwright.reading.column_settings import chosen_roles
from cardwright.reading.computed import computed_stats
from cardwright.reading.fields import own_icons, read_fields, report_left_off, with_costs
from cardwright.reading.grid import Grid
from cardwright.reading.layouts.binding import with_design
from cardwright.reading.layouts.files import Design
from cardwright.reading.limits import MOST_COLUMNS, MOST_ROWS, SPARE_ROWS, too_many_cards
from cardwright.reading.roles import Roles, assign_roles
from cardwright.reading.settings.model import Role, Settings
from cardwright.reading.shape.find import find_table
from cardwright.reading.shape.table import ProblemLog, Table, TableColumn
from cardwright.reading.shown_stats import choose_shown
from cardwright.reading.stats import StatColumn, offered_words, read_stats
from cardwright.reading.text import capitalised, tidy, words_in_file_name
from cardwright.reading.values.marks import Mark
from cardwright.reading.vocabulary import guess_language


@dataclass(frozen=True, slots=True)
class ColumnReading:
    """How one column was understood."""

    position: int
    header: str
    name: str
    """As in `Problem.column` and `Settings.columns`."""
    role: Role
    key: str
    """As in `Settings.stats`: the key of its stat, or the one that it would have."""
    words: tuple[str, ...] = ()
    """For a column of a few repeated words: those words, in a likely order, to make a stat of."""
    decimal: Mark | None = None
    """A guessed decimal mark that settings must record, as it is guessed only where they record nothing."""


@dataclass(frozen=True, slots=True)
class Reading:
    deck: Deck
    problems: tuple[Problem, ...]
    """With an error among them, the deck holds what could be read, and may be empty."""
    columns: tuple[ColumnReading, ...]
    table: Table
    grid: Grid

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity == "error"]


def read_deck(
    grid: Grid,
    settings: Settings | None = None,
    pictures: Iterable[str] = (),
    *,
    today: date | None = None,
    most_cards: int = MOST_ROWS,
    design: Design | None = None,
) -> Reading:
    """`pictures` are the paths at hand to match cards with.

    Raises only for a table past the limits, or one that makes more than `most_cards`.
    """
    settings = settings or Settings()
    log = ProblemLog(grid.file, problems=list(grid.problems))
    _check_card_count(grid, settings, most_cards)
    table = find_table(grid, settings, log)
    chosen, keys = chosen_roles(table.columns, settings, log.problems)
    roles = assign_roles(table, chosen, settings, log)
    language = settings.language or language_shown(table) or "en"
    builder = CardBuilder(table, roles, log, most_cards, language)
    stats: list[StatColumn] = []
    if "kind" not in roles.values():
        columns = [column for column in table.columns if roles[column.position] == "stat"]
        today = today or date.today()
        stats = read_stats(columns, keys, settings, language, today)
        stats = computed_stats(stats, settings, language, today, log.problems)
        stats = choose_shown(stats, settings, log)
    fields, files = read_fields(table, roles, keys, settings, log), list(pictures)
    stats = with_costs(stats, fields, settings)
    cards = with_pictures(builder.cards(stats, fields, settings), settings, files, log)
    deck = Deck(
        settings.title or grid.title or table.title or title_from(grid.file),
        tuple(each.stat for each in stats),
        tuple(cards),
        description=settings.description,
        language=language,
        credits=settings.credits,
        link=settings.link,
        own_rules=tuple(filter(None, map(tidy, settings.own_rules))),
        set_names=builder.set_names | settings.sets,
        suit_colours={suit.lower(): colour.lower() for suit, colour in settings.suits.items()},
        look=settings.look,
        game=settings.game,
        rules=settings.rules,
        fields=tuple(field for field, _ in fields),
        icons=own_icons(settings, files, cards),
        rich_description=settings.has_rich_description,
        nameless="rules" in roles.values() and "name" not in roles.values(),
    )
    if design:
        deck = with_design(deck, design, table, roles, builder.indexes, log)
    checks.report_guesses(stats, log)
    checks.report_gaps(table, roles, stats, cards, log, needs_stats=not deck.layouts)
    if not settings.table.plain:
        checks.report_empty_names(table, roles, log)
    report_left_off(table, roles, chosen, deck, log)
    checks.report_long_form(table, roles, log)
    checks.report_unused_names(deck, settings, log)
    marks = {each.column.position: each.decimal for each in stats if each.column}
    readings = tuple(
        _column_reading(column, roles, keys, marks.get(column.position)) for column in table.columns
    )
    problems = sorted(log.problems, key=lambda problem: (problem.file == grid.file, problem.row or 0))
    problems = [_on_its_sheet(problem, grid) for problem in problems] if grid.origins else problems
    return Reading(deck, tuple(problems), readings, table, grid)


def language_shown(table: Table) -> str | None:
    """The one that its own words are in, if they give a sign."""
    return remembered(
        guess_language,
        [column.header for column in table.columns],
        [cell for column in table.columns for cell in column.cells[:30]],
    )


def _on_its_sheet(problem: Problem, grid: Grid) -> Problem:
    if not problem.row or problem.file != grid.file:
        return problem
    sheet, row = grid.origins[problem.row - 1]
    return replace(problem, file=f"{grid.file} ({sheet})", row=row)


def _check_card_count(grid: Grid, settings: Settings, most: int) -> None:
    """Refuse a table with plainly too many rows before any cell is interpreted. Copies are counted later."""
    if most >= MOST_ROWS:
        return
    first = settings.table.header_row or 0
    rows = grid.rows[first : settings.table.last_row]
    if sum(map(any, rows)) > max(most + SPARE_ROWS, MOST_COLUMNS):
        raise too_many_cards(grid.file, most)


def title_from(file_name: str) -> str:
    """ "big_cats.csv" is "Big cats"."""
    stem = re.sub(r"\.\w{2,5}$", "", file_name)
    return capitalised(words_in_file_name(stem)) or "My deck"


def _column_reading(
    column: TableColumn, roles: Roles, keys: dict[int, str], decimal: Mark | None
) -> ColumnReading:
    at = column.position
    worded = roles[at] in ("ignore", "type", "detail")
    words = remembered(offered_words, column.cells, key=at) if worded else ()
    return ColumnReading(at, column.header, column.name, roles[at], keys[at], words, decimal)
