// The cards as a table. Only the current cell is a field, and a long deck has only the rows in sight.

import { h, icon, unseen } from "../../dom.js";
import { tr } from "../../i18n.js";
import { selectAtFirst, tool, typedIn, typing } from "../controls.js";
import { fairnessMark, fairnessNote } from "../fairness.js";
import { newId } from "../ids.js";
import { emptyRow } from "../prediction.js";
import { cellWords } from "./battle.js";
import { addCard, currentColumn, goTo, goToColumn, moveCard } from "./cursor.js";
import { stepFor } from "./keys.js";
import { cellsIn, paste } from "./pasting.js";

/**
 * @import {Advice, DraftColumn, DraftRow} from "../../schema.js"
 * @import {Studio} from "../studio.js"
 */

const ROW_PX = 42;
const ROWS_DRAWN = 60;
const ROWS_A_BLOCK = 10;
let firstDrawn = 0;
/** The row under the last card. It becomes a card when it is typed in. */
let spare = emptyRow(newId("card"));

/**
 * The cards and the spare row.
 * @param {Studio} studio
 */
function linesOf({ draft: { rows } }) {
  if (rows.some(({ id }) => id === spare.id)) spare = emptyRow(newId("card"));
  return [...rows, spare];
}

/** A field of one line would drop a cell's line breaks, so this stands for them. */
const BREAK = "↵";

/** @param {string} text */
function oneLine(text) {
  return text.replaceAll("\n", BREAK);
}

/** @param {Studio} studio */
function currentRow(studio) {
  return studio.chosen === spare.id ? spare : studio.row;
}

/**
 * The name, then what is on the card, then the rest.
 * @param {Studio} studio
 */
function shownColumns({ draft }) {
  const rank = (/** @type {DraftColumn} */ { role, stat }) =>
    role === "name" ? 0 : role === "ignore" ? 3 : stat?.shown === false ? 2 : 1;
  return draft.columns.toSorted((a, b) => rank(a) - rank(b));
}

/**
 * @param {Studio} studio
 * @param {Advice[]} advice
 */
export function grid(studio, advice) {
  const rows = linesOf(studio);
  const columns = shownColumns(studio);
  const current = columns.find(({ id }) => id === currentColumn) ?? columns[0];
  const first = Math.max(0, Math.min(firstDrawn, rows.length - ROWS_DRAWN));
  const drawn = [...rows.keys()].filter(
    (at) => (at >= first && at < first + ROWS_DRAWN) || rows[at] === currentRow(studio),
  );
  const body = drawn.map((at, place) => [
    gap(`before ${place && rows[at].id}`, at - (drawn[place - 1] ?? -1) - 1),
    line(
      studio,
      rows[at],
      at,
      columns,
      current,
      advice.filter(({ row }) => row === rows[at].id),
    ),
  ]);
  const onscroll = (/** @type {Event} */ { target }) => {
    const block = Math.floor(/** @type {Element} */ (target).scrollTop / ROW_PX / ROWS_A_BLOCK);
    const wanted = Math.max(0, (block - 1) * ROWS_A_BLOCK);
    if (wanted !== firstDrawn) studio.redraw();
    firstDrawn = wanted;
  };
  const props = {
    role: "grid",
    "aria-label": tr("Cards"),
    "aria-describedby": "grid-help",
    "aria-rowcount": rows.length + 1,
  };
  const head = h(
    "tr",
    { "aria-rowindex": 1 },
    h("th.number", { scope: "col" }, unseen(tr("Row"))),
    columns.map((column) => heading(studio, column)),
  );
  return [
    h(
      "div.grid-frame",
      { onscroll, vars: { "row-height": `${ROW_PX}px` } },
      h(
        "table.grid",
        props,
        h("thead", {}, head),
        h("tbody", {}, body, gap("end", rows.length - 1 - (drawn.at(-1) ?? 0))),
      ),
    ),
    h(
      "p.hint.grid-help",
      { id: "grid-help" },
      tr(
        "Arrows, Tab and Enter move. F2 edits within a cell, Alt with an arrow moves the card, and Esc leaves the table. You can paste a block of cells.",
      ),
    ),
  ];
}

/**
 * @param {string} key
 * @param {number} rows
 */
function gap(key, rows) {
  return rows > 0 && h("tr.gap", { key, "aria-hidden": "true", vars: { rows } });
}

/**
 * @param {Studio} studio
 * @param {DraftColumn} column
 */
function heading(studio, { id, label, role, stat, formula }) {
  const facts = stat
    ? [formula === null ? "" : tr("formula"), stat.unit, stat.shown ? "" : tr("off card")]
    : [role === "ignore" && tr("not used")];
  const wins = stat?.shown && [
    icon(stat.wins === "low" ? "down" : "up"),
    unseen(stat.wins === "low" ? tr("Lowest wins") : tr("Highest wins")),
  ];
  return h(
    "th",
    {
      key: id,
      scope: "col",
      title: tr("Change this column"),
      onclick: () => goToColumn(studio, id),
      is: { [`role-${role}`]: true, numeric: stat && !stat.words.length },
    },
    h("span.heading", { dir: "auto" }, label),
    h("span.facts", {}, facts.filter(Boolean).join(" · "), wins),
  );
}

/**
 * @param {Studio} studio
 * @param {DraftRow} row
 * @param {number} at
 * @param {DraftColumn[]} columns
 * @param {DraftColumn} current
 * @param {Advice[]} advice
 */
function line(studio, row, at, columns, current, advice) {
  const chosen = row === currentRow(studio);
  const cells = columns.map((column, place) => {
    const found = advice.find((each) => each.column === column.id || (!each.column && place === 0));
    const here = chosen && column === current;
    const is = {
      [`role-${column.role}`]: true,
      numeric: column.stat && !column.stat.words.length,
      computed: column.formula !== null,
      here,
    };
    return h(
      "td",
      {
        key: column.id,
        is,
        "data-problem": found?.severity,
        title: found?.message,
        onclick: here ? null : () => goTo(studio, row.id, column.id),
      },
      h(
        "span.text",
        { dir: "auto", "aria-hidden": here && "true" },
        row === spare && place === 0 ? tr("New card") : oneLine(cellWords(studio, row, column)),
      ),
      here && input(studio, row, column, columns, found),
    );
  });
  const sign = row.top
    ? [icon("crown"), unseen(tr("Top card"))]
    : (row.photo || row.drawing) && tool("photo");
  const number = h(
    "th.number",
    { scope: "row", onclick: () => goTo(studio, row.id) },
    row === spare ? [icon("plus"), unseen(tr("New card"))] : [at + 1, sign, fairnessMark(row)],
  );
  return h(
    "tr",
    {
      key: row.id,
      "data-row": row !== spare && row.id,
      "aria-rowindex": at + 2,
      is: { chosen, spare: row === spare },
    },
    number,
    cells,
  );
}

/**
 * @param {Studio} studio
 * @param {DraftRow} row
 * @param {DraftColumn} column
 * @param {DraftColumn[]} columns
 * @param {Advice} [problem]
 */
function input(studio, row, column, columns, problem) {
  const onpaste = (/** @type {ClipboardEvent} */ event) => {
    const lines = cellsIn(event.clipboardData?.getData("text/plain") ?? "");
    // The field can take a single cell by itself.
    if (lines.flat().length < 2) return;
    event.preventDefault();
    const rows = linesOf(studio).map(({ id }) => id);
    paste(studio, lines, rows.slice(rows.indexOf(row.id)), columns.slice(columns.indexOf(column)));
    goTo(studio, row.id);
  };
  const id = `cell-${row.id}-${column.id}`;
  /** @type {(text: string) => import("../studio.js").Edit} */
  const edit = (text) => ({
    type: "set-cells",
    row: row.id,
    cells: { [column.id]: text.replaceAll(BREAK, "\n") },
  });
  const beginCard = (/** @type {Event} */ event) => {
    studio.edit({ type: "add-card", row: row.id });
    studio.type(edit(typedIn(event)), id, typedIn(event));
  };
  const card = row === spare ? tr("a new card") : row.name || tr("a card with no name");
  const props = {
    id,
    "aria-label": tr("{column} of {card}", { column: column.label, card }),
    "aria-invalid": problem && "true",
    "aria-describedby": problem ? "card-advice" : fairnessNote(row) && "fairness-note",
    readonly: column.formula !== null,
    enterkeyhint: "next",
    onkeydown: (/** @type {KeyboardEvent} */ event) => press(studio, event, column, columns),
    onmousedown: selectAtFirst,
    onpaste,
    ...(row === spare && { oninput: beginCard, placeholder: column === columns[0] && tr("New card") }),
  };
  return typing(studio, props, oneLine(studio.cell(row, column)), edit, "input.cell-input");
}

/**
 * @param {Studio} studio
 * @param {KeyboardEvent} event
 * @param {DraftColumn} column
 * @param {DraftColumn[]} columns
 */
function press(studio, event, column, columns) {
  const [rows, row] = [linesOf(studio), currentRow(studio)];
  const from = { row: rows.indexOf(row), column: columns.indexOf(column) };
  const step = stepFor(event, from, { row: rows.length - 1, column: columns.length });
  if (!step) return;
  event.preventDefault();
  if (step === "add") addCard(studio);
  else if (step === "escape") {
    if (studio.dropTyped()) goTo(studio, row.id);
    else document.getElementById("card-picture")?.focus();
  } else if (step === "earlier" || step === "later") {
    if (row !== spare) moveCard(studio, step)?.();
    goTo(studio, row.id);
  } else goTo(studio, rows[step.row].id, columns[step.column].id);
}
