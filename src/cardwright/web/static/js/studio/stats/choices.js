// What a column's settings may be, in words.

import { LOCALE, tr } from "../../i18n.js";

/** @import {DraftColumn} from "../../schema.js" */

/**
 * Text that is on the card, by where it goes.
 * @type {[DraftColumn["role"], string][]}
 */
const FIELD_ROLES = [
  ["rules", tr("Rules text")],
  ["flavour", tr("Flavour text")],
  ["type", tr("Type line")],
  ["cost", tr("Cost")],
  ["corner", tr("Figure in a corner")],
  ["detail", tr("Small print")],
  ["field", tr("Text for a layout")],
];
/** @type {typeof FIELD_ROLES} */
export const ROLES = [
  ["stat", tr("A stat")],
  ["name", tr("The name")],
  ["description", tr("Description")],
  ...FIELD_ROLES,
  ["picture", tr("Picture file")],
  ["credit", tr("Picture credit")],
  ["code", tr("Code, as 1A")],
  ["set", tr("Set")],
  ["place", tr("Place in set")],
  ["top", tr("Top card mark")],
  ["tags", tr("Tags")],
  ["copies", tr("Copies")],
  ["id", tr("Permanent id")],
  ["ignore", tr("Not used")],
];
/** @type {typeof ROLES} */
export const BATTLE_ROLES = [
  ["kind", tr("Kind of card")],
  ["suit", tr("Suit")],
  ["amount", tr("Amount")],
  ["effect", tr("Effect")],
];

/** @param {DraftColumn} column */
export function isField({ role }) {
  return FIELD_ROLES.some(([each]) => each === role);
}

/** @param {import("../../schema.js").DraftView} draft */
export function hasRulesCards({ battle, columns }) {
  return !battle && columns.some(({ role }) => role === "rules");
}

const AMBIGUOUS = /(?<![\d.,])(\d{1,3})([.,])(\d{3})(?![\d.,])/;
const PLAIN = new Intl.NumberFormat(LOCALE, { useGrouping: false });

/**
 * The ways in which a column's cells can be read, by the name of the setting.
 * @param {import("../studio.js").Studio} studio
 * @param {DraftColumn} column
 * @param {string | null} [row] The card to take an example from, if it has one.
 * @returns {Record<string, [string, string][] | undefined>}
 */
export function readingChoices({ draft }, { id }, row) {
  const rows = [...draft.rows.filter((each) => each.id === row), ...draft.rows];
  const example = rows.find(({ cells }) => AMBIGUOUS.test(cells[id] ?? ""));
  return {
    decimal: decimalMarks(example?.cells[id]),
    date_order: [
      ["dmy", tr("Day first")],
      ["mdy", tr("Month first")],
      ["ymd", tr("Year first")],
    ],
    kind: [
      ["number", tr("Numbers")],
      ["year", tr("Years")],
      ["date", tr("Dates")],
      ["duration", tr("Time taken")],
      ["feet", tr("Feet and inches")],
    ],
    wins: [
      ["high", tr("Highest wins")],
      ["low", tr("Lowest wins")],
    ],
  };
}

/**
 * @param {string} [cell] One that could be read either way.
 * @returns {[string, string][]}
 */
function decimalMarks(cell = "") {
  const [figure, whole, mark, rest] = AMBIGUOUS.exec(cell) ?? [];
  if (!figure)
    return [
      [".", tr("A point, as in 1.5")],
      [",", tr("A comma, as in 1,5")],
    ];
  const means = (/** @type {string} */ digits) =>
    tr("{figure} means {number}", { figure, number: PLAIN.format(Number(digits)) });
  // "1.234 means 1.234" would settle nothing, so the size is given in words.
  const small = tr("{figure} is between {low} and {high}", {
    figure,
    low: Number(whole),
    high: Number(whole) + 1,
  });
  return [
    [mark, rest.endsWith("0") ? means(`${whole}.${rest}`) : small],
    [mark === "." ? "," : ".", means(whole + rest)],
  ];
}
