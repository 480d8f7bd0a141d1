// The Stats tab: how each column was understood, beside the cards that it makes.

import { h, icon } from "../../dom.js";
import { select } from "../../select.js";
import { note } from "../advice.js";
import { button, iconButton, segments, toggle, tool, typedIn, typing } from "../controls.js";
import { chooseFiles } from "../files.js";
import { someCards } from "../gallery.js";
import { fromFilesAgain } from "../new-deck.js";
import { movedBy } from "../order.js";
import { statDetails } from "./details.js";
import { askForStat } from "./new-stat.js";
import { wordOrder, wordsIn } from "./words.js";

/**
 * @import {Column} from "../shapes.js"
 * @import {Studio} from "../studio.js"
 */

/** @type {Record<string, string>} */
const ROLES = {
  stat: "A stat",
  name: "The name",
  description: "Description",
  picture: "Picture file",
  credit: "Picture credit",
  code: "Code, as 1A",
  set: "Set",
  place: "Place in set",
  top: "Top card mark",
  tags: "Tags",
  copies: "Copies",
  id: "Lasting id",
  ignore: "Not used",
};
const BATTLE_ROLES = { kind: "Kind of card", suit: "Suit", amount: "Amount", effect: "Effect" };
const WINS = /** @type {const} */ ([
  ["high", "Highest"],
  ["low", "Lowest"],
]);
const WINS_IN_TIME = /** @type {const} */ ([
  ["high", "Latest"],
  ["low", "Earliest"],
]);
/** The id of the column whose further settings are open. */
let opened = "";

/** @type {import("../shapes.js").Tab} */
export const statsTab = {
  id: "stats",
  label: "Columns",
  icon: tool("bars"),
  draw,
  // A battle deck begun from blank has no guessed column to put right, unless one is asked for by name.
  suits: ({ battle, columns }) =>
    !battle || columns.some(({ id, role }) => id !== role) || location.hash === "#stats",
};

/** @param {Studio} studio */
function draw(studio) {
  const { columns, battle } = studio.draft;
  return h(
    "div.beside-cards",
    {},
    h(
      "div.stack.tight",
      {},
      h(
        "div.row.apart",
        {},
        h("h2", {}, "What each column is"),
        !battle && button(icon("plus"), "Add a stat", () => askForStat(studio)),
      ),
      h(
        "ol.columns",
        {},
        columns.map((column) => columnPanel(studio, column)),
      ),
      h(
        "div.row.apart",
        {},
        h("a.button.gold", { href: "#cards" }, "On to the cards", icon("next")),
        button(icon("sheet"), "Wrong headers? Read the file again", () =>
          chooseFiles({ multiple: true }, (files) => fromFilesAgain(studio, files)),
        ),
      ),
    ),
    h("div.some-cards.felt", {}, someCards(studio)),
  );
}

/**
 * @param {Studio} studio
 * @param {Column} column
 */
function columnPanel(studio, column) {
  const { id, label, role, stat, formula } = column;
  const { rows, advice, battle } = studio.draft;
  const set = (/** @type {object} */ changes) => studio.edit({ type: "set-column", column: id, ...changes });
  const renamed = (/** @type {string} */ text) => ({
    type: "set-column",
    column: id,
    stat: { label: text.trim() || null },
  });
  const roles = Object.entries(
    formula === null
      ? { ...ROLES, ...(battle && BATTLE_ROLES) }
      : { stat: "Worked out", ignore: ROLES.ignore },
  );
  const words = wordsIn(studio, column);
  const chooseRole = (/** @type {string} */ chosen) =>
    set({ role: chosen, ...(chosen === "stat" && words.length > 0 && { stat: { words } }) });
  const samples = [
    ...new Set(
      rows
        .slice(0, 30)
        .map((row) => row.cells[id])
        .filter(Boolean),
    ),
  ].slice(0, 4);
  const problems = advice.filter((each) => each.column === id && each.severity !== "note");
  const expand = () => {
    opened = opened === id ? "" : id;
    studio.redraw();
  };
  return h(
    "li.column",
    { key: id, is: { unused: role === "ignore" }, "aria-label": label },
    h(
      "div.column-name",
      {},
      typing(
        studio,
        { id: `label-${id}`, "aria-label": `Name of the column ${column.header}`, maxlength: 60 },
        label,
        renamed,
        "input.bare",
      ),
      h("p.samples", { dir: "auto" }, samples.join(" · ") || "Empty"),
    ),
    select({ "aria-label": `What ${label} is` }, roles, role, chooseRole),
    h(
      "button.button.quiet.round",
      {
        "aria-label": `More about ${label}`,
        title: "More",
        "aria-expanded": String(opened === id),
        onclick: expand,
      },
      tool("more"),
    ),
    stat && statControls(studio, column, stat, set),
    stat &&
      stat.words.length > 0 &&
      wordOrder(column, stat.words, words, (order) => set({ stat: { words: order } })),
    !stat &&
      !battle &&
      role === "ignore" &&
      words.length > 0 &&
      h(
        "div.wide",
        {},
        button(icon("plus"), `Play on its ${words.length} words`, () => chooseRole("stat")),
      ),
    (opened === id || (formula !== null && !stat && role === "stat")) && statDetails(studio, column),
    problems.length > 0 &&
      h(
        "div.wide",
        {},
        note({
          ...problems[0],
          message:
            problems[0].message +
            (problems.length > 1 ? ` ${problems.length - 1} more are marked under Cards.` : ""),
        }),
      ),
  );
}

/**
 * @param {Studio} studio
 * @param {Column} column
 * @param {import("../shapes.js").Stat} stat
 * @param {(changes: object) => Promise<boolean>} set
 */
function statControls(studio, column, { kind, wins, unit, shown }, set) {
  const { id, label } = column;
  const stats = studio.draft.columns.filter((each) => each.stat);
  const move = (/** @type {"earlier" | "later"} */ way) => {
    const to = movedBy(stats, column, way);
    return iconButton(
      tool(way),
      `Move ${label} ${way}`,
      to ? () => studio.edit({ type: "move-column", column: id, ...to }) : false,
    );
  };
  const onchange = (/** @type {Event} */ event) => set({ stat: { unit: typedIn(event).trim() } });
  return h(
    "div.stat-controls",
    {},
    h(
      "div.wins",
      {},
      segments(
        `Which ${label} wins`,
        [...(["date", "year"].includes(kind) ? WINS_IN_TIME : WINS)],
        wins,
        (chosen) => set({ stat: { wins: chosen } }),
      ),
      "wins",
    ),
    kind === "number" &&
      h("input.input.unit", {
        "aria-label": `Unit of ${label}`,
        placeholder: "Unit",
        maxlength: 20,
        autocapitalize: "off",
        value: unit,
        onchange,
      }),
    toggle("On card", shown, (on) => set({ shown: on }), { "aria-label": `${label} on card` }),
    h("div.movers", {}, move("earlier"), move("later")),
  );
}
