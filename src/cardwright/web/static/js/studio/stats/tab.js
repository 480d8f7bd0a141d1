// The Stats tab: how each column was understood, beside the cards that it makes.

import { h, icon } from "../../dom.js";
import { tr, trn, trParts } from "../../i18n.js";
import { select } from "../../select.js";
import { note } from "../advice.js";
import { cellWords } from "../cards/battle.js";
import { openColumn, toggleColumn } from "../cards/cursor.js";
import { button, iconButton, segments, toggle, tool, typing } from "../controls.js";
import { fairnessMeter } from "../fairness.js";
import { chooseFiles } from "../files.js";
import { someCards } from "../gallery.js";
import { statIconButton } from "../icon-buttons.js";
import { fromFilesAgain } from "../new-deck.js";
import { movedBy } from "../order.js";
import { BATTLE_ROLES, hasRulesCards, ROLES } from "./choices.js";
import { statDetails } from "./details.js";
import { addField, fieldControls } from "./field.js";
import { askForStat } from "./new-stat.js";
import { unitField } from "./unit.js";
import { wordOrder, wordsIn } from "./words.js";

/**
 * @import {DraftColumn} from "../../schema.js"
 * @import {Studio} from "../studio.js"
 * @typedef {(changes: Partial<import("../../schema.js").SetColumn>) => unknown} SetColumn
 */

const WINS = /** @type {const} */ ([
  ["high", tr("Highest")],
  ["low", tr("Lowest")],
]);
const WINS_IN_TIME = /** @type {const} */ ([
  ["high", tr("Latest")],
  ["low", tr("Earliest")],
]);

/** @type {import("../studio.js").Tab} */
export const statsTab = {
  id: "stats",
  label: tr("Columns"),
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
        h("h2", {}, tr("What each column is")),
        !battle &&
          h(
            "div.row",
            {},
            button(icon("plus"), tr("Add text"), () => addField(studio)),
            button(icon("plus"), tr("Add a stat"), () => askForStat(studio)),
          ),
      ),
      fairnessMeter(studio),
      h(
        "ol.columns",
        {},
        columns.map((column) => columnPanel(studio, column)),
      ),
      h(
        "div.row.apart",
        {},
        h("a.button.gold", { href: "#cards" }, tr("On to the cards"), icon("next")),
        button(icon("sheet"), tr("Wrong headers? Read the file again"), () =>
          chooseFiles({ multiple: true }, (files) => fromFilesAgain(studio, files)),
        ),
      ),
    ),
    h("div.some-cards.felt", {}, someCards(studio)),
  );
}

/**
 * @param {Studio} studio
 * @param {DraftColumn} column
 */
function columnPanel(studio, column) {
  const { id, label, role, stat, formula } = column;
  const { rows, advice, battle } = studio.draft;
  /** @type {SetColumn} */
  const set = (changes) => studio.edit({ type: "set-column", column: id, ...changes });
  /** @type {(text: string) => import("../studio.js").Edit} */
  const renamed = (text) => ({ type: "set-column", column: id, stat: { label: text.trim() || null } });
  /** @type {typeof ROLES} */
  const roles =
    formula === null
      ? [...ROLES, ...(battle ? BATTLE_ROLES : [])]
      : [
          ["stat", tr("A formula")],
          ["ignore", tr("Not used")],
        ];
  const words = wordsIn(studio, column);
  const chooseRole = (/** @type {DraftColumn["role"]} */ chosen) =>
    set({ role: chosen, ...(chosen === "stat" && words.length > 0 && { stat: { words } }) });
  const samples = [
    ...new Set(
      rows
        .slice(0, 30)
        .map((row) => cellWords(studio, row, column))
        .filter(Boolean),
    ),
  ].slice(0, 4);
  // Which value wins has its own buttons here, so a note on that guess needs none.
  const problems = advice.filter(
    ({ column: place, severity, fix }) =>
      place === id && (severity !== "note" || (fix?.setting.length && fix.setting.at(-1) !== "wins")),
  );
  return h(
    "li.column",
    { key: id, is: { unused: role === "ignore" }, "aria-label": label },
    h(
      "div.column-name",
      {},
      typing(
        studio,
        {
          id: `label-${id}`,
          "aria-label": tr("Name of the column {column}", { column: column.header }),
          maxlength: 60,
        },
        label,
        renamed,
        "input.bare",
      ),
      h("p.samples", { dir: "auto" }, samples.join(" · ") || tr("Empty")),
    ),
    select(
      { id: `role-${id}`, "aria-label": tr("What {column} is", { column: label }) },
      roles,
      role,
      chooseRole,
    ),
    h(
      "button.button.quiet.round",
      {
        "aria-label": tr("More about {column}", { column: label }),
        title: tr("More"),
        "aria-expanded": String(openColumn === id),
        onclick: () => toggleColumn(studio, id),
      },
      tool("more"),
    ),
    stat ? statControls(studio, column, stat, set) : fieldControls(studio.draft, column, chooseRole),
    stat &&
      stat.words.length > 0 &&
      wordOrder(column, stat.words, words, (order) => set({ stat: { words: order } })),
    !stat &&
      !battle &&
      ["ignore", "type", "detail"].includes(role) &&
      words.length > 0 &&
      h(
        "div.wide",
        {},
        button(icon("plus"), trn("Play on its {count} word", "Play on its {count} words", words.length), () =>
          chooseRole("stat"),
        ),
      ),
    (openColumn === id || (formula !== null && !stat && role === "stat")) && statDetails(studio, column),
    problems.length > 0 && h("div.wide.stack.tight", {}, columnAdvice(studio, problems)),
  );
}

/**
 * The first of each kind, so that every fix is on offer.
 * @param {Studio} studio
 * @param {import("../../schema.js").Advice[]} problems
 */
function columnAdvice(studio, problems) {
  const kinds = problems.filter(({ code }, at) => problems.findIndex((each) => each.code === code) === at);
  const others = problems.length - kinds.length;
  return [
    kinds.map((advice) => note(studio, advice)),
    others > 0 &&
      h(
        "p.hint",
        {},
        trn("{count} more is marked under Cards.", "{count} more are marked under Cards.", others),
      ),
  ];
}

/**
 * @param {Studio} studio
 * @param {DraftColumn} column
 * @param {import("../../schema.js").Stat} stat
 * @param {SetColumn} set
 */
function statControls(studio, column, { kind, wins, shown, cost }, set) {
  const { id, label } = column;
  const stats = studio.draft.columns.filter((each) => each.stat);
  const move = (/** @type {"earlier" | "later"} */ way) => {
    const to = movedBy(stats, column, way);
    return iconButton(
      tool(way),
      way === "earlier"
        ? tr("Move {column} earlier", { column: label })
        : tr("Move {column} later", { column: label }),
      to ? () => studio.edit({ type: "move-column", column: id, ...to }) : false,
    );
  };
  const direction = segments(
    tr("Which {column} wins", { column: label }),
    [...(["date", "year"].includes(kind) ? WINS_IN_TIME : WINS)],
    wins,
    (chosen) => set({ stat: { wins: chosen } }),
  );
  return h(
    "div.stat-controls",
    {},
    shown && statIconButton(studio, column),
    // Translators: {choice} is a pair of buttons, such as "Highest" and "Lowest".
    h("div.wins", {}, trParts("{choice} wins", { choice: direction })),
    kind === "number" && unitField(studio, column),
    toggle(tr("On card"), shown, (on) => set({ shown: on }), {
      "aria-label": tr("{column} on card", { column: label }),
    }),
    hasRulesCards(studio.draft) &&
      toggle(tr("Beside the name"), cost, (on) => set({ stat: { cost: on } }), {
        "aria-label": tr("{column} beside the name", { column: label }),
      }),
    h("div.movers", {}, move("earlier"), move("later")),
  );
}
