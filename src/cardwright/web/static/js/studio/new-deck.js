// Starting a deck, and going to its studio.

import { api, Refusal } from "../api.js";
import { h } from "../dom.js";
import { answerTo, attempt, openDialog } from "../feedback.js";
import { LOCALE, listing, tr, trn } from "../i18n.js";
import { keepDeck, ownDecks, remember } from "../memory.js";
import { fieldFor, settleDoubts } from "./doubts.js";
import { asForm, placing, sendPhotos, showFailures, sorted, waitFor } from "./files.js";
import { askTableShape } from "./table-shape.js";

/**
 * @import {Beginning, StartedDeck} from "../schema.js"
 * @import {Choices} from "./doubts.js"
 */

/** A file to the server, but not to the person who typed or pasted it. */
class TypedCells extends File {}

/** One deck at a time: the studio may be slow to open, and another press would make a second. */
let starting = false;
addEventListener("pageshow", () => (starting = false));

/** @param {File[]} files A table, a zip or a deck's folder; photos; or a table with its photos. */
export function fromFiles(files) {
  const { table, photos } = sorted(files);
  if (!table) return begin("cards", () => fromPhotos(photos));
  return begin("stats", async () => withPhotos(await fromTable(table, {}), photos), table.name);
}

/** @param {File[]} files A table of characters, their drawings, or both. */
export function battleFromFiles(files) {
  const { table, photos } = sorted(files);
  const make = () =>
    table ? fromTable(table, { battle: "true" }) : start({ blank: "battle", title: newTitle("battle") });
  return begin("cards", async () => withPhotos(await make(), photos, true), table?.name);
}

/**
 * @param {string} cells Copied from a table.
 * @param {"stats" | "battle"} kind
 */
export function fromCells(cells, kind = "stats") {
  // A table that has no title of its own is called after its file.
  const table = new TypedCells([cells], `${newTitle(kind)}.txt`, { type: "text/plain" });
  if (kind === "battle") return begin("cards", () => fromTable(table, { battle: "true" }));
  return begin("stats", () => fromTable(table, {}));
}

/**
 * A new deck from a file that was misread.
 * @param {import("./studio.js").Studio} misread
 * @param {File[]} files
 */
export function fromFilesAgain(misread, files) {
  const { table, photos } = sorted(files);
  if (!table)
    return showFailures(tr("That did not make a deck"), [tr("Choose the spreadsheet with its photos.")]);
  const {
    sheet = "",
    encoding = "",
    separator = "",
  } = /** @type {{table?: Choices}} */ (misread.draft.settings).table ?? {};
  const choices = { sheet, encoding, separator };
  const make = async () => {
    const corner = await whileReading(table, () =>
      api("POST", "/api/decks/start/corner", { body: formFor(table, choices) }),
    );
    const shape = await askTableShape(corner, !misread.draft.undo);
    if (!shape) return null;
    const chosen = { ...choices, cards_in: shape.cards_in, header_row: String(shape.header_row) };
    const deck = await withPhotos(await fromTable(table, chosen), photos);
    if (deck && shape.replace) await discard(misread);
    return deck;
  };
  return begin("stats", make, table.name);
}

/** @param {"stats" | "battle"} blank */
export function fromBlank(blank) {
  return begin("cards", () => start({ blank, title: newTitle(blank) }));
}

/** @param {string} example */
export function fromExample(example) {
  return begin("cards", () => start({ example }));
}

/**
 * One that none of this browser's decks has, so that they can be told apart.
 * @param {"stats" | "battle"} kind
 */
function newTitle(kind = "stats") {
  const date = new Intl.DateTimeFormat(LOCALE, { day: "numeric", month: "long" }).format();
  const plain = kind === "battle" ? tr("Battle of {date}", { date }) : tr("Deck of {date}", { date });
  const taken = new Set(ownDecks().map(({ title }) => title));
  let title = plain;
  for (let number = 2; taken.has(title); number++) title = `${plain} (${number})`;
  return title;
}

/** @param {Beginning} body */
async function start(body) {
  return kept(await waitFor(tr("Making your cards"), () => api("POST", "/api/decks/start", { body })));
}

/**
 * Remembers its key at once, so that a reload does not lose the deck.
 * @param {StartedDeck} deck
 */
export function kept(deck) {
  keepDeck(deck.id, { token: deck.token, title: deck.title });
  return deck;
}

/**
 * If the server cannot be reached, the deck stays in this browser's list, to be deleted from there.
 * @param {{id: string, token: string}} deck
 */
function discard({ id, token }) {
  return attempt(
    () => api("DELETE", `/api/decks/${id}`, { token }).then(() => keepDeck(id, null)),
    () => {},
  );
}

/**
 * @param {File} table
 * @param {Choices} choices
 */
function formFor(table, choices) {
  const form = asForm(table);
  for (const [field, value] of Object.entries(choices)) if (value) form.set(field, value);
  return form;
}

/**
 * @template Result
 * @param {File} table
 * @param {() => Promise<Result>} work
 */
function whileReading(table, work) {
  const title =
    table instanceof TypedCells ? tr("Making your cards") : tr("Reading {file}", { file: table.name });
  return waitFor(title, work);
}

/**
 * @param {File} table
 * @param {Choices} choices
 * @returns {Promise<StartedDeck | null>} Null if it could not be read, and the person has been told why.
 */
async function fromTable(table, choices) {
  /** @type {StartedDeck | null} */
  let latest = null;
  const read = async (/** @type {Choices} */ chosen) => {
    const deck = kept(await api("POST", "/api/decks/start/file", { body: formFor(table, chosen) }));
    if (latest) await discard(latest);
    latest = deck;
    return deck;
  };
  let deck;
  try {
    deck = await whileReading(table, () => read(choices));
  } catch (error) {
    if (!(error instanceof Refusal && error.problems.some(fieldFor))) throw error;
    return settleDoubts(table.name, { deck: null, problems: error.problems, choices }, read);
  }
  const sheet = deck.sheets.length > 1 && !choices.sheet && (await whichSheet(deck.sheets));
  const chosen = sheet && sheet !== deck.sheets[0] ? { ...choices, sheet } : choices;
  if (chosen !== choices) deck = await whileReading(table, () => read(chosen));
  if (deck.doubts.some((doubt) => fieldFor(doubt) !== "sheet"))
    deck = await settleDoubts(table.name, { deck, problems: deck.doubts, choices: chosen }, read);
  // The studio need not repeat what has been asked here.
  const asked = new Set(deck?.doubts.map(({ message }) => message));
  return deck && { ...deck, notes: deck.notes.filter((note) => !asked.has(note)) };
}

/**
 * @param {string[]} sheets The likeliest first.
 * @returns {Promise<string>} Empty if the question is dismissed.
 */
function whichSheet(sheets) {
  const buttons = sheets.map((value, at) =>
    h("button.button", { value, is: { gold: at === 0 }, autofocus: at === 0 }, value),
  );
  const all = h("button.button", { value: "*" }, tr("All the sheets, as one deck"));
  return answerTo(
    openDialog(tr("Which sheet has the cards?"), h("form.stack.tight", { method: "dialog" }, buttons, all)),
  );
}

/**
 * @param {string} tab The one to open.
 * @param {() => Promise<StartedDeck | null>} make Null if the person cancels.
 * @param {string} [file] What to call it in a refusal.
 * @returns {Promise<boolean>} Whether a deck was made.
 */
async function begin(tab, make, file) {
  if (starting) return false;
  starting = true;
  const heading = file ? tr("{file} did not make a deck", { file }) : tr("That did not make a deck");
  /** @type {StartedDeck | null} */
  let deck = null;
  try {
    deck = await make();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showFailures(heading, error.message.split("\n"));
  } finally {
    starting = deck !== null;
  }
  if (deck) openStudio(deck, tab);
  return deck !== null;
}

/**
 * @param {StartedDeck} deck
 * @param {string} tab
 */
export function openStudio(deck, tab) {
  remember("studio-notes", { id: deck.id, notes: deck.notes });
  // The key goes along in case this browser stores nothing.
  location.assign(`/studio/${deck.id}#${tab}&key=${deck.token}`);
}

/**
 * A card for each photo that the server can use.
 * @param {File[]} photos
 */
async function fromPhotos(photos) {
  const deck = await start({ photos: photos.map(({ name }) => name), title: newTitle() });
  const { stored, failures } = await store(deck, photos);
  if (photos.length > 0 && !stored.some(Boolean)) {
    await discard(deck);
    throw new Refusal(failures.join("\n"));
  }
  await edit(deck, (rows) =>
    stored.map((photo, at) =>
      photo ? { type: "set-picture", row: rows[at].id, photo } : { type: "remove-card", row: rows[at].id },
    ),
  );
  return { ...deck, notes: [...deck.notes, ...failures] };
}

/**
 * Gives each photo to the card that it is named after.
 * @param {StartedDeck | null} deck
 * @param {File[]} photos
 */
async function withPhotos(deck, photos, cutOut = false) {
  if (!deck || photos.length === 0) return deck;
  const { stored, failures } = await store(deck, photos, cutOut);
  const placed = placing(photos, stored);
  const ids = new Set((await edit(deck, () => [placed])).map(({ id }) => id));
  const strays = placed.photos.filter(({ row }) => ids.has(row)).map(({ name }) => name);
  const note = trn(
    "{files} matches no card’s name, so it has become a new card. Remove that card if you do not want it.",
    "{files} match no card’s name, so they have become new cards. Remove those that you do not want.",
    strays.length,
    { files: listing(strays) },
  );
  return { ...deck, notes: [...deck.notes, ...failures, ...(strays.length > 0 ? [note] : [])] };
}

/**
 * @param {StartedDeck} deck
 * @param {File[]} photos
 */
function store({ id, token }, photos, cutOut = false) {
  return sendPhotos(photos, (path, body) => api("POST", `/api/decks/${id}${path}`, { token, body }), cutOut);
}

/**
 * @param {StartedDeck} deck
 * @param {(rows: {id: string}[]) => import("../schema.js").EditBatch["edits"]} editsFor
 * @returns {Promise<{id: string}[]>} The rows afterwards.
 */
async function edit({ id, token }, editsFor) {
  const draft = await api("GET", `/api/decks/${id}/draft`, { token });
  if (!draft) return [];
  const body = { revision: draft.revision, edits: editsFor(draft.rows) };
  const saved = await api("PATCH", `/api/decks/${id}/draft`, { token, body });
  return "rows" in saved ? saved.rows : [];
}
