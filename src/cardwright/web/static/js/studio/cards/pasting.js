// A block of cells from the clipboard.

import { toast } from "../../feedback.js";
import { listing, tr, trn } from "../../i18n.js";
import { newId } from "../ids.js";

/**
 * @import {DraftColumn} from "../../schema.js"
 * @import {Edit, Studio} from "../studio.js"
 */

// A spreadsheet quotes a cell that has a tab or a line break in it.
const CELL = /(?:"((?:[^"]|"")*)"|([^\t\n]*))(\t|\n|$)/gy;

/**
 * @param {string} text
 * @returns {string[][]} Its lines.
 */
export function cellsIn(text) {
  /** @type {string[][]} */
  const lines = [[]];
  for (const [, quoted, bare, end] of text.replace(/\r\n?/g, "\n").replace(/\n+$/, "").matchAll(CELL)) {
    lines.at(-1)?.push(quoted?.replaceAll('""', '"') ?? bare);
    if (end === "\n") lines.push([]);
    if (end === "") break;
  }
  return lines;
}

/**
 * As one step of undo. Cards and columns are added for whatever reaches past the table's end.
 * @param {Studio} studio
 * @param {string[][]} lines
 * @param {string[]} rows The ids of those from the one where the block starts. The last is for a new card.
 * @param {DraftColumn[]} columns From the one where the block starts.
 */
export function paste(studio, lines, rows, columns) {
  const width = lines.reduce((most, line) => Math.max(most, line.findLastIndex(Boolean) + 1), 0);
  const added = Array.from({ length: width - columns.length }, (_, at) => ({
    column: newId("column"),
    header: tr("Column {number}", { number: studio.draft.columns.length + at + 1 }),
  }));
  const targets = [
    ...columns.map(({ id, formula }) => formula === null && id),
    ...added.map(({ column }) => column),
  ];
  /** @type {Edit[]} */
  const edits = added.map((column) => ({ type: "add-column", ...column, role: "ignore" }));
  lines.forEach((line, down) => {
    const row = rows[down] ?? newId("card");
    if (down >= rows.length - 1) edits.push({ type: "add-card", row });
    const cells = line.flatMap((text, at) => (targets[at] ? [[targets[at], text]] : []));
    edits.push({ type: "set-cells", row, cells: Object.fromEntries(cells) });
  });
  studio.edit(...edits);
  const computed = columns.slice(0, width).filter(({ formula }) => formula !== null);
  const notes = [
    added.length > 0 &&
      trn(
        "{count} column was added for the cells that did not fit. Choose what it is under Columns.",
        "{count} columns were added for the cells that did not fit. Choose what they are under Columns.",
        added.length,
      ),
    computed.length > 0 &&
      trn(
        "Nothing was pasted into {columns}, which comes from a formula.",
        "Nothing was pasted into {columns}, which come from formulas.",
        computed.length,
        { columns: listing(computed.map(({ label }) => label)) },
      ),
  ].filter(Boolean);
  if (notes.length > 0) toast(notes.join(" "));
}
