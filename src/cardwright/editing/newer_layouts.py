"""The layouts of a newer deck folder, as one difference that replaces a draft's."""

from cardwright.deck.layout import Layout
from cardwright.editing.deck_edits import SetDeck
from cardwright.editing.draft import Draft
from cardwright.editing.edits import AnyEdit
from cardwright.editing.layout_edits import SetLayouts
from cardwright.editing.merge import Difference
from cardwright.editing.pairs import Pairs


def layout_difference(draft: Draft, newer: Draft, pairs: Pairs) -> Difference | None:
    """It always has a caution, since a layout may put a private column on the cards."""
    if not newer.layouts or newer.design_fingerprint() == draft.imported.design:
        return None
    names = _our_names(draft, newer, pairs)
    layouts = tuple(each.with_columns(lambda name: names.get(name, name)) for each in newer.layouts)
    has_files = set(newer.files.values()) <= set(draft.files.values())
    if has_files and _by_content(layouts, newer) == _by_content(draft.layouts, draft):
        return None
    edits: list[AnyEdit] = [SetLayouts(layouts, dict(newer.files))]
    # A layout is measured in millimetres, and so fits one size.
    if (size := newer.settings.look.size) != draft.settings.look.size:
        edits.insert(0, SetDeck({"look": {"size": size or None}}))
    return Difference("layouts", ", ".join(each.name for each in layouts), "", edits, caution="design")


def _our_names(draft: Draft, newer: Draft, pairs: Pairs) -> dict[str, str]:
    """What the draft will call each of the newer deck's columns. Empty for one that it will not have."""
    ours, theirs = draft.column_names(), newer.column_names()
    stats = {column.key: ours[column.id] for column in draft.with_role("stat")}
    names = {}
    for column in newer.columns:
        if column.computed:
            names[theirs[column.id]] = stats.get(column.key, "")
        elif column.id in pairs.columns:
            names[theirs[column.id]] = ours.get(pairs.columns[column.id], "")
        else:
            names[theirs[column.id]] = column.header
    return names


def _by_content(layouts: tuple[Layout, ...], draft: Draft) -> list[Layout]:
    """With hashes for paths, which an export may change."""
    return [each.with_files(lambda path: draft.files.get(path, path)) for each in layouts]
