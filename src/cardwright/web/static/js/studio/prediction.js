// What the draft will look like once the server has made some edits, so that the page need not wait for it.
// The server's answer replaces this. What only the server can work out, such as a formula, stays as it was.

import { tr } from "../i18n.js";

/**
 * @import {DraftColumn, DraftRow, DraftView, SetCells, SetColumn} from "../schema.js"
 * @import {Edit} from "./studio.js"
 */

/**
 * @param {DraftView} saved
 * @param {Edit[]} edits
 */
export function predicted(saved, edits) {
  if (edits.length === 0) return saved;
  const draft = { ...saved, rows: [...saved.rows], columns: [...saved.columns] };
  for (const edit of edits) apply(draft, edit);
  if (draft.rows.length === 0) return saved;
  draft.cards += draft.rows.length - saved.rows.length;
  return draft;
}

/**
 * @param {string} id
 * @returns {DraftRow}
 */
export function emptyRow(id) {
  return {
    id,
    cells: {},
    name: "",
    photo: null,
    drawing: null,
    card: null,
    top: false,
    does: "",
    powers: [],
    face: null,
  };
}

/**
 * @param {DraftView} draft Its lists are its own. What is in them is shared with the saved draft.
 * @param {Edit} edit
 */
function apply(draft, edit) {
  const { rows, columns } = draft;
  switch (edit.type) {
    case "set-cells":
      return setCells(draft, edit);
    case "set-powers":
      return change(rows, edit.row, () => ({ powers: /** @type {DraftRow["powers"]} */ (edit.powers) }));
    case "add-card": {
      if (rows.some(({ id }) => id === edit.row)) return;
      const model = rows.find(({ id }) => id === edit.like);
      insert(
        rows,
        model ? { ...model, id: edit.row, top: false, face: null } : emptyRow(edit.row),
        edit.before,
      );
      if (!model && columns.some(({ role }) => role === "name"))
        setCells(draft, { row: edit.row, fields: { name: tr("Card {number}", { number: rows.length }) } });
      return;
    }
    case "remove-card":
      return take(rows, edit.row);
    case "move-card":
      return insert(rows, take(rows, edit.row), edit.before);
    case "set-top-card":
      return rows.forEach((row, at) => {
        if (row.top !== (row.id === edit.row)) rows[at] = { ...row, top: !row.top };
      });
    case "set-picture":
      return change(rows, edit.row, () => ({ photo: edit.photo ?? null, drawing: edit.drawing ?? null }));
    case "set-icon":
      draft.icons = { ...draft.icons, cards: withIcons(draft.icons.cards, { [edit.row]: edit.icon }) };
      return;
    case "set-text-icon":
      return setTextIcon(draft, edit);
    case "add-column":
      return addColumn(draft, edit.column, edit.header, edit.role ?? "stat");
    case "set-column":
      setStatIcon(draft, edit);
      if (edit.stat?.label) renameInFormulas(columns, edit.column, edit.stat.label);
      return change(columns, edit.column, (column) => columnChanges(column, edit));
    case "remove-column":
      return take(columns, edit.column);
    case "move-column":
      return insert(columns, take(columns, edit.column), edit.before);
    case "rename-suit":
      draft.suits = draft.suits.map((suit) =>
        suit.name === edit.suit ? { ...suit, name: edit.name } : suit,
      );
      return;
    case "set-logo":
      draft.logo = edit.hash;
      return;
    case "set-layouts": {
      const files = Object.entries({ ...draft.files, ...edit.files });
      draft.layouts = edit.layouts ?? draft.layouts;
      draft.files = Object.fromEntries(files.flatMap(([path, hash]) => (hash ? [[path, hash]] : [])));
      return;
    }
    case "set-deck":
      return setDeck(draft, edit.changes);
  }
}

/**
 * @param {DraftView} draft
 * @param {Omit<SetCells, "type">} edit
 */
function setCells(draft, { row, cells = {}, fields = {} }) {
  const texts = { ...cells };
  for (const [role, text] of Object.entries(fields)) {
    if (!draft.columns.some((column) => column.role === role))
      addColumn(draft, role, "…", /** @type {DraftColumn["role"]} */ (role));
    const [first, ...others] = draft.columns.filter((column) => column.role === role);
    texts[first.id] = text;
    if (role === "name") for (const { id } of others) texts[id] = "";
  }
  if (fields.kind) change(draft.rows, row, () => ({ powers: [] }));
  const named = draft.columns.filter(({ role }) => role === "name");
  change(draft.rows, row, (old) => {
    const all = { ...old.cells, ...texts };
    const name = named.flatMap(({ id }) => all[id] || []).join(" ");
    return { cells: all, name: named.some(({ id }) => id in texts) ? name : old.name };
  });
}

/**
 * @param {DraftView} draft
 * @param {string} id
 * @param {string} header
 * @param {DraftColumn["role"]} role
 */
function addColumn({ columns }, id, header, role) {
  if (columns.some((column) => column.id === id)) return;
  const after = role === "stat" ? columns.findLastIndex((column) => column.role === "stat") : -1;
  const settings = /** @type {DraftColumn["settings"]} */ ({});
  const unread = { formula: null, formula_shown: null, decimals: null, stat: null, settings, words: [] };
  const column = { ...unread, id, key: id, header, label: header, formula_name: header, role };
  columns.splice(after < 0 ? columns.length : after + 1, 0, column);
}

/**
 * @param {DraftColumn} column
 * @param {SetColumn} edit
 * @returns {Partial<DraftColumn>}
 */
function columnChanges(column, { role, shown, stat: changes = {} }) {
  const chosen = Object.fromEntries(
    Object.entries({ ...changes, shown }).filter(([, value]) => value != null),
  );
  const stat = (role ?? column.role) === "stat" ? column.stat : null;
  return {
    role: role ?? column.role,
    label: changes.label ?? column.label,
    formula_shown: changes.formula ?? column.formula_shown,
    decimals: "decimals" in changes ? changes.decimals : column.decimals,
    settings: { ...column.settings, ...changes },
    stat: stat && { ...stat, ...chosen, invented: "invented" in changes ? changes.invented : stat.invented },
  };
}

/**
 * A formula that is edited next reaches the server after the new name, so it must use that name.
 * @param {DraftColumn[]} columns
 * @param {string} id
 * @param {string} name
 */
function renameInFormulas(columns, id, name) {
  const old = columns.find((column) => column.id === id)?.formula_name;
  // The longest first, so that "Speed" is not found in "Top speed".
  const names = columns.map((column) => column.formula_name).sort((a, b) => b.length - a.length);
  const either = names.map((each) => each.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|");
  const words = new RegExp(`(?:${either})(?![\\p{L}\\p{N}_])|[\\p{L}\\p{N}_]+`, "gu");
  columns.forEach((column, place) => {
    columns[place] = {
      ...column,
      formula_name: column.id === id ? name : column.formula_name,
      formula_shown: column.formula_shown?.replace(words, (word) => (word === old ? name : word)) ?? null,
    };
  });
}

/**
 * @param {DraftView} draft
 * @param {Record<string, any>} changes
 */
function setDeck(draft, changes) {
  draft.settings = merged(draft.settings, changes);
  draft.icons = { ...draft.icons, suits: withIcons(draft.icons.suits, changes.look?.suit_icons ?? {}) };
  draft.title = changes.title ?? draft.title;
  draft.sets = draft.sets.map((set) => ({ ...set, name: changes.sets?.[set.key] ?? set.name }));
  const game = draft.games.find(({ id }) => id === changes.game && id !== draft.game);
  if (game) {
    draft.game = game.id;
    draft.rules = Object.fromEntries(game.options.map((option) => [option.key, option.default]));
  }
  const rules = Object.entries(draft.settings.rules?.[draft.game] ?? {}).filter(
    ([, value]) => value !== null,
  );
  draft.rules = { ...draft.rules, ...Object.fromEntries(rules) };
}

/**
 * @param {DraftView} draft
 * @param {{column: string, stat?: Record<string, any>}} edit
 */
function setStatIcon(draft, { column, stat }) {
  const key = draft.columns.find(({ id }) => id === column)?.key;
  if (key) draft.icons = { ...draft.icons, stats: withIcons(draft.icons.stats, { [key]: stat?.icon }) };
}

/**
 * What a name shows once its choice is removed is for the server to say.
 * @param {DraftView} draft
 * @param {{name: string, hash?: string | null, bundled?: string}} edit
 */
function setTextIcon(draft, { name, hash = null, bundled = "" }) {
  if (!hash && !bundled) return;
  const chosen = { name: name.toLowerCase().replace(/[\s_-]+/g, "-"), hash, bundled, chosen: true };
  const text = [...draft.icons.text.filter((each) => each.name !== chosen.name), chosen];
  draft.icons = { ...draft.icons, text: text.sort((a, b) => (a.name < b.name ? -1 : 1)) };
}

/**
 * Only the server knows which icon a name gives, so a choice that is taken back changes nothing here.
 * @param {Record<string, string>} shown
 * @param {Record<string, string | null | undefined>} chosen
 */
function withIcons(shown, chosen) {
  const all = { ...shown };
  for (const [key, name] of Object.entries(chosen)) if (name) all[key] = name === "none" ? "" : name;
  return all;
}

/**
 * Sections are merged key by key, and null takes a key away.
 * @template {Record<string, any>} Settings
 * @param {Settings} old
 * @param {Record<string, any>} changes
 * @returns {Settings}
 */
function merged(old, changes) {
  /** @type {Record<string, any>} */
  const all = { ...old };
  for (const [key, value] of Object.entries(changes)) {
    if (value === null) delete all[key];
    else all[key] = value.constructor === Object ? merged(old[key] ?? {}, value) : value;
  }
  return /** @type {Settings} */ (all);
}

/**
 * @template {{id: string}} Item
 * @param {Item[]} items
 * @param {string} id
 * @param {(item: Item) => Partial<Item>} changes
 */
function change(items, id, changes) {
  const at = items.findIndex((item) => item.id === id);
  if (at >= 0) items[at] = { ...items[at], ...changes(items[at]) };
}

/**
 * @template {{id: string}} Item
 * @param {Item[]} items
 * @param {string} id
 */
function take(items, id) {
  const at = items.findIndex((item) => item.id === id);
  return at < 0 ? undefined : items.splice(at, 1)[0];
}

/**
 * @template {{id: string}} Item
 * @param {Item[]} items
 * @param {Item | undefined} item
 * @param {string | null} [before] It goes last if that is not among them.
 */
function insert(items, item, before) {
  const at = items.findIndex(({ id }) => id === before);
  if (item) items.splice(at < 0 ? items.length : at, 0, item);
}

/**
 * What edits that never reached the server would have done, in the words that it has for those that did.
 * @param {DraftView} draft
 * @param {Edit[]} edits
 */
export function described({ rows, columns }, edits) {
  const [edit] = edits;
  const row = rows.find(({ id }) => "row" in edit && id === edit.row);
  const card = row?.name || tr("a card with no name");
  if (edit.type === "move-card") return tr("Changed the order of the cards.");
  if (edit.type === "add-card") return tr("Added a card.");
  if (edit.type === "remove-card") return tr("Removed {things}.", { things: card });
  if (edit.type !== "set-cells") return "";
  const touched = columns.filter(({ id, role }) => id in (edit.cells ?? {}) || role in (edit.fields ?? {}));
  if (edits.length > 1 || touched.length !== 1) return tr("Changed several cells.");
  return tr("Changed {column} of {card}.", { column: touched[0].label, card });
}
