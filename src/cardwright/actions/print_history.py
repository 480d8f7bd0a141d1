"""Which cards differ from when this computer last printed them."""

from collections.abc import Iterable

from cardwright.actions.decks import OpenDeck
from cardwright.actions.renderer import renderer_for
from cardwright.cache import digest
from cardwright.deck import CardId
from cardwright.printing.choices import PrintChoices
from cardwright.printing.pack import chosen_cards
from cardwright.printing.stored import last_printed, remember_printed


class PrintHistory:
    def __init__(self, opened: OpenDeck, choices: PrintChoices, deck_key: str) -> None:
        """`deck_key` tells this deck from others. Each print target has a history of its own."""
        self._key = f"{deck_key} {choices.target}"
        renderer = renderer_for(opened, choices)
        deck = renderer.content.facts
        stats = [(stat["label"], stat["suffix"], stat["low"]) for stat in deck["stats"]]
        theme = [content for path, content in renderer.theme.files.items() if path.startswith("theme/")]
        look = digest(*theme, renderer.size, deck["look"] | {"logo": ""}, stats)
        self._now = {}
        for card in chosen_cards(opened.deck, choices.only):
            face = renderer.content.front(card)
            # A rank bar moves when any other card is edited, which is no reason to print this one again.
            facts = face.facts | {"figures": [figure["text"] for figure in face.facts["figures"]]}
            self._now[card.id] = digest(look, facts, card.picture, renderer.artwork.stamp(face))

    def changed(self) -> tuple[CardId, ...]:
        before = last_printed(self._key)
        return tuple(card for card, fingerprint in self._now.items() if before.get(card) != fingerprint)

    def record(self, printed: Iterable[CardId]) -> None:
        remember_printed(self._key, {card: self._now[card] for card in printed})
