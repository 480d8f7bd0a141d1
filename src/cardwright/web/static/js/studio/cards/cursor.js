// The current cell, and the changes that take it along.

import { newId } from "../ids.js";
import { movedBy } from "../order.js";

/** @import {Edit, Studio} from "../studio.js" */

/** The id of its column. Its row is the studio's chosen one. */
export let currentColumn = "";
/** The id of the column whose further settings are open, in the Columns tab. */
export let openColumn = "";

/**
 * @param {Studio} studio
 * @param {string} row
 * @param {string | null} [column]
 */
export function goTo(studio, row, column) {
  studio.chosen = row;
  currentColumn = column ?? currentColumn;
  studio.commit();
  // After the drawing, and before the next key press.
  queueMicrotask(() => {
    // The card after its tile, which on a phone is far below it.
    for (const shown of [".tile[aria-pressed=true]", ".with-tiles #preview"])
      document.querySelector(shown)?.scrollIntoView({ block: "nearest" });
    const input = document.querySelector(".cell-input, #card-name");
    if (!(input instanceof HTMLInputElement)) return;
    input.focus({ preventScroll: true });
    input.select();
    input.scrollIntoView({ block: "nearest", inline: "nearest" });
  });
}

/**
 * @param {Studio} studio
 * @param {Record<string, string>} [fields] For a battle card, which goes before the others of its kind.
 */
export function addCard(studio, fields) {
  const row = newId("card");
  const before = fields && studio.draft.rows.find((each) => studio.cell(each, "kind") === fields.kind)?.id;
  /** @type {Edit[]} */
  const filled = fields ? [{ type: "set-cells", row, fields }] : [];
  studio.edit({ type: "add-card", row, before }, ...filled);
  goTo(studio, row, studio.column("name")?.id);
}

/**
 * @param {Studio} studio
 * @param {"earlier" | "later"} way
 * @returns {(() => void) | undefined} What moves the chosen card, if it has anywhere to go.
 */
export function moveCard(studio, way) {
  const { row, draft } = studio;
  const move = movedBy(draft.rows, row, way);
  return (
    move &&
    (() => {
      studio.chosen = row.id;
      studio.edit({ type: "move-card", row: row.id, ...move });
    })
  );
}

/**
 * @param {Studio} studio
 * @param {string} column
 */
export function toggleColumn(studio, column) {
  openColumn = openColumn === column ? "" : column;
  studio.redraw();
}

/**
 * Opens the Columns tab with the caret in one of this column's settings.
 * @param {Studio} studio
 * @param {string} column
 * @param {string} setting
 */
export function goToColumn(studio, column, setting = "label") {
  if (setting !== "label") openColumn = column;
  const focus = () => {
    const wanted = setting === "words" ? "kind" : setting;
    const control =
      document.getElementById(`${wanted}-${column}`) ?? document.getElementById(`label-${column}`);
    control?.focus();
    if (control instanceof HTMLInputElement) control.select();
  };
  if (location.hash === "#stats") {
    studio.redraw();
    queueMicrotask(focus);
  } else {
    addEventListener("hashchange", () => queueMicrotask(focus), { once: true });
    location.hash = "stats";
  }
}
