// The controls beside a piece of advice, for the setting that would fix it.

import { h } from "../dom.js";
import { tr } from "../i18n.js";
import { goToColumn } from "./cards/cursor.js";
import { setDeck } from "./controls.js";
import { chooseFiles } from "./files.js";
import { fromFilesAgain } from "./new-deck.js";
import { ROLES, readingChoices } from "./stats/choices.js";
import { iconOffers } from "./text-icons.js";

/**
 * @import {Advice, DraftColumn} from "../schema.js"
 * @import {Edit, Studio} from "./studio.js"
 * @typedef {string | number | boolean} Value
 * @typedef {[label: string, action: Edit | (() => unknown)]} Offer
 */

const MOST_OFFERED = 4;
const SET_IN_COLUMN = ["words", "label", "formula", "unit", "decimals", "invented", "column"];

/**
 * @param {Studio} studio
 * @param {Advice} advice
 */
export function fixControls(studio, advice) {
  const buttons = offers(studio, advice).map(([label, action]) => {
    const onclick = typeof action === "function" ? action : () => studio.edit(action);
    return h("button.button.small", { key: label, type: "button", onclick }, label);
  });
  return buttons.length > 0 && h("span.fixes", {}, buttons);
}

/**
 * @param {Studio} studio
 * @param {Advice} advice
 * @returns {Offer[]}
 */
function offers(studio, { fix, column: id, row }) {
  const [section, name, key] = fix?.setting ?? [];
  const values = fix?.values ?? [];
  const { columns, games } = studio.draft;
  const column = columns.find((each) => each.id === id) ?? columns.find((each) => each.key === name);
  switch (section) {
    case "stats":
      return column ? statOffers(studio, column, key, values, row) : [];
    case "columns":
      return column ? roleOffers(studio, column, values) : [];
    case "shown":
      return [[tr("Choose the stats on the card"), showTab("stats")]];
    case "game": {
      const named = games.filter((game) => values.includes(game.id)).slice(0, MOST_OFFERED);
      if (named.length === 0) return [[tr("Choose the game"), showTab("rules")]];
      return named.map((game) => [tr("Play {game}", { game: game.title }), setDeck({ game: game.id })]);
    }
    case "rules":
      return ruleOffers(studio, name, key, values);
    case "icons":
      return iconOffers(studio, name);
    case "look":
      return lookOffers(name);
    case "table":
      return [
        [
          tr("Read the file again"),
          () => chooseFiles({ multiple: true }, (files) => fromFilesAgain(studio, files)),
        ],
      ];
    default:
      return [];
  }
}

/**
 * @param {Studio} studio
 * @param {DraftColumn} column
 * @param {string} key
 * @param {Value[]} values
 * @param {string | null} row
 * @returns {Offer[]}
 */
function statOffers(studio, column, key, values, row) {
  if (SET_IN_COLUMN.includes(key) || (key === "typed_in" && values.length === 0))
    return [[tr("Settings of {column}", { column: column.label }), () => goToColumn(studio, column.id, key)]];
  /** @type {(readonly [Value, string])[]} */
  const choices =
    key === "typed_in"
      ? values.map((unit) => [unit, tr("Plain numbers are in {unit}", { unit: String(unit) })])
      : (readingChoices(studio, column, row)[key] ?? []);
  return choices
    .filter(([value]) => values.length === 0 || values.includes(value))
    .map(([value, label]) => [label, { type: "set-column", column: column.id, stat: { [key]: value } }]);
}

/**
 * @param {Studio} studio
 * @param {DraftColumn} column
 * @param {Value[]} values
 * @returns {Offer[]}
 */
function roleOffers(studio, { id, label }, values) {
  const labels = { stat: tr("Make it a stat"), ignore: tr("Do not use it") };
  const roles = ROLES.filter(([role]) => values.includes(role));
  if (roles.length === 0)
    return [[tr("Settings of {column}", { column: label }), () => goToColumn(studio, id, "role")]];
  return roles.map(([role, name]) => [
    role === "stat" || role === "ignore" ? labels[role] : name,
    { type: "set-column", column: id, role },
  ]);
}

/**
 * @param {Studio} studio
 * @param {string} game
 * @param {string} key
 * @param {Value[]} values
 * @returns {Offer[]}
 */
function ruleOffers({ draft }, game, key, values) {
  const option = draft.games.find(({ id }) => id === game)?.options.find((each) => each.key === key);
  if (!option || values.length === 0) return [[tr("Change the house rules"), showTab("rules")]];
  return values.slice(0, MOST_OFFERED).map((value) => {
    const chosen =
      typeof value === "boolean" ? (value ? tr("On") : tr("Off")) : (option.choices[value] ?? value);
    const label = tr("{rule}: {value}", { rule: option.label, value: chosen });
    return [label, setDeck({ rules: { [game]: { [key]: value } } })];
  });
}

/**
 * @param {string} key
 * @returns {Offer[]}
 */
function lookOffers(key) {
  if (key.endsWith("_font")) return [[tr("Use the theme’s font"), setDeck({ look: { [key]: null } })]];
  /** @type {Record<string, string>} */
  const labels = {
    theme: tr("Choose a theme"),
    size: tr("Choose a card size"),
    colour: tr("Choose a colour"),
    set_colours: tr("Choose a colour"),
  };
  return key in labels ? [[labels[key], showTab("look")]] : [];
}

/** @param {string} id */
function showTab(id) {
  return () => location.assign(`#${id}`);
}
