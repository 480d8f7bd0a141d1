"""The whole deck, small, on a few pages: for checking and for passing round."""

from collections.abc import Sequence

from cardwright.deck import Deck
from cardwright.messages import Reader, Text, tr, verbatim
from cardwright.printing.pages import Caption, Face, Line, Page, Placed
from cardwright.printing.rich_text import tidy
from cardwright.printing.sizes import Size

_ACROSS = 5
_MARGIN, _HEADING, _GAP, _CAPTION = 10.0, 9.0, 2.5, 5.0


def proof_pages(deck: Deck, faces: Sequence[Face], card: Size, paper: Size) -> list[Page]:
    room = paper.width - 2 * _MARGIN
    width = min(card.width, (room - _GAP * (_ACROSS - 1)) / _ACROSS)
    scale = width / card.width
    height = card.height * scale
    per_page = _ACROSS * int((paper.height - 2 * _MARGIN - _HEADING) // (height + _CAPTION))
    starts = range(0, len(faces), per_page)
    reader, pages = Reader(deck.language), []
    for number, start in enumerate(starts, start=1):
        title = tr(
            "{title}: proof at {scale:.0%} of {size}, page {number} of {total}",
            title=tidy(deck.title),
            scale=scale,
            size=card.text,
            number=number,
            total=len(starts),
        ).words(reader)
        placed, lines, captions = [], [], [Caption(title, _MARGIN, _MARGIN, room, size=12, bold=True)]
        for place, face in enumerate(faces[start : start + per_page]):
            row, column = divmod(place, _ACROSS)
            x, y = _MARGIN + column * (width + _GAP), _MARGIN + _HEADING + row * (height + _CAPTION)
            placed.append(Placed(face, x, y, scale=scale))
            corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
            lines += [Line(*corners[side - 1], *corners[side], "faint") for side in range(4)]
            captions.append(
                Caption(_label(deck, face).words(reader), x, y + height + 1, width, size=6, centred=True)
            )
        pages.append(Page(paper.width, paper.height, tuple(placed), tuple(lines), tuple(captions)))
    return pages


def _label(deck: Deck, face: Face) -> Text:
    card = deck.card.get(face.id)
    if card is None:
        return face.label
    return tr("row {number}", number=card.row) if card.row else verbatim(card.id)
