"""Start a battle deck's folder from a list of characters."""

from dataclasses import dataclass, replace
from pathlib import Path

from cardwright.actions.deck_folder import check_apart, draft_of, new_deck_folder, save_draft
from cardwright.actions.decks import OpenDeck, checked_reading, find_deck, open_deck
from cardwright.actions.retouch import drawing_in
from cardwright.editing.battle_deck import MakeBattle
from cardwright.editing.compile import compile_draft
from cardwright.errors import CardwrightError
from cardwright.pictures import PictureSource, reencode


@dataclass(frozen=True, slots=True)
class _CutOut:
    """Pictures in which photos of drawings are the drawings alone."""

    pictures: PictureSource

    def read(self, source: str) -> bytes:
        photo = self.pictures.read(source)
        return drawing_in(reencode(photo, source, longest=1600).data, "auto") or photo

    def stamp(self, source: str) -> str:
        return f"cut out {self.pictures.stamp(source)}"


def new_battle_deck(source: str, folder: Path, *, sheet: str | None = None, force: bool = False) -> OpenDeck:
    files = find_deck(source, sheet=sheet)
    check_apart(files.table, folder)
    reading = files.read()
    has_kinds = any(column.role == "kind" for column in reading.columns)
    opened = draft_of(files, checked_reading(files) if has_kinds or not reading.deck.cards else reading)
    own = opened.compiled.draft
    battle = compile_draft(MakeBattle(keep_theme=files.has_settings).apply(own))
    if battle.reading.errors:
        # Placed as the user's file has them, and not as the draft does.
        lines = {row.id: line for row, line in zip(own.rows, reading.table.lines, strict=False)}
        raise CardwrightError(
            *(
                replace(
                    error,
                    file=files.table.name,
                    row=lines.get(row.id) if (row := battle.row_of(error)) else None,
                )
                for error in battle.reading.errors
            )
        )
    with new_deck_folder(folder, force=force) as staged:
        problems = save_draft(replace(opened, compiled=battle, pictures=_CutOut(opened.pictures)), staged)
    made = open_deck(folder)
    return replace(made, problems=(*problems, *made.problems))
