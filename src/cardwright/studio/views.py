"""A draft as the studio's page is told of it. It blocks: run it in a pool."""

from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING, Any

import msgspec
from msgspec import UNSET, Struct, UnsetType, structs

from cardwright.actions.guide import GameInfo, games_for
from cardwright.deck import Card, Deck, Power, RuleValue, Stat
from cardwright.deck.layout import Layout
from cardwright.editing.advice import Advice, advice_on, left_out, missing_pictures
from cardwright.editing.compile import DraftReading
from cardwright.editing.draft import Column, Draft, Drawing, Photo, Row
from cardwright.editing.formulas import formula_names, with_names
from cardwright.editing.last_import import LastImport
from cardwright.editing.power_edits import powers_in
from cardwright.editing.units import shown_cells
from cardwright.games import choose_rules, rule_problems
from cardwright.icons import bundled_icon
from cardwright.memo import remembered_each
from cardwright.messages import Text, verbatim
from cardwright.printing.rich_text import icon_source
from cardwright.printing.words import label_names
from cardwright.reading import Role, Settings
from cardwright.reading.settings.model import StatSettings
from cardwright.reading.settings.write import settings_data
from cardwright.studio.editor import DraftEditor, SavedDraft

if TYPE_CHECKING:
    from cardwright.printing.content import Content

_MOST_TEXT_ICONS = 40
_VIEWS_KEPT = 3


class DraftLook(Struct, frozen=True, omit_defaults=True):
    theme: str | UnsetType = UNSET
    size: str | UnsetType = UNSET
    colour: str | UnsetType = UNSET
    set_colours: list[str] | UnsetType = UNSET
    title_font: str | UnsetType = UNSET
    text_font: str | UnsetType = UNSET
    logo: str | UnsetType = UNSET
    automatic_icons: bool | UnsetType = UNSET
    suit_icons: dict[str, str] | UnsetType = UNSET
    labels: dict[str, str] | UnsetType = UNSET


class DraftSettings(Struct, frozen=True, omit_defaults=True):
    """The keys of deck.toml that are set. Those of stats and cards are on the columns and the rows."""

    format: int
    title: str | UnsetType = UNSET
    description: str | UnsetType = UNSET
    language: str | UnsetType = UNSET
    credits: list[str] | UnsetType = UNSET
    link: str | UnsetType = UNSET
    game: str | UnsetType = UNSET
    table: dict[str, Any] | UnsetType = UNSET
    sets: dict[str, str] | UnsetType = UNSET
    suits: dict[str, str] | UnsetType = UNSET
    look: DraftLook | UnsetType = UNSET
    rules: dict[str, dict[str, RuleValue]] | UnsetType = UNSET
    own_rules: list[str] | UnsetType = UNSET
    source: dict[str, Any] | UnsetType = UNSET


class DraftSet(Struct, frozen=True):
    key: str
    name: str
    cards: int


class DraftSuit(Struct, frozen=True):
    name: str
    colour: str | None


class DraftColumn(Struct, frozen=True):
    id: str
    key: str
    header: str
    label: str
    role: Role
    formula: str | None
    formula_shown: str | None
    """With the stats' names in place of their keys. An edit takes either."""
    formula_name: str
    """What a formula calls it: its name, or its key where the name would be misread."""
    decimals: int | None
    stat: Stat | None
    """As it was read. None unless it makes a stat."""
    settings: StatSettings
    """What has been chosen for it. The rest is guessed."""
    words: tuple[str, ...]
    """Those that it holds, in their order, if it could be played on them."""


class DraftRow(Struct, frozen=True):
    id: str
    cells: dict[str, str]
    photo: Photo | None
    drawing: Drawing | None
    name: str
    card: str | None
    """The id of its card. None while it makes none."""
    top: bool
    does: Text
    """Its powers in a sentence."""
    powers: tuple[Power, ...]
    face: str | None
    """Changes when its card would look different."""


class TextIcon(Struct, frozen=True):
    """A name that the cards' text has, or may have. With neither `hash` nor `bundled` it stays text."""

    name: str
    hash: str | None
    bundled: str | None
    chosen: bool
    """By the maker, and not found by its name."""


class DraftIcons(Struct, frozen=True):
    """The bundled icons that the cards show, whether chosen or found by a name."""

    cards: dict[str, str]
    """By row id."""
    stats: dict[str, str]
    """By key."""
    suits: dict[str, str]
    text: list[TextIcon]


class DraftView(Struct, frozen=True):
    revision: int
    version: str
    made_by: str | None
    """The `sender.request` that made this revision, if it had one."""
    undo: bool
    redo: bool
    step: Text | None
    """In the answer to undo or redo, the change concerned."""
    title: str
    cards: int
    battle: bool
    aspect: float
    back: str
    logo: str | None
    can_refresh: bool
    """It was fetched from the web."""
    layouts: tuple[Layout, ...]
    files: dict[str, str]
    """The hash of each picture and font of the layouts, by its path."""
    settings: DraftSettings
    sets: list[DraftSet]
    suits: list[DraftSuit]
    group_colours: list[str]
    """For each set or suit, the colour that its name suggests, or an empty text."""
    icons: DraftIcons
    labels: dict[str, Text]
    """What to call each label that can be reworded, by its key."""
    rules: dict[str, RuleValue]
    game: str
    games: list[GameInfo]
    columns: list[DraftColumn]
    rows: list[DraftRow]
    advice: list[Advice]
    face_prefix: str
    """Each row's `face` starts with it. It changes when all the cards would look different."""


def describe(editor: DraftEditor, saved: SavedDraft) -> DraftView:
    with editor.remembering():
        view = _view(editor, saved)
    recent = editor.recent
    recent.views = dict([*recent.views.items(), (_key(view.revision), view)][-_VIEWS_KEPT:])
    return view


def earlier_view(editor: DraftEditor, saved: SavedDraft, revision: int) -> DraftView | None:
    """What a client was told of that revision, but for `step`. None if that can no longer be known."""
    if not saved.snapshot.erased_at <= revision <= saved.stored.revision:
        return None
    if view := editor.recent.views.get(_key(revision)):
        assert isinstance(view, DraftView)
        return view
    earlier = editor.read_earlier(saved.stored, revision)
    return describe(editor, earlier) if earlier else None


def _key(revision: int) -> object:
    """A formula may count the days to today."""
    return revision, date.today()


def _view(editor: DraftEditor, saved: SavedDraft) -> DraftView:
    from cardwright.studio.face_stamps import face_stamps

    compiled, draft, deck = saved.compiled, saved.draft, saved.compiled.deck
    stamps, rules = face_stamps(editor.opened(compiled), compiled.pictures), choose_rules(deck)
    offered = zip(draft.typed_columns(), compiled.reading.columns, strict=False)
    words = {column.id: reading.words for column, reading in offered}
    names = formula_names(deck.stats)
    revision, content = saved.stored.revision, stamps.content
    return DraftView(
        revision=revision,
        version=saved.stored.version,
        made_by=next((each.request for each in saved.snapshot.receipts if each.revision == revision), None),
        undo=bool(saved.snapshot.undo),
        redo=bool(saved.snapshot.redo),
        step=saved.step,
        title=deck.title,
        cards=len(deck.cards),
        battle=bool(draft.with_role("kind")),
        aspect=stamps.aspect,
        back=stamps.back,
        logo=draft.logo,
        can_refresh=draft.imported.source is not None,
        layouts=draft.layouts,
        files=draft.files,
        settings=msgspec.convert(settings_data(draft.settings), DraftSettings),
        sets=[DraftSet(each.key, each.name, len(each.cards)) for each in deck.sets],
        suits=[DraftSuit(suit, deck.suit_colour(suit)) for suit in deck.suits],
        group_colours=content.group_colours,
        icons=_icons(content, compiled),
        labels=label_names(content.usual_words, battle=deck.is_battle),
        rules=rules.options.values(),
        game=rules.spec.id,
        games=games_for(deck, rules),
        columns=[_column(column, deck, words.get(column.id, ()), names) for column in draft.columns],
        rows=_rows(compiled, stamps.fronts),
        advice=advice_on(compiled, [*compiled.reading.problems, *rule_problems(deck)])
        + missing_pictures(compiled)
        + left_out(draft),
        face_prefix=stamps.prefix,
    )


def _icons(content: "Content", compiled: DraftReading) -> DraftIcons:
    icons = content.icons
    rows = (
        zip(compiled.draft.rows, compiled.by_row(icons.of_cards), strict=True) if any(icons.of_cards) else ()
    )
    of_cards = {row.id: icon for row, icon in rows if icon}
    of_stats = icons.of_stats if icons.shows_stat_icons else {}
    cards, stats, suits = map(icons.bundled, (of_cards, of_stats, icons.of_suits))
    own, chosen = compiled.draft.icons, compiled.deck.icons
    names = sorted({*chosen, *sorted(content.totals.icon_names)[:_MOST_TEXT_ICONS]})
    found = {name: bundled_icon(icon_source(name, compiled.deck)) for name in names if name not in own}
    in_text = [
        TextIcon(name, own.get(name), icon.name if (icon := found.get(name)) else None, name in chosen)
        for name in names
    ]
    return DraftIcons(cards, stats, suits, in_text)


def _column(column: Column, deck: Deck, words: tuple[str, ...], names: dict[str, str]) -> DraftColumn:
    stat = deck.stat.get(column.key) if column.role == "stat" else None
    return DraftColumn(
        id=column.id,
        key=column.key,
        header=column.header,
        label=stat.label if stat else column.label,
        role=column.role,
        formula=column.stat.formula,
        formula_shown=column.stat.formula and with_names(column.stat.formula, names),
        formula_name=names.get(column.key, column.key),
        decimals=column.stat.decimals,
        stat=stat,
        settings=column.stat,
        words=words,
    )


def _rows(compiled: DraftReading, faces: Sequence[str]) -> list[DraftRow]:
    draft, stats = compiled.draft, compiled.deck.stat
    computed = {
        column.id: stats[column.key]
        for column in draft.with_role("stat")
        if column.computed and column.key in stats
    }
    # Only what a row depends on, so that other changes leave the rows as they were remembered.
    outline = Draft(draft.columns, (), Settings(table=draft.settings.table), last_import=LastImport())
    cards = compiled.by_row(compiled.deck.cards)
    powers: list[tuple[Power, ...]] = [()] * len(cards)
    if draft.with_role("kind"):
        powers = [() if card else powers_in(draft, row) for row, card in zip(draft.rows, cards, strict=True)]
    rows = remembered_each(_row, draft.rows, cards, powers, given=(outline, computed))
    return remembered_each(_with_face, rows, compiled.by_row(faces))


def _row(
    outline: Draft, computed: dict[str, Stat], row: Row, card: Card | None, powers: tuple[Power, ...]
) -> DraftRow:
    """`powers` are those of a row that makes no card."""
    figures = {column: card.figure(stat) for column, stat in computed.items()} if card else {}
    return DraftRow(
        id=row.id,
        cells=shown_cells(outline, row, card) | figures,
        photo=row.photo,
        drawing=row.drawing,
        name=card.name if card else outline.text(row, "name"),
        card=card.id if card else None,
        top=bool(card and card.top),
        does=card.battle.explain() if card and card.battle else verbatim(""),
        powers=card.battle.powers if card and card.battle else powers,
        face=None,
    )


def _with_face(row: DraftRow, face: str | None) -> DraftRow:
    return structs.replace(row, face=face)
