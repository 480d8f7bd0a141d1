// The open side as the server draws it, and the chosen element cut out of that for dragging.

import { Refusal } from "../../api.js";

/**
 * @import {Designer, LayoutElement} from "./designer.js"
 * @typedef {{key: string, context: string, elements: LayoutElement[], image: HTMLImageElement}} Rendering
 * @typedef {{key: string, from: LayoutElement, element: string, rest: string}} Cutout Two pictures' addresses.
 */

const RETRY_MS = 4000;
const FAINTEST_CHANGE = 14;
const FULL_CHANGE = 40;

/** @type {Rendering | null} */
let shown = null;
/** @type {Cutout | null} */
let cutout = null;
/** @type {{key: string, message: string} | null} */
let failure = null;
const fetching = { card: false, cutout: false };

/**
 * The latest that has come. It asks for a newer one if that is behind, one at a time.
 * @param {Designer} designer
 */
export function rendering(designer) {
  const context = contextOf(designer);
  const key = context + sortedJson(designer.elements);
  const fresh = shown?.key === key;
  if (!designer.studio.dragging) {
    if (!fresh && !fetching.card && failure?.key !== key) fetchCard(designer, key, context);
    if (fresh && designer.element && !designer.element.locked) fetchCutout(designer);
  }
  return { src: shown?.image.src, fresh, failure: failure?.key === key ? failure.message : "" };
}

/**
 * What stands in while the chosen element is elsewhere than the rendering has it.
 * @param {Designer} designer
 * @returns {{from: LayoutElement, element: string, rest: string, exact: boolean} | null}
 */
export function standIn(designer) {
  const from = shown?.elements[designer.selected];
  if (!shown || !from || !designer.element) return null;
  if (!designer.dragged && sortedJson(from) === sortedJson(designer.element)) return null;
  const key = cutoutKey(contextOf(designer), designer.elements, designer.selected);
  if (cutout?.key === key) return { ...cutout, exact: true };
  if (cutoutKey(shown.context, shown.elements, designer.selected) !== key) return null;
  return { from, element: shown.image.src, rest: shown.image.src, exact: false };
}

/**
 * Whether the rendering is dark at a point, given in fractions of it.
 * @param {number} across
 * @param {number} down
 */
export function isDarkAt(across, down) {
  if (!shown) return false;
  const { width, height } = shown.image;
  const [red, green, blue] = painted(shown.image).getImageData(across * width, down * height, 1, 1).data;
  return 0.3 * red + 0.6 * green + 0.1 * blue < 118;
}

/**
 * All that the picture depends on but the elements. Saving an edit does not change it.
 * @param {Designer} designer
 */
function contextOf({ studio, row, side, layout, viewKey }) {
  return sortedJson([side, layout.colour, { ...row, face: null }, studio.draft.logo]) + viewKey;
}

/**
 * The same wherever the element is put.
 * @param {string} context
 * @param {LayoutElement[]} elements
 * @param {number} at
 */
function cutoutKey(context, elements, at) {
  return context + sortedJson(elements.with(at, { ...elements[at], box: "card", rotate: 0 })) + at;
}

/**
 * @param {Designer} designer
 * @param {string} key
 * @param {string} context
 */
async function fetchCard(designer, key, context) {
  const { elements, studio } = designer;
  fetching.card = true;
  try {
    const image = await fetchImage(designer);
    if (shown) URL.revokeObjectURL(shown.image.src);
    shown = { key, context, elements, image };
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof TypeError)) throw error;
    failure = { key, message: error.message };
    setTimeout(() => {
      failure = null;
      studio.redraw();
    }, RETRY_MS);
  } finally {
    fetching.card = false;
  }
  studio.redraw();
}

/** @param {Designer} designer */
async function fetchCutout(designer) {
  const { selected, element: from, studio } = designer;
  if (!shown || !from || fetching.cutout) return;
  const { image, context, elements } = shown;
  const key = cutoutKey(context, elements, selected);
  if (cutout?.key === key && sortedJson(cutout.from) === sortedJson(from)) return;
  fetching.cutout = true;
  // Without it, a drag shows a plain crop of the card.
  const rest =
    cutout?.key === key ? await loaded(cutout.rest) : await fetchImage(designer, selected).catch(() => null);
  // The new rendering is painted first, since cutting out holds up the page.
  await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
  fetching.cutout = false;
  if (!rest) return;
  if (cutout && cutout.rest !== rest.src) URL.revokeObjectURL(cutout.rest);
  cutout = { key, from, element: difference(image, rest), rest: rest.src };
  studio.redraw();
}

/**
 * @param {Designer} designer
 * @param {number} [without]
 */
async function fetchImage({ studio, row, asked }, without) {
  const answer = await studio.request("POST", "/draft/design/preview", { ...asked, row: row.id, without });
  return loaded(URL.createObjectURL(await answer.blob()));
}

/** @param {string} src */
async function loaded(src) {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image;
}

/**
 * The first picture, clear wherever the second is the same.
 * @param {HTMLImageElement} whole
 * @param {HTMLImageElement} rest
 */
function difference(whole, rest) {
  const canvas = painted(whole);
  const [pixels, { data: under }] = [canvas, painted(rest)].map((each) =>
    each.getImageData(0, 0, whole.width, whole.height),
  );
  const { data } = pixels;
  for (let at = 0; at < data.length; at += 4) {
    const change =
      Math.abs(data[at] - under[at]) +
      Math.abs(data[at + 1] - under[at + 1]) +
      Math.abs(data[at + 2] - under[at + 2]);
    if (change <= FAINTEST_CHANGE) data.fill(0, at, at + 4);
    else data[at + 3] = (255 * (change - FAINTEST_CHANGE)) / (FULL_CHANGE - FAINTEST_CHANGE);
  }
  canvas.putImageData(pixels, 0, 0);
  return canvas.canvas.toDataURL();
}

/** @param {HTMLImageElement} image */
function painted(image) {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: image.width,
    height: image.height,
  });
  const context = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  context.drawImage(image, 0, 0);
  return context;
}

/**
 * The server sends keys in an order of its own.
 * @param {unknown} data
 */
export function sortedJson(data) {
  return JSON.stringify(data, (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}
