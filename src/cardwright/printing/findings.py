"""What a maker should know before printing: bad pictures, cramped text, missing characters."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from difflib import get_close_matches
from itertools import islice

from cardwright.deck.rich_text import icon_name
from cardwright.errors import suggestion
from cardwright.icons.bundle import icon_names
from cardwright.messages import (
    Fix,
    Problem,
    Text,
    by_medium,
    joined,
    listing,
    shortened,
    tr,
    trc,
    trn,
    verbatim,
)
from cardwright.pictures import PictureError
from cardwright.printing.content import Content
from cardwright.printing.layout_findings import layout_problems
from cardwright.printing.pages import Facts
from cardwright.printing.renderer import Renderer
from cardwright.printing.text_icons import missing_text_icons
from cardwright.printing.theme import is_own_theme
from cardwright.printing.typefaces import font_families
from cardwright.printing.words import LABELS

SHARP_DPI = 200
_MOST_UNKNOWN_ICONS = 12
_MANY = 4
"""The same problem on this many cards is the deck's, and is said once."""
_MOST_BLURRY_LISTED = 12
"""More would hide every other finding."""

# By the `what` that the bundled themes report. Another theme's own word is shown as it is.
_PARTS = {
    "amount": trc("a part of a card", "amount"),
    "code": trc("a part of a card", "code"),
    "cost": trc("a part of a card", "cost"),
    "description": trc("a part of a card", "description"),
    "effect": trc("a part of a card", "effect"),
    "heading": trc("a part of a card", "heading"),
    "initials": trc("a part of a card", "monogram"),
    "link": trc("a part of a card", "link"),
    "list of its set": trc("a part of a card", "list of its set"),
    "name": trc("a part of a card", "name"),
    "rules": trc("a part of a card", "rules text"),
    "small print": trc("a part of a card", "small print"),
    "type": trc("a part of a card", "type line"),
    "set's name": trc("a part of a card", "set's name"),
    "suit": trc("a part of a card", "suit"),
    "text": trc("a part of a card", "text"),
    "title": trc("a part of a card", "title"),
}


def find_problems(
    renderer: Renderer, reports: dict[str, list[Facts]], *, grouped: bool = True
) -> list[Problem]:
    """Those of the faces that the renderer has drawn. `grouped` says once what many cards share."""
    return [
        *_look_problems(renderer),
        *_unknown_names(renderer.content),
        *(_on_face(renderer, card.id, problem) for card, problem in missing_text_icons(renderer.content)),
        *_picture_problems(renderer, grouped),
        *(replace(error.problem, severity="warning") for error in renderer.icon_errors),
        *_missing_characters(renderer),
        *_text_problems(renderer, reports, grouped),
        *layout_problems(renderer, reports, grouped=grouped),
    ]


def blurry_pictures(renderer: Renderer) -> dict[str, float]:
    """The dots per inch of each prepared picture that has too few, by face."""
    return {
        face: dpi
        for face, found in renderer.artwork.found.items()
        if not isinstance(found, PictureError) and (dpi := found.sharpness * renderer.artwork.dpi) < SHARP_DPI
    }


def _on_face(renderer: Renderer, face: str, problem: Problem) -> Problem:
    if card := renderer.content.deck.card.get(face):
        # A page shows the card's name itself.
        name = by_medium(terminal=verbatim(shortened(card.name)))
        return replace(problem, message=joined([name, problem.message], ": "), row=card.row, card=card.id)
    return replace(problem, message=joined([renderer.faces[face].label, problem.message], ": "))


def _look_problems(renderer: Renderer) -> Iterator[Problem]:
    look = renderer.content.deck.look
    if is_own_theme(look.theme) and renderer.theme.name != look.theme:
        message = tr(
            "The theme file {file} is run only from a deck's own folder, so the {theme} theme is used here.",
            file=look.theme,
            theme=renderer.theme.name,
        )
        yield Problem("theme-file-not-run", message, Fix(setting=("look", "theme")))
    for family in renderer.typefaces.unknown:
        families = font_families()
        fix = Fix(
            tr("Choose from: {names}.", names=listing(families, "commas")),
            terminal=tr(
                "Put its .ttf or .otf file in the deck's fonts folder and name its family, "
                "without words such as Bold or Condensed; or choose from: {names}.",
                names=listing(families, "commas"),
            ),
            setting={look.text_font: ("look", "text_font"), look.title_font: ("look", "title_font")}.get(
                family, ()
            ),
            values=tuple(families),
        )
        message = tr('The font "{font}" was not found, so another is used.', font=family)
        yield Problem("font-not-found", message, fix)


def _unknown_names(content: Content) -> Iterator[Problem]:
    for name, setting in islice(content.icons.unknown(), _MOST_UNKNOWN_ICONS):
        message = tr('There is no icon "{name}".', name=shortened(name))
        nearest = get_close_matches(icon_name(name), [*content.deck.icons, *icon_names()], n=1)
        hint = tr('Did you mean "{name}"?', name=nearest[0]) if nearest else None
        advice = tr("Correct its name, or put a picture of that name in the deck's icons folder.")
        fix = Fix(tr("Choose another icon."), terminal=joined([hint, advice]))
        yield Problem("icon-not-found", message, fix, setting=setting)
    for key in content.deck.look.labels:
        if key not in LABELS:
            message = tr('There is no label "{name}".', name=shortened(key))
            fix = suggestion(key, LABELS)
            yield Problem("unknown-label", message, fix, setting=("look", "labels", key))


def _picture_problems(renderer: Renderer, grouped: bool) -> Iterator[Problem]:
    deck = renderer.content.deck
    blurry = blurry_pictures(renderer)
    cards = sorted((face for face in blurry if face in deck.card), key=blurry.__getitem__)
    if grouped and len(cards) > _MOST_BLURRY_LISTED:
        least = blurry[cards[0]]
        message = trn(
            "On {count} card, the picture will print at {dpi} dpi and look blurry: {cards}.",
            "On {count} cards, the picture will print at {dpi} dpi and look blurry, "
            "the worst first: {cards}.",
            len(cards),
            dpi="–".join(dict.fromkeys(f"{dpi:.0f}" for dpi in (least, blurry[cards[-1]]))),
            cards=listing((shortened(deck.card[face].name) for face in cards), most=4),
        )
        advice = tr(
            "Use pictures up to {factor:.1f} times as wide, or a smaller card size.",
            factor=_enlargement(least),
        )
        yield Problem("blurry-picture", message, Fix(advice, setting=("look", "size")))
        blurry = {face: dpi for face, dpi in blurry.items() if face not in deck.card}
    for face, found in renderer.artwork.found.items():
        if isinstance(found, PictureError):
            yield _on_face(renderer, face, replace(found.problem, severity="warning"))
        elif face in blurry:
            message = tr("The picture will print at {dpi:.0f} dpi and look blurry.", dpi=blurry[face])
            advice = tr(
                "Use one at least {factor:.1f} times as wide, or zoom in less.",
                factor=_enlargement(blurry[face]),
            )
            yield _on_face(renderer, face, Problem("blurry-picture", message, Fix(advice)))


def _enlargement(dpi: float) -> float:
    return round(SHARP_DPI / max(dpi, 1) + 0.05, 1)


def _missing_characters(renderer: Renderer) -> Iterator[Problem]:
    deck, missing = renderer.content.deck, renderer.typefaces.missing
    elsewhere = set(missing)
    for card in deck.cards if missing else ():
        if letters := missing.intersection(renderer.content.text_on(card)):
            elsewhere -= letters
            yield _on_face(renderer, card.id, _no_font_has(letters))
    if elsewhere:
        problem = _no_font_has(frozenset(elsewhere))
        yield replace(
            problem, message=joined([tr("The deck's title, labels or credits"), problem.message], ": ")
        )


def _no_font_has(letters: frozenset[str]) -> Problem:
    named = (f'"{letter}" (U+{ord(letter):04X})' for letter in sorted(letters))
    return Problem(
        "missing-character",
        tr("No font has {characters}, so a box is printed.", characters=listing(named, "or", most=2)),
        Fix(
            tr("Use other characters."),
            terminal=tr(
                "Put a font that has it, such as Noto's for that script, "
                "in the deck's fonts folder, or install one."
            ),
        ),
    )


def _text_problems(renderer: Renderer, reports: dict[str, list[Facts]], grouped: bool) -> Iterator[Problem]:
    alike: dict[tuple[str, str], dict[str, float]] = defaultdict(dict)
    for face, facts in reports.items():
        for fact in facts:
            if fact["kind"] in ("small", "cut", "contrast"):
                alike[fact["kind"], fact["what"]][face] = fact["amount"]
    deck = renderer.content.deck
    parts = _PARTS | _stat_parts([*renderer.content.facts["stats"], *renderer.content.facts["fields"]])
    for (kind, what), amounts in alike.items():
        part = parts.get(what, what)
        if grouped and len(amounts) >= max(_MANY, len(reports) / 2):
            cards = sum(face in deck.card for face in amounts) or len(amounts)  # blanks are not counted
            problem = _text_problem(kind, part, min(amounts.values()))
            place = trn("On {count} card", "On {count} cards", cards)
            yield replace(problem, message=joined([place, problem.message], ": "))
        else:
            yield from (
                _on_face(renderer, face, _text_problem(kind, part, size)) for face, size in amounts.items()
            )


def _stat_parts(stats: list[Facts]) -> dict[str, Text]:
    parts = {}
    for label, unit in ((stat["label"], stat.get("suffix", "")) for stat in stats):
        parts[f"label “{label}”"] = trc("a part of a card", "label “{stat}”", stat=shortened(label))
        parts[f"figure for “{label}”"] = trc("a part of a card", "figure for “{stat}”", stat=shortened(label))
        parts[f"unit “{unit}”"] = trc("a part of a card", "unit “{unit}”", unit=shortened(unit))
    return parts


def _text_problem(kind: str, part: Text | str, amount: float) -> Problem:
    if kind == "contrast":
        # Translators: {part} is a part of a card, such as "name". It may go in brackets after "the text".
        message = tr(
            "The {part} is hard to read against its background "
            "(contrast {contrast:.1f}, where 3 is the least).",
            part=part,
            contrast=amount,
        )
        fix = Fix(tr("Choose a darker or lighter colour."), setting=("look", "colour"))
        return Problem("low-contrast", message, fix)
    fix = Fix(tr("Shorten it, show fewer stats, or choose a bigger card size."))
    if kind == "cut":
        # Translators: {part} is a part of a card, such as "name". It may go in brackets after "the text".
        return Problem("text-cut", tr("The {part} does not fit and is cut short.", part=part), fix)
    # Translators: {part} is a part of a card, such as "name". It may go in brackets after "the text".
    message = tr("The {part} shrinks to {size:.1f} pt, too small to read.", part=part, size=amount)
    return Problem("text-too-small", message, fix)
