"""Start a battle deck from a list of characters, adding the cards that they fight with."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import cycle
from pathlib import Path

from cardwright.actions.decks import OpenDeck, find_deck, open_deck, sound_reading
from cardwright.actions.destination import new_deck_folder
from cardwright.actions.retouch import drawing_in
from cardwright.actions.save_deck import write_deck
from cardwright.deck import SUIT_COLOURS, Card, Deck
from cardwright.editing.starters import number_cards, special_cards
from cardwright.errors import CardwrightError
from cardwright.messages import Problem
from cardwright.pictures import FolderPictures, PictureSource, reencode
from cardwright.reading import DeckFiles, Grid, Role, read_deck
from cardwright.reading.battle import battle_role
from cardwright.reading.shape.table import ProblemLog, Table, TableColumn
from cardwright.reading.text import fold

_HEADERS: dict[Role, tuple[str, ...]] = {
    "suit": ("suit", "element", "team", "type"),
    "amount": ("hit points", "hp", "health", "life", "amount"),
}
_MOST_SUITS = 6


@dataclass(frozen=True, slots=True)
class _CutOut:
    """A shelf on which photos of drawings are the drawings alone."""

    picture_source: PictureSource

    def read(self, source: str) -> bytes:
        photo = self.picture_source.read(source)
        return drawing_in(reencode(photo, source, longest=1600).data, "auto") or photo

    def stamp(self, source: str) -> str:
        return f"cut out {self.picture_source.stamp(source)}"


def new_battle_deck(source: str, folder: Path, *, sheet: str | None = None, force: bool = False) -> OpenDeck:
    """A table with a Kind column keeps its cards, and gets only the kinds that it lacks."""
    files = find_deck(source, sheet=sheet)
    if files.table.resolve().is_relative_to(folder.resolve()):
        raise CardwrightError(f"{folder} holds {files.table.name} itself: choose another folder.")
    own = _own_cards(files)
    look = own.look if files.has_settings else replace(own.look, theme="kids")
    deck = replace(own, cards=(*own.cards, *_missing_cards(own)), stats=(), game="battle", look=look)
    with new_deck_folder(folder, force=force) as draft:
        problems = write_deck(
            OpenDeck(deck, _CutOut(FolderPictures(files.folder)), folder=files.folder), draft
        )
    made = open_deck(folder)
    return replace(made, problems=(*problems, *made.problems))


def _own_cards(files: DeckFiles) -> Deck:
    reading = files.read()
    if not reading.deck.cards or any(column.role == "kind" for column in reading.columns):
        return sound_reading(files).deck
    places = ProblemLog(files.table.name)
    cards = tuple(_as_characters(reading.deck.cards, reading.table, places))
    if places.problems:
        raise CardwrightError("\n".join(map(str, places.problems)))
    return replace(reading.deck, cards=cards, set_names={})


def _as_characters(cards: tuple[Card, ...], table: Table, places: ProblemLog) -> Iterator[Card]:
    columns = {role: column for role in _HEADERS if (column := _column_for(role, table))}
    named = [cell for cell in columns["suit"].cells if cell] if "suit" in columns else []
    spare_suits = cycle(dict.fromkeys(named) or SUIT_COLOURS)

    def complain(line: int, role: Role, problem: Problem) -> None:
        places.add(problem, line, columns.get(role))

    for position, card in enumerate(cards):
        at = position if card.row is None else table.lines.index(card.row)
        cells = {role: column.cells[at] for role, column in columns.items()}
        cells |= {"kind": "character", "suit": cells.get("suit") or next(spare_suits)}
        role = battle_role(cells, partial(complain, table.lines[at]))
        yield Card(card.id, card.name, description=card.description, picture=card.picture, battle=role)


def _column_for(role: Role, table: Table) -> TableColumn | None:
    headed = {fold(column.header): column for column in table.columns}
    found = (headed[header] for header in _HEADERS[role] if header in headed)
    # With a suit for nearly every character, hardly a card would match.
    return next((each for each in found if role != "suit" or len(_words(each)) <= _MOST_SUITS), None)


def _words(column: TableColumn) -> set[str]:
    return {fold(cell) for cell in column.cells if cell}


def _missing_cards(deck: Deck) -> list[Card]:
    kinds = {card.battle.kind for card in deck.cards if card.battle}
    rows = [row for row in (*number_cards(deck.suits), *special_cards()) if row["kind"] not in kinds]
    headers = ["name", "kind", "suit", "amount", "effect", "copies"]
    grid = Grid([headers, *([row.get(header, "") for header in headers] for row in rows)])
    return [card for card in read_deck(grid).deck.cards if card.id not in deck.card] if rows else []
