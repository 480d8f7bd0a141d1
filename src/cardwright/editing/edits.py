"""Every edit that can be asked for. docs/api.md lists them."""

from cardwright.editing.battle_deck import MakeBattle
from cardwright.editing.card_edits import (
    AddCard,
    MakeSets,
    MoveCard,
    RemoveCard,
    RenameSuit,
    SetCells,
    SetTopCard,
)
from cardwright.editing.column_edits import AddColumn, MoveColumn, RemoveColumn, RollDice, SetColumn
from cardwright.editing.deck_edits import SetDeck
from cardwright.editing.icon_edits import SetTextIcon
from cardwright.editing.layout_edits import SetLayouts
from cardwright.editing.picture_edits import PlacePhotos, SetIcon, SetLogo, SetPicture
from cardwright.editing.power_edits import SetPowers
from cardwright.editing.source_edits import SetSource

AnyEdit = (
    SetCells | AddCard | RemoveCard | MoveCard | SetTopCard | MakeSets | RenameSuit | SetPowers | MakeBattle
    | AddColumn | SetColumn | RemoveColumn | MoveColumn | RollDice
    | SetPicture | SetIcon | SetTextIcon | PlacePhotos | SetLogo | SetDeck | SetLayouts | SetSource
)  # fmt: skip
