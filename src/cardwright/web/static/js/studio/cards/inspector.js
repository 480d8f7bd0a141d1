// The chosen card as it will print, with all that can be done to it.

import { memberNote } from "../../community/requests.js";
import { h, icon } from "../../dom.js";
import { busy, toast } from "../../feedback.js";
import { note } from "../advice.js";
import { field, iconButton, toggle, tool, typing } from "../controls.js";
import { takeFiles } from "../dropping.js";
import { openEasel } from "../easel/dialog.js";
import { cardFace } from "../faces.js";
import { chooseFiles } from "../files.js";
import { newId } from "../ids.js";
import { battleForm } from "./battle.js";
import { moveCard } from "./cursor.js";
import { cardField } from "./fields.js";

/**
 * @import {Advice} from "../shapes.js"
 * @import {Studio} from "../studio.js"
 */

/**
 * @param {Studio} studio
 * @param {Advice[]} advice
 * @param {boolean} withCells Whether it stands in for the table.
 */
export function inspector(studio, advice, withCells) {
  const { row, draft } = studio;
  const choosePhoto = () => chooseFiles({ accept: "image/*" }, (files) => takeFiles(studio, files, row.id));
  const crop = busy(() => openEasel(studio, row.id, "move"));
  const draw = busy(() => openEasel(studio, row.id, "marker"));
  const pictured = row.photo || row.drawing;
  return h(
    "section.inspector",
    { id: "inspector", "aria-label": "The chosen card", "data-row": row.id },
    h("div.stage.felt", { id: "preview" }, cardFace(studio, row, { large: true })),
    h(
      "div.card-tools",
      {},
      withCells && leafing(studio),
      h(
        "div.picture-buttons",
        {},
        h(
          "button.button.small",
          { id: "card-picture", onclick: pictured ? crop : choosePhoto },
          tool("photo"),
          row.photo ? "Crop" : "Photo",
        ),
        h("button.button.small", { onclick: draw }, tool("marker"), "Draw"),
      ),
      actions(studio),
    ),
    h(
      "div.card-form.stack.tight",
      { key: row.id },
      h("div.stack.tight", { id: "card-advice" }, advice.filter((each) => each.row === row.id).map(note)),
      !draft.battle && memberNote(studio, row.id),
      draft.battle
        ? battleForm(studio)
        : [withCells && [cardField(studio, "name", "Name"), figures(studio)], extras(studio)],
    ),
  );
}

/**
 * On a phone the other cards are a long way down the page.
 * @param {Studio} studio
 */
function leafing(studio) {
  const { rows } = studio.draft;
  const at = rows.indexOf(studio.row);
  const step = (/** @type {number} */ by) => () => {
    studio.commit();
    studio.chosen = (rows.at(at + by) ?? rows[0]).id;
    studio.redraw();
  };
  return h(
    "div.leafing",
    {},
    iconButton(icon("previous"), "The card before", step(-1)),
    h("span.soft.small", {}, `No. ${at + 1}`),
    iconButton(icon("next"), "The next card", step(1)),
  );
}

/** @param {Studio} studio */
function actions(studio) {
  const { row, draft } = studio;
  const at = draft.rows.indexOf(row);
  const copy = () => {
    studio.chosen = newId("card");
    studio.edit({ type: "add-card", row: studio.chosen, like: row.id, before: draft.rows[at + 1]?.id });
  };
  const remove = async () => {
    if (!(await studio.edit({ type: "remove-card", row: row.id }))) return;
    studio.chosen = (draft.rows[at + 1] ?? draft.rows[at - 1]).id;
    studio.redraw();
    toast(`${row.name || "The card"} is removed. Undo brings it back.`);
  };
  return h(
    "div.card-actions",
    {},
    iconButton(tool("earlier"), "Move earlier", moveCard(studio, "earlier") ?? false),
    iconButton(tool("later"), "Move later", moveCard(studio, "later") ?? false),
    iconButton(tool("copy"), "Duplicate this card", copy),
    iconButton(tool("bin"), "Remove this card", draft.rows.length > 1 && remove),
  );
}

/** @param {Studio} studio */
function figures(studio) {
  const { row, draft } = studio;
  const fields = draft.columns
    .filter(({ stat, formula }) => stat?.shown && formula === null)
    .map((column) => {
      const id = `figure-${column.id}`;
      const edit = (/** @type {string} */ text) => ({
        type: "set-cells",
        row: row.id,
        cells: { [column.id]: text },
      });
      return field(id, column.label, typing(studio, { id }, studio.cell(row, column), edit));
    });
  return h("div.pairs", {}, fields);
}

/** @param {Studio} studio */
function extras(studio) {
  const { row } = studio;
  return [
    toggle("Top card", row.top, (on) => studio.edit({ type: "set-top-card", row: on ? row.id : null })),
    h(
      "details",
      {},
      h("summary", {}, "Description, set and tags"),
      h(
        "div.stack.tight",
        {},
        cardField(studio, "description", "Description"),
        h("div.pairs", {}, cardField(studio, "code", "Code"), cardField(studio, "set", "Set")),
        cardField(studio, "tags", "Tags", "With commas between. “admin” earns a bonus in Hands."),
        cardField(studio, "credit", "Picture credit"),
      ),
    ),
  ];
}
