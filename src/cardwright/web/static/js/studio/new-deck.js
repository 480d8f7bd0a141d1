// Starting a deck, and going to its studio.

import { api } from "../api.js";
import { h } from "../dom.js";
import { answerTo, attempt, openDialog } from "../feedback.js";
import { keepDeck, remember } from "../memory.js";
import { asForm, placing, sendPhotos, showFailures, sorted, waitFor } from "./files.js";
import { askLayout } from "./layout.js";

/** @typedef {{id: string, token: string, title: string, notes: string[], sheets: string[]}} Started */

/** @param {File[]} files A table or a zip, photos, or a table with its photos. */
export function fromFiles(files) {
  const { table, photos } = sorted(files);
  const make = () => (table ? fromTable(table) : start({ photos: photos.map(({ name }) => name) }));
  return begin(
    table ? "stats" : "cards",
    async () => withPhotos(await make(), photos, Boolean(table)),
    table?.name,
  );
}

/**
 * A new deck from a file that was misread.
 * @param {import("./studio.js").Studio} misread
 * @param {File[]} files
 */
export function fromFilesAgain(misread, files) {
  const { table, photos } = sorted(files);
  if (!table) return showFailures("That did not make a deck", ["Choose the spreadsheet with its photos."]);
  const body = asForm(table);
  const sheet = /** @type {{table?: {sheet?: string}}} */ (misread.draft.settings).table?.sheet;
  if (sheet) body.set("sheet", sheet);
  const make = async () => {
    const layout = await askLayout(await read(table, "corner", body), !misread.draft.undo);
    if (!layout) return null;
    body.set("cards_in", layout.cards_in);
    body.set("header_row", String(layout.header_row));
    const deck = await withPhotos(await read(table, "file", body), photos, true);
    if (layout.replace) await misread.ask("DELETE", "").then(() => keepDeck(misread.id, null));
    return deck;
  };
  return begin("stats", make, table.name);
}

/** @param {{blank: "stats" | "battle"} | {example: string}} body */
export function fromNothing(body) {
  return begin("cards", () => start(body));
}

/** @param {object} body */
function start(body) {
  return waitFor("Making your cards", () => api("POST", "/api/decks/start", { body }));
}

/**
 * @param {File} table
 * @param {"file" | "corner"} route
 * @param {FormData} body
 */
function read(table, route, body) {
  return waitFor(`Reading ${table.name}`, () => api("POST", `/api/decks/start/${route}`, { body }));
}

/**
 * @param {File} table
 * @returns {Promise<Started>}
 */
async function fromTable(table) {
  const body = asForm(table);
  const guess = await read(table, "file", body);
  const sheet = guess.sheets.length > 1 && (await whichSheet(guess.sheets));
  if (!sheet || sheet === guess.sheets[0]) return guess;
  await api("DELETE", `/api/decks/${guess.id}`, { token: guess.token });
  body.set("sheet", sheet);
  return read(table, "file", body);
}

/**
 * @param {string[]} sheets The likeliest first.
 * @returns {Promise<string>} Empty if the question is waved away.
 */
function whichSheet(sheets) {
  const buttons = sheets.map((value, at) =>
    h("button.button", { value, is: { gold: at === 0 }, autofocus: at === 0 }, value),
  );
  const dialog = openDialog(
    "Which sheet has the cards?",
    h("form.stack.tight", { method: "dialog" }, buttons),
  );
  return answerTo(dialog);
}

/**
 * @param {string} tab The one to open.
 * @param {() => Promise<Started | null>} make Null if the person thinks better of it.
 * @param {string} source What to call it in a refusal.
 */
function begin(tab, make, source = "That") {
  return attempt(
    async () => {
      const started = await make();
      if (!started) return;
      const { id, token, title, notes } = started;
      keepDeck(id, { token, title });
      remember("studio-notes", { id, notes });
      // The key goes along in case this browser stores nothing.
      location.assign(`/studio/${id}#${tab}&key=${token}`);
    },
    (reason) => showFailures(`${source} did not make a deck`, [reason]),
  );
}

/**
 * @param {Started} deck
 * @param {File[]} photos
 * @param {boolean} byName
 */
async function withPhotos(deck, photos, byName) {
  keepDeck(deck.id, { token: deck.token, title: deck.title });
  if (photos.length > 0) deck.notes.push(...(await addPhotos(deck, photos, byName)));
  return deck;
}

/**
 * @param {Started} deck
 * @param {File[]} photos
 * @param {boolean} byName Otherwise the deck has a row for each, in their order.
 * @returns {Promise<string[]>} Why any could not be added.
 */
async function addPhotos({ id, token }, photos, byName) {
  const path = /** @type {const} */ (`/api/decks/${id}/draft`);
  const { hashes, failures } = await sendPhotos(photos, (body) =>
    api("POST", `${path}/pictures`, { token, body }),
  );
  /** @type {import("./shapes.js").Draft} */
  const { revision, rows } = await api("GET", path, { token });
  const inOrder = hashes.flatMap((hash, at) =>
    hash && !byName ? { type: "set-picture", row: rows[at].id, photo: { hash } } : [],
  );
  await api("PATCH", path, {
    token,
    body: { revision, edits: byName ? [placing(photos, hashes)] : inOrder },
  });
  return failures;
}
