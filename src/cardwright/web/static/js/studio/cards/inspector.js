// The chosen card as it will print, with all that can be done to it.

import { memberNote } from "../../community/requests.js";
import { h, icon } from "../../dom.js";
import { busy, toast } from "../../feedback.js";
import { tr, trc } from "../../i18n.js";
import { note } from "../advice.js";
import { field, iconButton, selectAtFirst, toggle, tool, typing } from "../controls.js";
import { takeFiles } from "../dropping.js";
import { openEasel } from "../easel/dialog.js";
import { cardFace } from "../faces.js";
import { fairnessNote } from "../fairness.js";
import { chooseFiles } from "../files.js";
import { cardIconButton } from "../icon-buttons.js";
import { newId } from "../ids.js";
import { battleForm } from "./battle.js";
import { moveCard } from "./cursor.js";
import { cardField, textFields } from "./fields.js";

/**
 * @import {Advice} from "../../schema.js"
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
    { id: "inspector", "aria-label": tr("The chosen card"), "data-row": row.id },
    h("div.card-preview.felt", { id: "preview" }, cardFace(studio, row, { large: true })),
    h(
      "div.card-tools",
      {},
      withCells && paging(studio),
      h(
        "div.picture-buttons",
        {},
        h(
          "button.button.small",
          { id: "card-picture", onclick: pictured ? crop : choosePhoto },
          tool("photo"),
          row.photo ? tr("Crop") : tr("Photo"),
        ),
        h("button.button.small", { onclick: draw }, tool("marker"), trc("make a picture", "Draw")),
        !pictured && cardIconButton(studio),
      ),
      actions(studio),
    ),
    h(
      "div.card-form.stack.tight",
      { key: row.id },
      h(
        "div.stack.tight",
        { id: "card-advice" },
        advice.filter((each) => each.row === row.id).map((each) => note(studio, each)),
      ),
      !draft.battle && memberNote(studio, row.id),
      draft.battle
        ? battleForm(studio)
        : [
            withCells && [cardField(studio, "name", tr("Name")), figures(studio)],
            textFields(studio, withCells),
            fairnessNote(row),
            extras(studio),
          ],
    ),
  );
}

/**
 * On a phone the other cards are a long way down the page.
 * @param {Studio} studio
 */
function paging(studio) {
  const { rows } = studio.draft;
  const at = rows.indexOf(studio.row);
  const step = (/** @type {number} */ by) => () => {
    studio.commit();
    studio.chosen = (rows.at(at + by) ?? rows[0]).id;
    studio.redraw();
  };
  return h(
    "div.paging",
    {},
    iconButton(icon("previous"), tr("The card before"), step(-1)),
    h("span.soft.small", {}, tr("No. {number}", { number: at + 1 })),
    iconButton(icon("next"), tr("The next card"), step(1)),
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
  const remove = () => {
    studio.chosen = (draft.rows[at + 1] ?? draft.rows[at - 1]).id;
    studio.edit({ type: "remove-card", row: row.id });
    toast(
      row.name
        ? tr("{name} is removed. Undo brings it back.", { name: row.name })
        : tr("The card is removed. Undo brings it back."),
    );
  };
  return h(
    "div.card-actions",
    { "data-about": row.id },
    iconButton(tool("earlier"), tr("Move earlier"), moveCard(studio, "earlier") ?? false),
    iconButton(tool("later"), tr("Move later"), moveCard(studio, "later") ?? false),
    iconButton(tool("copy"), tr("Duplicate this card"), copy),
    iconButton(tool("bin"), tr("Remove this card"), draft.rows.length > 1 && remove),
  );
}

/** @param {Studio} studio */
function figures(studio) {
  const { row, draft } = studio;
  const fields = draft.columns
    .filter(({ stat, formula }) => stat?.shown && formula === null)
    .map((column) => {
      const id = `figure-${column.id}`;
      const props = { id, "data-card": row.id, onmousedown: selectAtFirst };
      const input = typing(studio, props, studio.cell(row, column), (text) => ({
        type: "set-cells",
        row: row.id,
        cells: { [column.id]: text },
      }));
      const unit = column.stat?.kind === "number" && column.stat.unit;
      return field(id, unit ? `${column.label} (${unit})` : column.label, input);
    });
  return h("div.pairs", {}, fields);
}

/** @param {Studio} studio */
function extras(studio) {
  const { row } = studio;
  return [
    toggle(tr("Top card"), row.top, (on) => studio.edit({ type: "set-top-card", row: on ? row.id : null })),
    h(
      "details",
      {},
      h("summary", {}, tr("Description, set and tags")),
      h(
        "div.stack.tight",
        {},
        cardField(studio, "description", tr("Description")),
        h("div.pairs", {}, cardField(studio, "code", tr("Code")), cardField(studio, "set", tr("Set"))),
        cardField(studio, "tags", tr("Tags"), tr("Separated by commas. “admin” earns a bonus in Hands.")),
        cardField(studio, "credit", tr("Picture credit")),
      ),
    ),
  ];
}
