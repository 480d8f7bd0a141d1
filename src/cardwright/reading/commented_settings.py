"""The deck.toml that `cardwright new` writes: what was guessed, with comments on how to change it."""

from collections.abc import Iterator

import tomlkit

from cardwright.deck import MOST_SHOWN, SLOTS, Deck, Stat
from cardwright.reading.column_profile import ColumnProfile
from cardwright.reading.encoding import LATIN_CODE_PAGES, latin_code_page
from cardwright.reading.interpret import ColumnReading, Reading
from cardwright.reading.private_columns import is_private
from cardwright.reading.settings.model import FORMAT, Settings
from cardwright.reading.settings.write import settings_data
from cardwright.reading.shape.table import TableColumn
from cardwright.reading.text import unused
from cardwright.reading.values.marks import Mark
from cardwright.reading.vocabulary import mentions

_TABLE_HINTS = """\
# header_row = 3        # if the header is not found; 0 for none
# last_row = 34         # if notes below the cards are taken for cards
# cards_in = "columns"  # if each card is a column
# decimal = ","         # if 1.234 means over a thousand
# date_order = "mdy"    # if 03/04/2020 is in March"""

_COLUMNS_INTRO = """\
# What each column was taken for. To change one, remove any # before it and give it another role:
# name, picture, credit, description, tags, code, set, place, top, copies, id, stat or ignore;
# or, for other text on the card: rules, flavour, type, cost, corner or detail."""

_STATS_INTRO = """\
# A section for each stat. wins is "high" or "low". A stat may also have decimals = 1, to round what
# the card shows, and invented = [1, 100], to let `cardwright tune` move it within that range."""


def commented_settings(reading: Reading, settings: Settings) -> str:
    deck, settings = reading.deck, settings.with_table(value_lines=reading.grid.value_lines)
    table = [_line(key, value) for key, value in settings_data(settings).get("table", {}).items()]
    if reading.grid.guessed_encoding and not settings.table.encoding:
        table.append(_encoding(reading.grid.guessed_encoding, deck.language))
    roles = [_role(each, column) for each, column in zip(reading.columns, reading.table.columns, strict=True)]
    parts = [
        "\n".join(_top(deck)),
        "\n".join(["[table]", *table, _TABLE_HINTS]),
        "\n".join(["[columns]", _COLUMNS_INTRO, *roles]),
    ]
    if not deck.is_battle:
        marks = {column.key: column.decimal for column in reading.columns}
        parts += [_STATS_INTRO, *(_stat(stat, marks.get(stat.key)) for stat in deck.stats)]
        parts += [_offer(column) for column in reading.columns if column.words]
    return "\n\n".join([*parts, *_examples(deck)]) + "\n"


def _line(key: str, value: object) -> str:
    return tomlkit.dumps({key: value}).strip()


def _section(*keys: str) -> str:
    return f"[{'.'.join(tomlkit.key(key).as_string() for key in keys)}]"


def _top(deck: Deck) -> Iterator[str]:
    yield "# This deck's settings. Every one is optional, and a line that starts with # does nothing."
    yield "# `cardwright check` finds mistakes here and in the table."
    yield _line("format", FORMAT)
    yield _line("title", deck.title)
    yield f"{_line('language', deck.language)}  # how numbers and dates are written on the cards"
    if not deck.stats and not deck.is_battle:
        yield "recorded = true  # no column gains a role by itself"
    if deck.rich_description:
        yield "rich_description = true  # **bold**, *italic*, line breaks and :icons: in descriptions"
    yield '# description = "One line about the deck"'
    yield '# credits = ["Figures and photos by me"]'
    yield '# link = "https://example.org/my-deck"'
    if deck.stats:
        yield '# game = "trumps"  # played unless another is chosen; `cardwright rules` lists them'
        yield f"\n# The stats on the card, in order; {MOST_SHOWN} at most."
        shown = _line("shown", [stat.key for stat in deck.shown_stats])
        yield shown if len(deck.shown_stats) < len(deck.stats) else f"# {shown}"


def _encoding(guessed: str, language: str) -> str:
    """Stated where the deck's language, which decides from now on, would lead to another."""
    line = f"{_line('encoding', guessed)}  # remove this line if you save the table as UTF-8"
    return line if guessed in LATIN_CODE_PAGES and guessed != latin_code_page(language) else f"# {line}"


def _role(read: ColumnReading, column: TableColumn) -> str:
    """A comment, so that the header can be reworded, unless the cards depend on a guess not made again."""
    line = _line(read.name, read.role)
    if read.role == "ignore":
        each = ColumnProfile(column)
        could_show = (
            each.figures
            or each.colours
            or each.pictures
            or each.length > 30
            or mentions(each.header, "description")
        )
        return line if could_show or (each.filled and is_private(each)) else f"# {line}"
    return line if read.role in ("name", "copies", "top", *SLOTS) else f"# {line}"


def _stat(stat: Stat, decimal: Mark | None) -> str:
    lines = [_section("stats", stat.key), _line("label", stat.label)]
    if stat.kind == "number":
        lines.append(f"# {_line('unit', stat.unit)}")
    if stat.cost:
        lines.append(_line("cost", stat.cost))
    if decimal:
        lines.append(_line("decimal", decimal))
    return "\n".join([*lines, _line("wins", stat.wins)])


def _offer(column: ColumnReading) -> str:
    return (
        f"# To play {column.name}, put its words in order, least first, and remove the # from these lines:\n"
        f"# {_section('stats', column.key)}\n# {_line('words', list(column.words))}"
    )


def _examples(deck: Deck) -> Iterator[str]:
    numbers = [stat.key for stat in deck.stats if stat.kind == "number" and stat.key.isidentifier()]
    if len(numbers) > 1:
        section = _section("stats", unused("ratio", deck.stat, "_"))
        yield f'# A stat worked out from others:\n# {section}\n# formula = "{numbers[0]} / {numbers[1]}"'
    if deck.sets:
        names = (f"# {_line(each.key, each.name or f'Set {each.key}')}" for each in deck.sets[:12])
        yield "\n".join(["# The names of the sets:", "# [sets]", *names])
    yield (
        "# A picture in pictures/ that is called after a card is found by itself. To adjust one:\n"
        f"# {_section('cards', deck.cards[0].id)}\n"
        "# focus = [0.5, 0.3]  # the point to keep in the middle: across, then down\n"
        '# fit = "whole"       # never crop it'
    )
    yield '# [look]\n# colour = "#14467a"'
    if deck.is_battle:
        yield '# House rules:\n# [rules.battle]\n# match = "colour"'
    else:
        yield '# House rules:\n# [rules.trumps]\n# won_cards = "aside"'
