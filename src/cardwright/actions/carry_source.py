"""Let a deck that was made from a fetched one, as by `pick`, be refreshed too."""

from pathlib import Path

import msgspec

from cardwright.reading import SETTINGS_FILE, load_files
from cardwright.reading.settings.write import amended
from cardwright.sources.last_fetch import LAST_FETCH_FILE, fingerprint, read_last_fetch


def carry_source(original: Path | None, copy: Path) -> None:
    """`copy` is a deck folder just written. The cards that it lacks count as deleted by its maker."""
    if (
        original is None
        or not (original / LAST_FETCH_FILE).is_file()
        or not (original / SETTINGS_FILE).is_file()
    ):
        return
    files = load_files(original)
    if not files.settings.source:
        return
    last_fetch = read_last_fetch(original)
    before, after = (
        {card.id: card.picture.source for card in each.read().deck.cards if card.picture}
        for each in (files, load_files(copy))
    )
    for key, card in last_fetch.cards.items():
        old, path = card.picture, copy / after.get(card.id, "")
        # The copy's pictures were encoded afresh, which must not pass for the maker's own work.
        if old and before.get(card.id) == old.file and old.is_untouched(original) and path.is_file():
            new = msgspec.structs.replace(old, file=after[card.id], written=fingerprint(path.read_bytes()))
            last_fetch.cards[key] = msgspec.structs.replace(card, picture=new)
    last_fetch.write(copy)
    (copy / SETTINGS_FILE).write_bytes(amended(copy / SETTINGS_FILE, "source", files.settings.source))
