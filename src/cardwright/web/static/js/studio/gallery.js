// The deck's cards side by side.

import { h } from "../dom.js";
import { tr, trn } from "../i18n.js";
import { cardFace } from "./faces.js";
import { fairnessMark } from "./fairness.js";

/**
 * @import {DraftRow} from "../schema.js"
 * @import {Studio} from "./studio.js"
 */

/** @type {Map<number, number>} How many are on show, in each gallery. */
const shown = new Map();
const DRAWN_AT_ONCE = 12;
/** @type {Set<string | null>} The rows whose tiles are on the screen, or nearly. */
const near = new Set();
/** @type {IntersectionObserver | undefined} */
let watcher;

/**
 * Tiles that are far out of sight wait, as drawing them all would hold up a slow line or computer.
 * @param {Studio} studio
 */
function watchTiles(studio) {
  const margins = { rootMargin: "400px", scrollMargin: "400px" };
  watcher ??= new IntersectionObserver((changes, self) => {
    for (const { target, isIntersecting } of changes) {
      if (!target.isConnected) self.unobserve(target);
      else near[isIntersecting ? "add" : "delete"](target.getAttribute("data-row"));
    }
    if (changes.some(({ isIntersecting }) => isIntersecting)) studio.redraw();
  }, margins);
  for (const face of document.querySelectorAll(".tiles .card")) watcher.observe(face);
}

/**
 * @param {Studio} studio
 * @param {number} step How many are drawn at first, and added each time that more are asked for.
 * @param {(row: DraftRow) => void} choose
 * @param {DraftRow} [chosen]
 */
export function gallery(studio, step, choose, chosen) {
  const { rows } = studio.draft;
  const count = Math.max(shown.get(step) ?? step, chosen ? rows.indexOf(chosen) + 1 : 0);
  const tiles = rows
    .slice(0, count)
    .map((row, at) =>
      h(
        "li",
        { key: row.id },
        h(
          "button.tile",
          { "aria-pressed": chosen && String(row === chosen), onclick: () => choose(row) },
          cardFace(studio, row, { later: at >= DRAWN_AT_ONCE && !near.has(row.id) }),
          chosen && fairnessMark(row),
        ),
      ),
    );
  if (tiles.length > DRAWN_AT_ONCE) queueMicrotask(() => watchTiles(studio));
  const more = () => {
    shown.set(step, count + step);
    studio.redraw();
  };
  return [
    h("ul.tiles", { "aria-label": tr("Cards") }, tiles),
    rows.length > count &&
      h(
        "div.row.centred",
        {},
        h(
          "button.button.small",
          { onclick: more },
          trn("Show more ({count} left)", "Show more ({count} left)", rows.length - count),
        ),
      ),
  ];
}

/**
 * The first few, each leading to its place in the table.
 * @param {Studio} studio
 */
export function someCards(studio) {
  return gallery(studio, 6, (row) => {
    studio.chosen = row.id;
    location.hash = "cards";
  });
}
