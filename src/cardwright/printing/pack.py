"""The cards that go in the box beside the deck's own: rules, markers, credits and blanks."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import islice

from cardwright.deck import Card, Deck
from cardwright.errors import CardwrightError
from cardwright.icons import ICON_CREDIT
from cardwright.messages import Fix, Problem, joined, shortened, tr
from cardwright.printing.battle import marker_faces
from cardwright.printing.choices import CardChoices
from cardwright.printing.pages import Face, Facts
from cardwright.printing.qr import LONGEST_ADDRESS, qr_rows
from cardwright.printing.renderer import Renderer
from cardwright.printing.rich_text import tidy

_NAMES_WITH_A_CREDIT = 6


@dataclass(frozen=True, slots=True)
class Notes:
    """Text that flows over as many cards as it needs."""

    title: str
    paragraphs: tuple[tuple[str, str], ...]
    """Each a heading, which may be empty, and its text."""
    link: str = ""
    """Shown as a QR code."""


@dataclass(frozen=True, slots=True)
class Pack:
    cards: tuple[Card, ...]
    faces: tuple[Face, ...]
    """The cards', then the extras'."""
    extras: dict[str, int]
    """How many cards there are of each kind: rules, markers, credits, blank."""
    no_room_for: tuple[str, ...]


def chosen_cards(deck: Deck, only: Sequence[str]) -> tuple[Card, ...]:
    """The cards with these ids or, failing that, names, codes or sets; in the deck's order."""
    if not deck.cards:
        raise CardwrightError(
            Problem(
                "no-cards", tr("{deck} has no cards yet.", deck=deck.title), Fix(tr("Add some to its table."))
            )
        )
    chosen: set[str] = set()
    for wanted in only:
        key = wanted.strip().casefold()
        found = (
            [wanted] if wanted in deck.card else [card.id for card in deck.cards if key in _names(deck, card)]
        )
        if not found:
            nearest = get_close_matches(wanted, [card.name for card in deck.cards], n=1)
            hint = tr('Did you mean "{name}"?', name=nearest[0]) if nearest else None
            advice = joined([hint, tr("Give a card's name, code or id, or the name of a set.")])
            message = tr('There is no card "{name}".', name=shortened(wanted))
            raise CardwrightError(Problem("unknown-card", message, Fix(advice, setting=("job", "only"))))
        chosen.update(found)
    return tuple(card for card in deck.cards if card.id in chosen or not only)


def _names(deck: Deck, card: Card) -> set[str]:
    names = (card.id, card.name, card.code, card.set_key, deck.set_names.get(card.set_key or ""))
    return {name.casefold() for name in names if name}


def make_pack(renderer: Renderer, choices: CardChoices, rules: Sequence[Notes], per_sheet: int = 1) -> Pack:
    """The chosen cards and the extras asked for. Other extras fill the last sheet, most useful first."""
    content = renderer.content
    cards = chosen_cards(content.deck, choices.only)
    credit = _credits(renderer, cards, always=bool(choices.credits))
    offered = [("rules", notes, choices.rules) for notes in rules]
    if credit:
        # A picture's licence may require its credit, so that comes before even the rules.
        owed = any(card.picture and card.picture.credit for card in cards)
        offered.insert(0 if owed else 1, ("credits", credit, choices.credits))
    chosen = {notes: note_faces(renderer, notes) for _, notes, asked in offered if asked}
    markers = marker_faces(content.deck, content.reader) if choices.rules else []
    count = len(cards) + len(markers) + sum(map(len, chosen.values())) + (choices.blanks or 0)
    spare = 0 if choices.only else -count % per_sheet
    for _, notes, asked in offered:
        if asked is None and spare and len(faces := note_faces(renderer, notes)) <= spare:
            chosen[notes] = faces
            spare -= len(faces)
    blanks = [content.blank(n + 1) for n in range(spare if choices.blanks is None else choices.blanks)]
    added = {
        kind: [face for of, notes, _ in offered if of == kind for face in chosen.get(notes, ())]
        for kind in ("rules", "credits")
    } | {"markers": markers, "blank": blanks}
    added["rules"] = _in_one_size(added["rules"])
    missed = [kind for kind, _, asked in offered if asked is None and not added[kind] and not choices.only]
    return Pack(
        cards,
        (*map(content.front, cards), *(face for faces in added.values() for face in faces)),
        {kind: len(faces) for kind, faces in added.items() if faces},
        tuple(dict.fromkeys(missed)),
    )


def note_facts(notes: Notes) -> Facts:
    lines = [
        {"text": tidy(text), "heading": heading}
        for paragraph in notes.paragraphs
        for text, heading in zip(paragraph, (True, False), strict=True)
        if text
    ]
    return {"kind": "notes", "name": tidy(notes.title), "notes": lines, "qr": _qr_code(notes.link)}


def note_faces(renderer: Renderer, notes: Notes) -> list[Face]:
    facts = note_facts(notes)
    plan = renderer.paginate([facts])[0]
    lines, total, faces = iter(facts["notes"]), len(plan["counts"]), []
    for number, count in enumerate(plan["counts"], start=1):
        name = facts["name"] if total == 1 else f"{facts['name']} {number}/{total}"
        part = {"name": name, "notes": list(islice(lines, count)), "size": plan["size"]}
        faces.append(Face(f"({name})", facts | part | ({} if number == 1 else {"qr": None})))
    return faces


def _in_one_size(faces: Sequence[Face]) -> list[Face]:
    """Each game's notes were given the largest type that fits, and side by side they would not match."""
    size = min((face.facts["size"] for face in faces), default=0)
    return [Face(face.id, face.facts | {"size": size}) for face in faces]


def _credits(renderer: Renderer, cards: Sequence[Card], *, always: bool) -> Notes | None:
    deck, words = renderer.content.deck, renderer.content.words
    pictured: dict[str, list[str]] = defaultdict(list)
    for card in cards:
        if card.picture and card.picture.credit and card.name not in pictured[card.picture.credit]:
            pictured[card.picture.credit].append(card.name)
    has_icons = renderer.content.shows_bundled_icons
    if not (always or deck.credits or deck.link or pictured or has_icons):
        return None
    paragraphs = [(deck.title, deck.description), *(("", credit) for credit in deck.credits)]
    for number, (credit, names) in enumerate(pictured.items()):
        text = (
            credit
            if len(pictured) == 1 and len(names) > _NAMES_WITH_A_CREDIT
            else joined([", ".join(names), credit], ": ").words(renderer.content.reader)
        )
        paragraphs.append(("" if number else words["pictures"], text))
    if has_icons:
        paragraphs.append((words["icons"], ICON_CREDIT))
    return Notes(words["credits"], tuple(paragraphs), deck.link)


def _qr_code(link: str) -> list[str] | None:
    if not link:
        return None
    if len(link.encode()) > LONGEST_ADDRESS:
        fix = Fix(
            tr("Give one of {most} characters at most, or leave the credits card out.", most=LONGEST_ADDRESS),
            terminal=tr(
                "Give one of {most} characters at most, or leave the credits card out with --no-credits.",
                most=LONGEST_ADDRESS,
            ),
            setting=("job", "credits"),
            values=(False,),
        )
        raise CardwrightError(
            Problem("link-too-long", tr("The deck's link is too long for a QR code on a card."), fix)
        )
    return list(qr_rows(link))
