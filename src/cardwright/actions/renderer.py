"""What printing needs from the rest of the program: a deck's renderer, and its rules in words."""

from dataclasses import replace
from weakref import WeakKeyDictionary

from cardwright.actions.decks import OpenDeck
from cardwright.deck import Deck
from cardwright.messages import Reader, tr
from cardwright.printing.choices import CardChoices
from cardwright.printing.content import Content
from cardwright.printing.pack import Notes
from cardwright.printing.renderer import PRINT_DPI, Renderer
from cardwright.printing.sizes import Size, card_size, usual_size
from cardwright.printing.theme import is_own_theme, load_theme, theme_folder

AS_THE_DECK_SAYS = CardChoices()

_ARROW = tr("An arrow beside a stat means that its lowest value wins.")
_contents: WeakKeyDictionary[OpenDeck, Content] = WeakKeyDictionary()
"""Making one goes over every card, and a server is asked for a deck's faces one by one."""


def renderer_for(
    opened: OpenDeck,
    choices: CardChoices = AS_THE_DECK_SAYS,
    *,
    bleed: float = 0,
    dpi: int = PRINT_DPI,
) -> Renderer:
    deck = opened.deck
    if choices.theme:
        if not is_own_theme(choices.theme):
            theme_folder(choices.theme, ("job", "theme"))
        content = _content(replace(deck, look=replace(deck.look, theme=choices.theme)), opened)
    else:
        content = _contents.get(opened) or _contents.setdefault(opened, _content(deck, opened))
    size = size_for(deck, choices)
    return Renderer(content, opened.picture_source, opened.folder, size, bleed=bleed, dpi=dpi)


def size_for(deck: Deck, choices: CardChoices, usual: str = "") -> Size:
    """`usual` serves where neither the choices nor the deck name a size."""
    if choices.size:
        return card_size(choices.size, ("job", "size"))
    return card_size(deck.look.size or usual or usual_size(battle=deck.is_battle))


def rules_of(deck: Deck) -> list[Notes]:
    """How to play each game that suits the printed deck, under its house rules; its own game first."""
    from cardwright.games import playable_games

    if deck.is_for_own_game:
        return []
    reader = Reader(deck.language)
    games = [
        Notes(
            rules.spec.title.words(reader),
            tuple((part.heading.words(reader), part.text.words(reader)) for part in rules.how_to_play(deck)),
        )
        for rules in playable_games(deck)
        if rules.spec.on_paper(deck)
    ]
    if games and (heading := deck.look.labels.get("rules", "").strip()):
        games[0] = replace(games[0], title=heading)
    if games and any(stat.wins == "low" for stat in deck.shown_stats):
        games[0] = replace(games[0], paragraphs=(*games[0].paragraphs, ("", _ARROW.words(reader))))
    return games


def _content(deck: Deck, opened: OpenDeck) -> Content:
    by_name = not is_own_theme(deck.look.theme) or load_theme(deck.look.theme, opened.folder).knows_icons
    if not deck.is_battle:
        return Content(deck, by_name=by_name)
    from cardwright.games import choose_rules

    options = choose_rules(deck).options
    by_colour = getattr(options, "match", None) == "colour"
    return Content(deck, getattr(options, "hit_points", None), by_colour=by_colour, by_name=by_name)
