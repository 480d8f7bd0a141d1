"""Draws a deck and its problems in the terminal."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rich import box
from rich.cells import cell_len
from rich.table import Table
from rich.text import Text

from cardwright.actions.decks import OpenDeck
from cardwright.cli.output import console, plain
from cardwright.deck import BattleRole, Card, Deck, Stat
from cardwright.messages import Problem, joined, trn
from cardwright.reading import ColumnReading

_MOST_CARDS = 120
_MOST_PROBLEMS = 20
_WINS = {"high": "highest", "low": "lowest"}
_COLOURS = {"error": "bold red", "warning": "yellow", "note": "dim"}


def list_deck(opened: OpenDeck) -> None:
    deck, out = opened.deck, console()
    pictured = sum(card.picture is not None for card in deck.cards)
    facts = [
        trn("{count:,} card", "{count:,} cards", len(deck.cards)),
        trn("{count:,} set", "{count:,} sets", len(deck.sets)) if deck.sets else None,
        f"{pictured} with a picture" if pictured else "no pictures",
    ]
    out.print(Text.assemble((plain(deck.title), "bold"), f": {joined(facts, ', ')}"))
    out.print(plain(_other_columns(opened.columns)))
    if deck.stats:
        out.print(_stats(deck))
    for table in [_battle_cards(deck)] if deck.is_battle else _cards(deck, out.width):
        out.print(table)
    if deck.fields:
        out.print(_fields(deck))
    if len(deck.cards) > _MOST_CARDS:
        out.print(f"...and {len(deck.cards) - _MOST_CARDS:,} more: --json lists them all.")
    list_problems(opened.problems[:_MOST_PROBLEMS])
    if len(opened.problems) > _MOST_PROBLEMS:
        out.print(
            f"...and {len(opened.problems) - _MOST_PROBLEMS:,} more: `cardwright check` lists them all."
        )


def list_problems(problems: Sequence[Problem]) -> None:
    out = console()
    for problem in problems:
        line = Text.assemble((f"{problem.severity}:", _COLOURS[problem.severity]), " ", plain(str(problem)))
        out.print(line, soft_wrap=True)


def tally(problems: Sequence[Problem]) -> str:
    counts = Counter(problem.severity for problem in problems)
    labels = {
        "error": trn("{count:,} error", "{count:,} errors", counts["error"]),
        "warning": trn("{count:,} warning", "{count:,} warnings", counts["warning"]),
        "note": trn("{count:,} note", "{count:,} notes", counts["note"]),
    }
    return f"{joined((labels[severity] for severity in counts), ', ') or 'No problems'}."


def _table(*headers: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for header in headers:
        table.add_column(header, overflow="fold")
    return table


def _other_columns(columns: Sequence[ColumnReading]) -> str:
    used = [f"{column.name} as {column.role}" for column in columns if column.role not in ("stat", "ignore")]
    unused = [column.name for column in columns if column.role == "ignore"]
    lines = [f"{what}: {', '.join(names)}" for what, names in (("Read", used), ("Not used", unused)) if names]
    return "\n".join(lines)


def _stats(deck: Deck) -> Table:
    table = _table("Stat", "Key", "Unit", "Wins", "On the card")
    for stat in deck.stats:
        unit = " < ".join(stat.words) or stat.unit or ("" if stat.kind == "number" else stat.kind)
        cells = [stat.label, stat.key, unit, _WINS[stat.wins], "yes" if stat.shown else "no"]
        table.add_row(*map(plain, cells), style=None if stat.shown else "dim")
    return table


def _cards(deck: Deck, width: int) -> Iterator[Table]:
    """As many tables as it takes for no name or figure to be broken over two lines."""
    cards = deck.cards[:_MOST_CARDS]
    names = [" ".join(filter(None, [card.code, card.name, "(top)" * card.top])) for card in cards]
    name_width = min(max(map(cell_len, ["Card", *names])), width // 2)
    groups: list[list[Stat]] = []
    room = 0
    for stat in deck.shown_stats:
        needed = 2 + max(map(cell_len, [*stat.label.split(), *(card.figure(stat) for card in cards)]))
        if needed > room:
            groups.append([])
            room = width - name_width - 2
        groups[-1].append(stat)
        room -= needed
    for group in groups:
        table = _table()
        table.add_column("Card", width=name_width, overflow="fold")
        for stat in group:
            table.add_column(plain(stat.label).replace(" ", "\n"), justify="right", overflow="fold")
        for name, card in zip(names, cards, strict=True):
            table.add_row(plain(name), *(plain(card.figure(stat)) for stat in group))
        yield table


def _fields(deck: Deck) -> Table:
    table = _table("Card", "Fields")
    rows = (
        (card.name, "\n".join(plain(": ".join(filter(None, each))) for each in deck.spoken_fields(card)))
        for card in deck.cards[:_MOST_CARDS]
    )
    for name, texts in dict.fromkeys(rows):
        table.add_row(plain(name), texts)
    return table


def _battle_cards(deck: Deck) -> Table:
    copies: dict[tuple[object, ...], list[Card]] = {}
    for card in deck.cards[:_MOST_CARDS]:
        copies.setdefault((card.name, card.battle), []).append(card)
    table = _table("Card", "Kind", "Suit", "Amount", "Effect", "Copies")
    for card, *others in copies.values():
        if role := card.battle:
            cells = [card.name, role.kind, role.suit, role.amount, _powers(role), 1 + len(others)]
            table.add_row(*(plain(str(cell or "")) for cell in cells))
    return table


def _powers(role: BattleRole) -> str:
    columns = {
        "weak to": role.weak_to,
        "resists": role.resists,
        "evolves from": role.evolves_from,
        "rarity": role.rarity,
    }
    facts = (f"{name} {cell}" for name, cell in columns.items() if cell)
    return "; ".join(filter(None, (role.effect_text, *facts)))
