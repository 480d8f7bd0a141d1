"""A deck and its problems as JSON, for `show --json`, `check --json` and the server."""

from dataclasses import replace
from datetime import date

from msgspec import UNSET, Struct, UnsetType, structs

from cardwright.actions.decks import OpenDeck
from cardwright.deck import Card, Deck, Power, Slot, Stat
from cardwright.deck.battle import Kind
from cardwright.deck.stat import StatKind, Wins
from cardwright.messages import ProblemView, Text, joined
from cardwright.pictures import PictureError
from cardwright.reading.picture_names import is_address
from cardwright.reading.text import tidy

_ABOUT_WHAT_IS_ON_NO_CARD = frozenset({
    "column-left-off", "too-few-numbers", "past-last-column", "formulas-without-results", "row-numbers",
    "record-numbers", "yes-or-no-column", "note-row", "total-row", "row-without-figures",
})  # fmt: skip
"""Problems that name or quote a column or a row that is left out."""


class ShownSet(Struct):
    key: str
    name: str


class ShownStat(Struct):
    key: str
    label: str
    header: str
    column: int | None
    unit: str
    wins: Wins
    shown: bool
    kind: StatKind
    suffix: str
    words: list[str]
    cost: bool


class ShownField(Struct):
    key: str
    label: str
    header: str
    slot: Slot


class ShownCard(Struct):
    """A stat card has the fields from `description` to `figures`, and a battle card those after them."""

    id: str
    name: str
    code: str | None
    top: bool
    set: str | None
    tags: list[str]
    picture: str | None
    fields: dict[str, str]
    """Its rich text as it was typed, by the field's key. Every card has this."""
    description: str | UnsetType = UNSET
    values: dict[str, int | float | str | None] | UnsetType = UNSET
    figures: dict[str, str] | UnsetType = UNSET
    kind: Kind | UnsetType = UNSET
    suit: str | UnsetType | None = UNSET
    amount: int | UnsetType | None = UNSET
    effect: str | UnsetType | None = UNSET
    """Its powers, as the Effect column writes them."""
    copies: int | UnsetType = UNSET
    text: str | UnsetType = UNSET
    powers: tuple[Power, ...] | UnsetType = UNSET
    does: Text | UnsetType = UNSET
    """Its powers in words."""
    weak_to: str | UnsetType | None = UNSET
    resists: str | UnsetType | None = UNSET
    evolves_from: str | UnsetType | None = UNSET
    rarity: str | UnsetType | None = UNSET


class ShownDeck(Struct):
    title: str
    description: str
    language: str
    credits: list[str]
    link: str
    sets: list[ShownSet]
    stats: list[ShownStat]
    cards: list[ShownCard]
    warnings: list[ProblemView]
    own_rules: tuple[str, ...]
    fields: list[ShownField]


class CheckResult(Struct):
    ok: bool
    """Whether none of the problems is an error."""
    problems: list[ProblemView]


def shown_deck(opened: OpenDeck) -> ShownDeck:
    deck = opened.deck
    return ShownDeck(
        title=deck.title,
        description=deck.description,
        language=deck.language,
        credits=list(deck.credits),
        link=deck.link,
        own_rules=deck.own_rules,
        sets=[ShownSet(each.key, each.name) for each in deck.sets],
        stats=[_shown_stat(stat) for stat in deck.stats],
        cards=[_shown_card(card, deck) for card in deck.cards],
        fields=[ShownField(each.key, each.label, each.header, each.slot) for each in deck.fields],
        warnings=[ProblemView.of(problem) for problem in opened.problems],
    )


def public_deck(opened: OpenDeck) -> ShownDeck:
    """For anyone with the play link."""
    problems = tuple(each for each in opened.problems if each.code not in _ABOUT_WHAT_IS_ON_NO_CARD)
    return shown_deck(replace(opened, problems=problems))


def with_missing_pictures(opened: OpenDeck) -> OpenDeck:
    """Add a warning for each picture file that is not there. Nothing is opened or downloaded."""
    problems = list(opened.problems)
    for card in {card.picture.source: card for card in opened.deck.cards if card.picture}.values():
        try:
            if card.picture and not is_address(card.picture.source):
                opened.picture_source.stamp(card.picture.source)
        except PictureError as error:
            named = joined([card.name, error.problem.message], ": ")
            problems.append(
                replace(error.problem, message=named, row=card.row, card=card.id, severity="warning")
            )
    return replace(opened, problems=tuple(problems))


def _shown_stat(stat: Stat) -> ShownStat:
    return ShownStat(
        key=stat.key,
        label=stat.label,
        header=stat.header,
        column=stat.column,
        unit=stat.unit,
        wins=stat.wins,
        shown=stat.shown,
        kind=stat.kind,
        suffix=stat.suffix,
        words=list(stat.words),
        cost=stat.cost,
    )


def _shown_card(card: Card, deck: Deck) -> ShownCard:
    picture = card.picture.source if card.picture else None
    shown = ShownCard(
        card.id, card.name, card.code, card.top, card.set_key, list(card.tags), picture, card.fields
    )
    if role := card.battle:
        return structs.replace(
            shown,
            kind=role.kind,
            suit=role.suit,
            amount=role.amount,
            effect=role.effect_text or None,
            powers=role.powers,
            does=role.explain(),
            weak_to=role.weak_to,
            resists=role.resists,
            evolves_from=role.evolves_from,
            rarity=role.rarity,
            copies=1,
            text=tidy(card.description),
        )
    values = {
        key: value.isoformat() if isinstance(value, date) else value for key, value in card.values.items()
    }
    return structs.replace(shown, description=tidy(deck.summary(card)), values=values, figures=card.figures)
