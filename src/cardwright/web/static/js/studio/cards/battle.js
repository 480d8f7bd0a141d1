// The form for a battle card: a character, a number card, or a special of one's own.

import { h, icon } from "../../dom.js";
import { busy } from "../../feedback.js";
import { IS_ENGLISH, tr, trc } from "../../i18n.js";
import { select } from "../../select.js";
import { suitTitle } from "../../suits.js";
import { asHeading, button, field, iconButton, segments, tool } from "../controls.js";
import { offerGames, trySpecial } from "../play.js";
import { openBuilder, powerBuilder } from "../powers/builder.js";
import { cardField } from "./fields.js";
import { sillyName } from "./silly-names.js";

/** @import {Studio} from "../studio.js" */

export const FIRST_EFFECT = "damage 5 an enemy";

const KINDS = /** @type {const} */ ([
  ["character", tr("Character")],
  ["number", trc("a kind of battle card", "Number")],
  ["special", tr("Special")],
]);
/** @type {Record<string, string>} */
const RARITIES = {
  common: tr("Common"),
  uncommon: tr("Uncommon"),
  rare: tr("Rare"),
  epic: tr("Epic"),
  legendary: tr("Legendary"),
};
const SUIT_ROLES = ["suit", "weak_to", "resists"];
const CHARACTER_ROLES = ["weak_to", "resists", "evolves_from"];
const USUAL_AMOUNT = "3";
const WHOLE_NUMBER = { type: "number", min: 1, max: 999, inputmode: "numeric" };

/** @param {Studio} studio */
export function battleForm(studio) {
  const { row, draft } = studio;
  const kind = studio.cell(row, "kind").toLowerCase();
  const counts = kind === "number" ? trc("how much a number card hits or heals", "Power") : tr("Hit points");
  const usual = kind === "character" ? String(draft.rules.hit_points ?? "") : null;
  const suits = draft.suits.map(({ name }) => name);
  const play = busy(() => (kind === "special" ? trySpecial(studio, row) : offerGames(studio)));
  const none = trc("a weakness, an evolution or a rarity", "None");
  return [
    h(
      "div.naming",
      {},
      cardField(studio, "name", tr("Name")),
      iconButton(tool("dice"), tr("Make up a silly one"), () => set(studio, { name: sillyName(kind) })),
    ),
    segments(tr("Kind of card"), [...KINDS], kind, (chosen) => chosen !== kind && changeKind(studio, chosen)),
    (kind === "special" || kind === "character") && powerField(studio),
    h(
      "div.pairs",
      {},
      kind !== "special" && [
        listField(studio, "suit", tr("Suit"), suits),
        cardField(studio, "amount", counts, undefined, { ...WHOLE_NUMBER, placeholder: usual }),
      ],
      kind === "character" && [
        listField(studio, "weak_to", tr("Weak to"), suits, none),
        listField(studio, "resists", tr("Resists"), suits, none),
        listField(studio, "evolves_from", tr("Evolves from"), possibleBases(studio), none),
      ],
      kind !== "number" && listField(studio, "rarity", tr("Rarity"), rarities(studio), none),
      cardField(studio, "copies", tr("Copies"), undefined, { ...WHOLE_NUMBER, placeholder: "1" }),
    ),
    cardField(studio, "description", kind === "special" ? tr("In your own words") : tr("Funny words")),
    h(
      "button.button.gold",
      { onclick: play },
      icon("bot"),
      kind === "special" ? tr("Try it against a bot") : tr("Play this deck"),
    ),
    powerBuilder(studio),
  ];
}

/**
 * @param {Studio} studio
 * @param {Record<string, string>} fields
 */
function set(studio, fields) {
  studio.edit({ type: "set-cells", row: studio.row.id, fields });
}

/**
 * Whatever the new kind has no use for is emptied.
 * @param {Studio} studio
 * @param {string} kind
 */
function changeKind(studio, kind) {
  const cell = (/** @type {string} */ role) => studio.cell(studio.row, role);
  const special = kind === "special";
  set(studio, {
    ...Object.fromEntries(CHARACTER_ROLES.filter(cell).map((role) => [role, ""])),
    kind,
    suit: special ? "" : cell("suit") || (studio.draft.suits[0]?.name ?? "hearts"),
    effect: special ? FIRST_EFFECT : "",
    amount: kind === "number" ? cell("amount") || USUAL_AMOUNT : "",
  });
}

/** @param {Studio} studio */
function powerField(studio) {
  const { powers, does } = studio.row;
  const label = powers.length > 0 ? tr("Change the power") : tr("Build a power");
  return h(
    "div.effects",
    { role: "group", "aria-label": tr("What it does") },
    powers.length > 0 && h("p", {}, does),
    h(
      "div.row",
      {},
      button(
        icon("bolt"),
        label,
        busy(() => openBuilder(studio, "build")),
      ),
      button(
        icon("star"),
        tr("Ideas"),
        busy(() => openBuilder(studio, "ideas")),
      ),
    ),
  );
}

/**
 * What the cell holds is always among the choices, though it may be a mistake.
 * @param {Studio} studio
 * @param {string} role
 * @param {string} label
 * @param {string[]} values
 * @param {string} [none] What an empty cell is called, if it may be chosen.
 */
function listField(studio, role, label, values, none) {
  const cell = studio.cell(studio.row, role);
  const chosen = values.find((value) => value.toLowerCase() === cell.toLowerCase()) ?? cell;
  const named = (/** @type {string} */ value) => wordFor(role, value) ?? asHeading(value);
  const options = [...new Set([...(none ? [""] : []), ...values, chosen])].map(
    (value) => /** @type {const} */ ([value, named(value) || (none ?? tr("None yet"))]),
  );
  const id = `card-${role}`;
  return field(
    id,
    label,
    select({ id }, options, chosen, (value) => set(studio, { [role]: value })),
  );
}

/**
 * What the page calls one of the English words that a battle deck's table is written in.
 * @param {string} role
 * @param {string} value
 */
function wordFor(role, value) {
  if (SUIT_ROLES.includes(role)) return suitTitle(value);
  if (role === "kind") return KINDS.find(([kind]) => kind === value)?.[1];
  return role === "rarity" && Object.hasOwn(RARITIES, value) ? RARITIES[value] : undefined;
}

/**
 * A cell as it reads while it is not being edited.
 * @param {Studio} studio
 * @param {import("../../schema.js").DraftRow} row
 * @param {import("../../schema.js").DraftColumn} column
 */
export function cellWords(studio, row, column) {
  const cell = studio.cell(row, column);
  if (IS_ENGLISH || !cell) return cell;
  if (column.role !== "effect") return wordFor(column.role, cell) ?? cell;
  // The server words a power, unless it cannot read it.
  return row.does || (studio.unsaved.length > 0 ? "…" : cell);
}

/** @param {Studio} studio */
function rarities(studio) {
  const used = studio.draft.rows.flatMap((row) => studio.cell(row, "rarity").toLowerCase() || []);
  return [...Object.keys(RARITIES), ...used];
}

/**
 * The other characters, but for those that evolve from this one.
 * @param {Studio} studio
 */
function possibleBases(studio) {
  const characters = studio.draft.rows.filter(
    (row) => studio.cell(row, "kind").toLowerCase() === "character",
  );
  const later = new Set([studio.row.name.toLowerCase()]);
  for (const name of later)
    for (const row of characters)
      if (name && studio.cell(row, "evolves_from").toLowerCase() === name) later.add(row.name.toLowerCase());
  return characters.flatMap(({ name }) => (name && !later.has(name.toLowerCase()) ? name : []));
}
