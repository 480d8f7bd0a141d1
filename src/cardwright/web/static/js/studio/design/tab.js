// The Design tab: a deck's own layouts, edited on its real cards.

import { Refusal } from "../../api.js";
import { h, icon } from "../../dom.js";
import { tr, trc } from "../../i18n.js";
import { select } from "../../select.js";
import { button, segments, toggle, tool } from "../controls.js";
import { beginning } from "./begin.js";
import { Designer } from "./designer.js";
import { layers } from "./layers.js";
import { layoutSettings } from "./layout-settings.js";
import { palette } from "./palette.js";
import { properties } from "./properties.js";
import { sortedJson } from "./rendering.js";
import { stage } from "./stage.js";
import { overflowNotice, stepper } from "./stepper.js";
import { takeDropped } from "./uploads.js";

/**
 * @import {DraftRow} from "../../schema.js"
 * @import {Studio} from "../studio.js"
 */

const RETRY_MS = 4000;
/** @type {Designer | null} */
let designer = null;
let askedFor = "";
let failure = "";
/** @type {{rows: DraftRow[], text: string, version: number}} */
let lastCells = { rows: [], text: "", version: 0 };

/** @type {import("../studio.js").Tab} */
export const designTab = {
  id: "design",
  label: tr("Design"),
  icon: tool("layout"),
  draw,
  dropped: (_, files) => designer && takeDropped(designer, files),
};

/** @param {Studio} studio */
function draw(studio) {
  keepViewFresh(studio);
  if (!designer)
    return failure ? h("p.note.bad", {}, failure) : h("progress", { "aria-label": tr("Design") });
  return designer.beginning || !designer.layout ? beginning(designer) : editor(designer);
}

/**
 * It is asked for again only when something that it depends on has changed, which no element does.
 * @param {Studio} studio
 */
async function keepViewFresh(studio) {
  const { layouts, settings, files, columns, rows, revision } = studio.draft;
  const outline = layouts.map(({ name, when, front, back }) => [name, when, !front?.length, !back?.length]);
  const key = sortedJson([outline, settings, files, columns, cellsVersion(rows)]);
  if (designer) designer.viewKey = key;
  if (key === askedFor) return;
  askedFor = key;
  try {
    const view = await studio.ask("POST", "/draft/design", { revision, edits: studio.unsaved });
    if (key !== askedFor) return;
    designer ??= new Designer(studio, view);
    designer.view = view;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    failure = error.message;
    setTimeout(() => {
      askedFor = "";
      studio.redraw();
    }, RETRY_MS);
  }
  studio.redraw();
}

/**
 * It changes when any cell does. A long deck's cells are too many to compare at every drawing.
 * @param {DraftRow[]} rows
 */
function cellsVersion(rows) {
  const last = lastCells;
  const same = rows.every(({ id, cells }, at) => id === last.rows[at]?.id && cells === last.rows[at].cells);
  if (!same || rows.length !== last.rows.length) {
    const text = JSON.stringify(rows.map(({ id, cells }) => [id, cells]));
    lastCells = { rows, text, version: last.version + Number(text !== last.text) };
  }
  return lastCells.version;
}

/** @param {Designer} designer */
function editor(designer) {
  const { element, pane } = designer;
  /** @type {[Designer["pane"], string][]} */
  const panes = [
    ["add", tr("Add")],
    ["layers", tr("Layers")],
    ["settings", tr("Settings")],
  ];
  const keys = tr(
    "Arrow keys move it, and with Ctrl they resize it. Shift makes the steps longer. R rotates it.",
  );
  return h(
    "div.design",
    { "data-pane": pane },
    toolbar(designer),
    h(
      "div.design-card.felt",
      {},
      stage(designer),
      stepper(designer),
      overflowNotice(designer),
      h("p.hint.stage-keys", { id: "stage-keys", is: { idle: !element } }, keys),
    ),
    h(
      "div.design-panes",
      {},
      segments(tr("Tools"), panes, pane, (pane) => designer.show({ pane })),
    ),
    h("div.design-tools", {}, palette(designer), layers(designer)),
    element ? properties(designer, element) : layoutSettings(designer),
  );
}

/** @param {Designer} designer */
function toolbar(designer) {
  const { layouts, layoutIndex, side, guides, snapping } = designer;
  const names = layouts.map(({ name }, at) => /** @type {const} */ ([at, name]));
  /** @type {[Designer["side"], string][]} */
  const sides = [
    ["front", trc("a side of a card", "Front")],
    ["back", trc("a side of a card", "Back")],
  ];
  return h(
    "div.design-bar",
    {},
    select({ "aria-label": tr("Layout") }, names, layoutIndex, (at) => designer.open(at)),
    button(icon("plus"), tr("New layout"), () => designer.show({ beginning: true })),
    segments(tr("Side"), sides, side, (chosen) => designer.open(layoutIndex, chosen)),
    toggle(tr("Guides"), guides, (guides) => designer.show({ guides })),
    toggle(tr("Snap"), snapping, (snapping) => designer.show({ snapping })),
  );
}
