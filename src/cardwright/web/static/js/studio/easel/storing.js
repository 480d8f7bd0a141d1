// Fetching a card's picture as layers, and storing it again.

import { fetchFile } from "../../api.js";
import { asForm } from "../files.js";
import { Scene, square } from "./scene.js";

/**
 * @import {DraftRow} from "../../schema.js"
 * @import {Studio} from "../studio.js"
 * @typedef {import("../../schema.js").EaselView["square"]} Box
 */

const PLAIN_PAPER = "#ffffff";
/** @type {Record<string, HTMLImageElement> | undefined} */
let stickers;

async function fetchStickers() {
  /** @type {[string, string][]} */
  const drawings = Object.entries(
    JSON.parse(await (await fetchFile("/static/stickers/stickers.json")).text()),
  );
  const images = drawings.map(
    ([name, svg]) =>
      /** @type {const} */ ([
        name,
        Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` }),
      ]),
  );
  await Promise.all(images.map(([, image]) => image.decode()));
  return Object.fromEntries(images);
}

/**
 * @param {Studio} studio
 * @param {string} hash
 */
async function fetchPicture(studio, hash) {
  return createImageBitmap(await (await studio.request("GET", `/draft/pictures/${hash}`)).blob());
}

/**
 * @param {Studio} studio
 * @param {DraftRow} row
 * @param {import("./scene.js").Layers} [unsaved] Work to go on with.
 */
export async function loadScene(studio, { id, photo, drawing }, unsaved) {
  const [easel, image, ink] = await Promise.all([
    studio.ask("POST", "/draft/easel", { row: id }),
    photo && fetchPicture(studio, photo.hash),
    drawing?.ink ? fetchPicture(studio, drawing.ink) : null,
  ]);
  stickers ??= await fetchStickers();
  const [left, top, across, down] = easel.square;
  const area = (/** @type {Box} */ [x, y, width, height]) => ({
    x: (x - left) / across,
    y: (y - top) / down,
    width: width / across,
    height: height / down,
  });
  const layers = {
    photo,
    paper: drawing?.paper ?? PLAIN_PAPER,
    strokes: [],
    stickers: structuredClone(drawing?.stickers ?? []),
  };
  const scene = new Scene(layers, area(easel.window), area(easel.visible));
  Object.assign(scene, { images: new Map(Object.entries(stickers)), oldInk: ink, chosenFocus: easel.focus });
  if (photo && image) scene.images.set(photo.hash, image);
  if (unsaved) {
    if (unsaved.photo) scene.images.set(unsaved.photo.hash, await fetchPicture(studio, unsaved.photo.hash));
    scene.remember();
    scene.layers = unsaved;
  }
  scene.redrawInk();
  return {
    scene,
    easel,
    stickers: Object.fromEntries(Object.entries(stickers).map(([name, { src }]) => [name, src])),
  };
}

/**
 * @param {Studio} studio
 * @param {Scene} scene
 * @param {import("../../schema.js").Photo} photo
 */
export async function showPhoto(studio, scene, { hash, original = null }) {
  scene.images.set(hash, await fetchPicture(studio, hash));
  scene.remember();
  scene.layers.photo = {
    hash,
    original,
    zoom: 1,
    focus: original ? null : [0.5, 0.4],
    fit: original ? "whole" : "crop",
  };
}

/**
 * Turns the photo, or cuts its drawing out or stops doing so, always from the photo as it was taken.
 * @param {Studio} studio
 * @param {Scene} scene
 * @param {"turn" | "cut"} how
 */
export async function retouch(studio, scene, how) {
  const { photo } = scene.layers;
  if (!photo) return;
  const cut = Boolean(photo.original) !== (how === "cut");
  const asked = { hash: photo.original ?? photo.hash, turn: how === "turn" };
  await showPhoto(
    studio,
    scene,
    await studio.ask("POST", "/draft/retouch", { ...asked, cut_out: cut ? "yes" : "no" }),
  );
}

/**
 * @param {Studio} studio
 * @param {Scene} scene
 * @param {string} row
 * @returns {Promise<import("../studio.js").Edit>} What puts it on the card. A bare photo stays a photo.
 */
export async function storeScene(studio, scene, row) {
  const { photo, paper, stickers: placed } = scene.layers;
  const { hasInk } = scene;
  if (!hasInk && placed.length === 0 && paper === PLAIN_PAPER) return { type: "set-picture", row, photo };
  const store = async (/** @type {CanvasRenderingContext2D} */ { canvas }) => {
    const png = await new Promise((made) => canvas.toBlob(made));
    return (await studio.ask("POST", "/draft/pictures", asForm(png, "drawing.png"))).hash;
  };
  const whole = square();
  scene.paint(whole);
  const [flat, ink] = await Promise.all([store(whole), hasInk ? store(scene.ink) : null]);
  return { type: "set-picture", row, photo, drawing: { flat, ink, paper, stickers: placed } };
}
