// The form for a battle card: a character, a number card, or a special of one's own.

import { h, icon } from "../../dom.js";
import { busy } from "../../feedback.js";
import { tr, trc } from "../../i18n.js";
import { select } from "../../select.js";
import { asHeading, field, iconButton, segments, tool } from "../controls.js";
import { offerGames, trySpecial } from "../play.js";
import { cardField } from "./fields.js";
import { sillyName } from "./silly-names.js";

/** @import {Studio} from "../studio.js" */

/** @type {Record<string, {name: string, amount?: string}>} What each is called, and what its amount counts. */
const EFFECTS = {
  damage: { name: tr("Zap"), amount: tr("Damage") },
  heal: { name: tr("Heal"), amount: tr("Hit points") },
  boost: { name: tr("Boost"), amount: tr("Adds") },
  stun: { name: tr("Stun"), amount: tr("Turns") },
  steal: { name: tr("Steal"), amount: tr("Cards") },
  draw: { name: tr("Draw more"), amount: tr("Cards") },
  reflect: { name: tr("Pay back") },
  redraw: { name: tr("Reshuffle") },
  revive: { name: tr("Revive") },
};
const KINDS = /** @type {const} */ ([
  ["character", tr("Character")],
  ["number", trc("a kind of battle card", "Number")],
  ["special", tr("Special")],
]);
const USUAL_AMOUNT = "3";
const WHOLE_NUMBER = { type: "number", min: 1, max: 999, inputmode: "numeric" };

/** @param {Studio} studio */
export function battleForm(studio) {
  const { row, draft } = studio;
  const [kind, effect, suit, amount] = ["kind", "effect", "suit", "amount"].map((role) =>
    studio.cell(row, role).toLowerCase(),
  );
  const set = (/** @type {Record<string, string>} */ fields) =>
    studio.edit({ type: "set-cells", row: row.id, fields });
  const suited = { suit: suit || (draft.suits[0]?.name ?? "hearts"), effect: "" };
  const fitting = {
    character: { ...suited, amount: "" },
    number: { ...suited, amount: amount || USUAL_AMOUNT },
    special: { suit: "", effect: "damage", amount: amount || USUAL_AMOUNT },
  };
  const chooseEffect = (/** @type {string} */ chosen) =>
    set({ effect: chosen, amount: EFFECTS[chosen].amount ? amount || USUAL_AMOUNT : "" });
  const effects = Object.entries(EFFECTS).map(([id, { name }]) => /** @type {const} */ ([id, name]));
  const counts =
    kind === "special" ? EFFECTS[effect]?.amount : kind === "number" ? tr("Power") : tr("Hit points");
  const usual = kind === "character" ? String(draft.rules.hit_points ?? "") : null;
  const play = busy(() => (kind === "special" ? trySpecial(studio, row) : offerGames(studio)));
  return [
    h(
      "div.naming",
      {},
      cardField(studio, "name", tr("Name")),
      iconButton(tool("dice"), tr("Make up a silly one"), () => set({ name: sillyName(kind) })),
    ),
    segments(
      tr("Kind of card"),
      [...KINDS],
      kind,
      (chosen) =>
        chosen !== kind && set({ kind: chosen, ...fitting[/** @type {keyof typeof fitting} */ (chosen)] }),
    ),
    kind === "special"
      ? h(
          "div.effects",
          {},
          segments(tr("What it does"), effects, effect, chooseEffect),
          h("p.hint", {}, row.does),
        )
      : suitField(studio, suit, (chosen) => set({ suit: chosen })),
    h(
      "div.pairs",
      {},
      counts && cardField(studio, "amount", counts, undefined, { ...WHOLE_NUMBER, placeholder: usual }),
      cardField(studio, "copies", tr("Copies"), undefined, { ...WHOLE_NUMBER, placeholder: "1" }),
    ),
    cardField(studio, "description", tr("Funny words")),
    h(
      "button.button.gold",
      { onclick: play },
      icon("bot"),
      kind === "special" ? tr("Try it against a bot") : tr("Play this deck"),
    ),
  ];
}

/**
 * @param {Studio} studio
 * @param {string} suit
 * @param {(suit: string) => void} choose
 */
function suitField({ draft }, suit, choose) {
  const suits = [...new Set([...draft.suits.map(({ name }) => name), suit])];
  const options = suits.map((name) => /** @type {const} */ ([name, asHeading(name) || tr("None yet")]));
  return field("card-suit", tr("Suit"), select({ id: "card-suit" }, options, suit, choose));
}
