// What this browser remembers in place of an account: its tokens, a name and a few preferences.

/**
 * @typedef {object} TableKeys
 * @property {string | null} table The table's own token.
 * @property {string[]} seats The tokens of this device's seats.
 * @property {string[]} [standIns] Those of them that a bot was playing for, when last seen.
 * @property {string | null} [arriving] One that came by a link, until the server has heard of that.
 * @property {string} title
 * @property {boolean} over
 * @property {boolean} [dismissed] From the home page, until it is next opened.
 * @property {number} seen
 *
 * @typedef {{token: string, title: string}} DeckKey
 */

const PREFIX = "cardwright.";
const TABLE_LIFE_MS = 90 * 24 * 60 * 60 * 1000;
/**
 * Stands in where storage is forbidden or full, so that a visitor can play until the page closes.
 * @type {Map<string, unknown>}
 */
const unsaved = new Map();

/**
 * @template T
 * @param {string} name
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(name, otherwise) {
  if (unsaved.has(name)) return /** @type {T} */ (unsaved.get(name)) ?? otherwise;
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} name
 * @param {unknown} value Null forgets it.
 */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}

/**
 * @param {string} id
 * @returns {TableKeys}
 */
export function tableKeys(id) {
  return recall(`table.${id}`, { table: null, seats: [], title: "", over: false, seen: 0 });
}

/**
 * @param {string} id
 * @param {Partial<TableKeys> | null} changes Null forgets the table.
 */
export function keepTable(id, changes) {
  remember(`table.${id}`, changes && { ...tableKeys(id), ...changes, seen: Date.now() });
}

/** A random name for this browser, by which it knows that a seat has moved to another. */
export function deviceName() {
  const name = recall("device", crypto.getRandomValues(new Uint32Array(2)).join("-"));
  remember("device", name);
  return name;
}

/** The tables at which this browser has a part, the latest first. */
export function ownTables() {
  const tables = idsOf("table").map((id) => ({ id, ...tableKeys(id) }));
  const old = tables.filter(({ seen }) => Date.now() - seen > TABLE_LIFE_MS);
  for (const { id } of old) keepTable(id, null);
  return tables.filter((table) => !old.includes(table)).sort((a, b) => b.seen - a.seen);
}

/** @param {string} id */
export function deckKey(id) {
  return recall(`deck.${id}`, /** @type {DeckKey | null} */ (null));
}

/**
 * @param {string} id
 * @param {DeckKey | null} key Null forgets the deck.
 */
export function keepDeck(id, key) {
  remember(`deck.${id}`, key);
}

/** The decks that this browser may change. */
export function ownDecks() {
  return idsOf("deck").map((id) => ({ id, ...deckKey(id) }));
}

/** @param {string} kind */
export function idsOf(kind) {
  const start = `${PREFIX}${kind}.`;
  try {
    return Object.keys(localStorage).flatMap((name) =>
      name.startsWith(start) ? [name.slice(start.length)] : [],
    );
  } catch {
    return [];
  }
}
