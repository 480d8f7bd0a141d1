"""Card pictures, drawn so that their timing gives nothing away.

Were a card drawn when first asked for, a quick answer would mean that another player had just asked for
it, and so holds it. Instead the first request has the whole deck drawn in order, and each waits its turn.
"""

import asyncio

from cardwright.actions.decks import OpenDeck
from cardwright.deck import CardId
from cardwright.examples import example_cover
from cardwright.hosting.decks import wipe_caches
from cardwright.hosting.errors import NO_DECK, NotFoundError
from cardwright.hosting.faces import DeckFaces, describe_faces
from cardwright.hosting.loaded_deck import LoadedDeck
from cardwright.hosting.pools import BoundedPool
from cardwright.hosting.tasks import Once, in_background
from cardwright.messages import Problem, tr

_WIDTH = 620
_THREADS = 2
_TOGETHER = 4
"""Cards in one drawing. More would save little, and Typst keeps the pictures of its last ten drawings."""


class CardImages:
    def __init__(self, drawing: BoundedPool, fetching: BoundedPool) -> None:
        """Two pools, so that a card that is drawn already never queues behind those that are not."""
        self._drawing, self._fetching = drawing, fetching
        self._covers: Once[bytes] = Once()
        self._descriptions: Once[DeckFaces] = Once()

    async def face(self, loaded: LoadedDeck, card: CardId | None) -> bytes:
        """None is the back."""
        if card is not None and card not in loaded.deck.card:
            raise NotFoundError(Problem("no-card", tr("{deck} has no such card.", deck=loaded.deck.title)))
        if not loaded.drawn:
            loaded.drawn = {each: asyncio.Event() for each in (None, *loaded.deck.card)}
            in_background(self._draw_all(loaded, list(loaded.drawn.items())))
        await loaded.drawn[card].wait()
        if loaded.erased:
            raise NotFoundError(NO_DECK)
        return await self._fetching.run(_image, loaded.opened, card)

    async def cover(self, loaded: LoadedDeck) -> bytes:
        """The examples' come with the program, so that a new server shows them at once."""
        if ready := example_cover(loaded.id, loaded.opened.folder):
            return await self._fetching.run(ready.read_bytes)
        return await self._covers.get(loaded, lambda: self._drawing.run(_cover, loaded.opened))

    async def described(self, loaded: LoadedDeck) -> DeckFaces:
        if loaded.faces is None:
            loaded.faces = await self._descriptions.get(
                loaded, lambda: self._drawing.run(describe_faces, loaded.opened, loaded.address)
            )
        return loaded.faces

    async def _draw_all(self, loaded: LoadedDeck, turns: list[tuple[CardId | None, asyncio.Event]]) -> None:
        for start in range(0, len(turns), _THREADS * _TOGETHER):
            some = turns[start : start + _THREADS * _TOGETHER]
            if not loaded.erased:
                cards = [card for card, _ in some]
                shares = filter(None, (cards[at::_THREADS] for at in range(_THREADS)))
                drawings = (self._drawing.run(_draw, loaded.opened, share) for share in shares)
                # Whoever asks for a card that failed will meet the error for themselves.
                await asyncio.gather(*drawings, return_exceptions=True)
                if loaded.erased:  # while these were being drawn
                    await asyncio.to_thread(wipe_caches, [loaded.opened])
            for _, turn in some:
                turn.set()


def _cover(opened: OpenDeck) -> bytes:
    from cardwright.actions.faces import cover_image

    return cover_image(opened)


def _draw(opened: OpenDeck, cards: list[CardId | None]) -> None:
    from cardwright.actions.faces import card_images

    card_images(opened, cards, width=_WIDTH)


def _image(opened: OpenDeck, card: CardId | None) -> bytes:
    from cardwright.actions.faces import card_image

    return card_image(opened, card, width=_WIDTH)
