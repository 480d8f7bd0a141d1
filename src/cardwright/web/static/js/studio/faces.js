// Pictures of the draft's cards, fetched as they are wanted. A card keeps its last one until the next comes.

import { isFinal, Refusal } from "../api.js";
import { h } from "../dom.js";
import { tr } from "../i18n.js";

/**
 * @import {Edit} from "./studio.js"
 * @import {DraftRow} from "../schema.js"
 * @import {Studio} from "./studio.js"
 * @typedef {{row: string | null, width: 280 | 560, edits: Edit[], revision: number}} Asked
 */

const SMALL = 280;
const LARGE = 560;
const MOST_KEPT = 600;
const RETRY_MS = 4000;

/** @type {Map<string, string>} Addresses, by what the picture shows. Empty for one that was refused. */
const pictures = new Map();
/** @type {Map<string, string>} Addresses, by where on the page they were last shown. */
const lastShown = new Map();

/** Requests of one width, a few at a time, so that thumbnails never hold up the live preview. */
class RequestQueue {
  /** @type {Map<string, Asked>} */
  wanted = new Map();
  /** @type {Set<string>} */
  #fetching = new Set();

  /** @param {number} atOnce */
  constructor(atOnce) {
    this.atOnce = atOnce;
  }

  /** @param {Studio} studio */
  fetchNext(studio) {
    for (const [key, asked] of this.wanted) {
      if (this.#fetching.size >= this.atOnce) return;
      if (this.#fetching.has(key) || pictures.has(key)) continue;
      this.#fetching.add(key);
      fetchPicture(studio, key, asked).finally(() => {
        this.#fetching.delete(key);
        studio.redraw();
      });
    }
  }
}

const queues = { [LARGE]: new RequestQueue(2), [SMALL]: new RequestQueue(2) };

/**
 * @param {Studio} studio
 * @param {string} key
 * @param {Asked} asked
 */
async function fetchPicture(studio, key, asked) {
  try {
    const address = URL.createObjectURL(await (await studio.request("POST", "/draft/preview", asked)).blob());
    pictures.set(key, address);
    // While typing outruns the server, each answer is shown although it is already behind.
    if (asked.width === LARGE && asked.edits.length > 0) lastShown.set(`${asked.row} ${LARGE} `, address);
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof TypeError)) throw error;
    pictures.set(key, "");
    if (!isFinal(error)) setTimeout(() => pictures.delete(key) && studio.redraw(), RETRY_MS);
  }
  for (const [old, address] of [...pictures].slice(0, -MOST_KEPT)) {
    pictures.delete(old);
    if (![...lastShown.values()].includes(address)) URL.revokeObjectURL(address);
  }
}

/**
 * Describes the page, and asks for the pictures that it wants. The server draws while the page is changed.
 * @template Page
 * @param {Studio} studio
 * @param {() => Page} describe
 */
export function withFaces(studio, describe) {
  for (const queue of Object.values(queues)) queue.wanted.clear();
  const page = describe();
  for (const queue of Object.values(queues)) queue.fetchNext(studio);
  return page;
}

/**
 * @param {Studio} studio
 * @param {DraftRow | null} row Null is the back.
 * @param {{large?: boolean, live?: boolean, trying?: Edit | Edit[], later?: boolean}} how
 *   A live one shows what is not saved yet. `trying` is never saved. With `later`, no picture is asked for yet.
 */
export function cardFace(studio, row, { large = false, live = large, trying, later = false } = {}) {
  const { revision, back } = studio.draft;
  const width = large ? LARGE : SMALL;
  const edits = [...(live ? studio.unsaved : []), ...[trying ?? []].flat()];
  const stamp = row ? row.face : back;
  const key = JSON.stringify([stamp ?? row?.id, width, edits]);
  const place = `${row?.id ?? null} ${width} ${trying ? JSON.stringify(trying) : ""}`;
  const drawable = stamp !== null || (large && edits.length > 0);
  if (drawable && !later) queues[width].wanted.set(key, { row: row?.id ?? null, width, edits, revision });
  const fresh = pictures.get(key);
  if (fresh) lastShown.set(place, fresh);
  const src = drawable && (lastShown.get(place) ?? lastShown.get(`${row?.id} ${SMALL} `));
  const name = row ? row.name || tr("No name") : tr("The back");
  return h(
    "div.card",
    { "data-row": row?.id, "data-fresh": Boolean(fresh), is: { undrawn: !src } },
    src ? h("img", { src, alt: name, draggable: "false" }) : h("span.card-name", { dir: "auto" }, name),
  );
}
