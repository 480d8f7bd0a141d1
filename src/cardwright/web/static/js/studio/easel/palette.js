// The controls beside the picture: those of the chosen tool.

import { h, icon } from "../../dom.js";
import { tr, trc } from "../../i18n.js";
import { button, field, segments, tool, typedIn } from "../controls.js";
import { STICKER_NAMES } from "./sticker-names.js";

/**
 * @import {Pointer, Tool} from "./pointer.js"
 * @typedef {Record<"choose" | "turn" | "cut", (event: Event) => unknown>} PhotoWork What needs the server.
 */

const INKS = {
  [tr("Black")]: "#2b1d2e",
  [tr("White")]: "#ffffff",
  [tr("Red")]: "#e0301e",
  [tr("Orange")]: "#ff8a1f",
  [tr("Yellow")]: "#ffd530",
  [tr("Green")]: "#2fa84f",
  [tr("Sky")]: "#46b6f0",
  [tr("Blue")]: "#1f55c9",
  [tr("Purple")]: "#8a45c9",
  [tr("Pink")]: "#ff7fb8",
  [tr("Brown")]: "#8a5a33",
  [tr("Peach")]: "#f7c59f",
};
const PAPERS = {
  [tr("White")]: "#ffffff",
  [tr("Cream")]: "#fff0bf",
  [tr("Pink")]: "#ffdbe7",
  [tr("Mint")]: "#d3f3dc",
  [tr("Sky")]: "#cfeaff",
  [tr("Night")]: "#1e2450",
};
const WIDTHS = /** @type {const} */ ([
  [0.008, tr("Thin")],
  [0.02, tr("Medium")],
  [0.06, tr("Thick")],
]);
const MOST_ZOOM = 5;
/** @type {(readonly [Tool, import("../../dom.js").Content])[]} */
const TOOLS = [
  ["move", [tool("move"), tr("Photo")]],
  ["marker", [tool("marker"), tr("Marker")]],
  ["eraser", [tool("eraser"), tr("Eraser")]],
  ["stickers", [icon("smile"), tr("Stickers")]],
];

/**
 * Every control only changes the pointer or its scene. The dialog redraws after any click or input.
 * @param {Pointer} pointer
 * @param {Record<string, string>} stickers Addresses by name.
 * @param {PhotoWork} photoWork
 */
export function palette(pointer, stickers, photoWork) {
  const nib = segments(tr("Width"), [...WIDTHS], pointer.width, (width) => Object.assign(pointer, { width }));
  const paper = swatches(
    trc("a drawing's background", "Paper"),
    PAPERS,
    pointer.scene.layers.paper,
    (colour) => {
      pointer.scene.remember();
      pointer.scene.layers.paper = colour;
    },
  );
  const panels = {
    move: () => photoControls(pointer, photoWork),
    marker: () => [
      swatches(tr("Colour"), INKS, pointer.colour, (colour) => Object.assign(pointer, { colour })),
      nib,
      paper,
    ],
    eraser: () => [h("p.soft", {}, tr("Drag over marker lines to erase them.")), nib],
    stickers: () => [tray(pointer, stickers), stickerControls(pointer)],
  };
  return [
    h(
      "div.easel-tools",
      {},
      segments(tr("Tool"), TOOLS, pointer.tool, (chosen) =>
        Object.assign(pointer, { tool: chosen, held: -1 }),
      ),
    ),
    h("div.tool-panel.stack", { key: pointer.tool }, panels[pointer.tool]()),
  ];
}

/**
 * @param {string} label
 * @param {Record<string, string>} colours
 * @param {string} chosen
 * @param {(colour: string) => void} choose
 */
function swatches(label, colours, chosen, choose) {
  const buttons = Object.entries(colours).map(([name, colour]) =>
    h("button.swatch", {
      "aria-label": name,
      title: name,
      "aria-pressed": String(colour === chosen),
      vars: { colour },
      onclick: () => choose(colour),
    }),
  );
  return h("fieldset", { key: label }, h("legend", {}, label), h("div.swatches", {}, buttons));
}

/**
 * @param {Pointer} pointer
 * @param {string} label
 * @param {[number, number, number]} range The least, the most and the step.
 * @param {number} value
 * @param {(value: number) => void} change
 */
function slider(pointer, label, [min, max, step], value, change) {
  const id = `easel-${label.toLowerCase()}`;
  const remember = () => pointer.scene.remember();
  const oninput = (/** @type {Event} */ event) => {
    if (!pointer.scene.changed) remember();
    change(Number(typedIn(event)));
  };
  return field(
    id,
    label,
    h("input", { id, type: "range", min, max, step, value, onpointerdown: remember, oninput }),
  );
}

/**
 * @param {Pointer} pointer
 * @param {PhotoWork} work
 */
function photoControls(pointer, { choose, turn, cut }) {
  const { scene } = pointer;
  const { photo } = scene.layers;
  const swap = (/** @type {typeof photo} */ next) => {
    scene.remember();
    scene.layers.photo = next;
  };
  if (!photo)
    return [
      h("p.soft", {}, tr("A photo goes under what you draw.")),
      h("div", {}, button(tool("photo"), tr("Choose a photo"), choose)),
    ];
  const fit = (/** @type {"crop" | "whole"} */ chosen) =>
    swap({ ...photo, fit: chosen, zoom: 1, focus: null });
  return [
    h(
      "div.row",
      {},
      h(
        "button.button.small",
        { "aria-pressed": String(Boolean(photo.original)), is: { gold: photo.original }, onclick: cut },
        icon(photo.original ? "tick" : "scissors"),
        tr("Cut out the drawing"),
      ),
      button(tool("redo"), trc("rotate a picture", "Turn"), turn),
    ),
    h("p.soft", {}, tr("Drag the photo to choose what shows.")),
    slider(pointer, tr("Zoom"), [1, MOST_ZOOM, 0.05], photo.zoom ?? 1, (zoom) => scene.crop(0, 0, zoom)),
    segments(
      trc("how a picture fills its window", "Fit"),
      [
        ["crop", tr("Fill the window")],
        ["whole", tr("Show it all")],
      ],
      scene.showsWhole ? "whole" : "crop",
      fit,
    ),
    h(
      "div.row",
      {},
      button(tool("photo"), tr("Another photo"), choose),
      button(tool("bin"), tr("No photo"), () => swap(null)),
    ),
  ];
}

/**
 * @param {Pointer} pointer
 * @param {Record<string, string>} stickers
 */
function tray(pointer, stickers) {
  const buttons = Object.entries(stickers).map(([name, src]) =>
    h(
      "button",
      { onclick: () => pointer.addSticker(name) },
      h("img", { src, alt: STICKER_NAMES[name] ?? name, draggable: "false" }),
    ),
  );
  return h("div.tray", { role: "group", "aria-label": tr("Stickers to add") }, buttons);
}

/** @param {Pointer} pointer */
function stickerControls(pointer) {
  const { sticker } = pointer;
  if (!sticker) return h("p.soft", {}, tr("Tap a sticker to add it, then drag it into place."));
  return h(
    "div.sticker-controls",
    {},
    slider(pointer, tr("Size"), [0.06, 0.9, 0.01], sticker.size, (size) =>
      Object.assign(pointer.sticker ?? {}, { size }),
    ),
    slider(pointer, trc("rotate a picture", "Turn"), [-180, 180, 5], sticker.turn ?? 0, (turn) =>
      Object.assign(pointer.sticker ?? {}, { turn }),
    ),
    button(tool("bin"), tr("Peel off"), () => pointer.removeSticker()),
  );
}
