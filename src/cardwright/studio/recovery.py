"""A way back into a deck whose edit link is lost, for whoever has the server's database."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path

from cardwright.errors import CardwrightError
from cardwright.folders import data_folder
from cardwright.hosting.settings import DATABASE_FILE
from cardwright.hosting.tokens import hashed, may_be_id, new_token
from cardwright.messages import Fix, Problem, tr
from cardwright.storage import Database, DeckStore
from cardwright.storage.members import MemberStore


@dataclass(frozen=True, slots=True)
class StudioDeck:
    id: str
    title: str
    cards: int
    changed: date


def existing_database(folder: Path | None) -> Path:
    """Opening a mistyped folder would make an empty database there."""
    file = (folder or data_folder()) / DATABASE_FILE
    if not file.is_file():
        message = tr("{folder} holds no database.", folder=str(file.parent))
        fix = Fix(terminal=tr("Give --data the folder that `serve` had."))
        raise CardwrightError(Problem("no-database", message, fix))
    return file


def studio_decks(database: Database) -> list[StudioDeck]:
    store = DeckStore(database)
    return [
        StudioDeck(stored.id, content.deck.title, len(content.deck.cards), date.fromtimestamp(saved_at))
        for stored, saved_at in store.editable()
        if (content := store.read(stored.id, stored.version))
    ]


def new_edit_path(database: Database, deck_id: str) -> str:
    """The old link stops working: only its hash is kept, so it cannot be told again."""
    store, members = DeckStore(database), MemberStore(database)
    stored = store.find(deck_id) if may_be_id(deck_id) else None
    if stored is None or stored.token_hash is None:
        message = tr('No deck from the studio has the id "{id}".', id=deck_id)
        fix = Fix(terminal=tr("`cardwright recover` alone lists them."))
        raise CardwrightError(Problem("unknown-deck-id", message, fix))
    if members.of_deck(deck_id) or members.invitation(deck_id=deck_id):
        message = tr(
            "This deck's members have links that are made from its edit link, so that cannot be replaced."
        )
        fix = Fix(tr("Look for it under Share, in the browser that made the deck."))
        raise CardwrightError(Problem("edit-link-has-members", message, fix))
    token = new_token()
    store.change_token(deck_id, hashed(token))
    return f"/studio/{deck_id}#key={token}"
