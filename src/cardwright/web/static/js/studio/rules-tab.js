// The Rules tab: the game and the house rules that the deck's tables and its printed rules start from.

import { h, icon } from "../dom.js";
import { confirmed } from "../feedback.js";
import { gameChoices } from "../game-choices.js";
import { tr } from "../i18n.js";
import { ruleField } from "../rule-field.js";
import { note } from "./advice.js";
import { button, entered, iconButton, setDeck, tool } from "./controls.js";

/**
 * @import {RuleValue} from "../rule-field.js"
 * @import {Option} from "../schema.js"
 * @import {Studio} from "./studio.js"
 */

export const RULE_FIELD = "rule-";
const MOST_OWN_RULES = 20;
const LONGEST_OWN_RULE = 300;
/** @type {string[] | undefined} The server lists the chosen game first, which would move it from under the finger. */
let firstOrder;

/** @type {import("./studio.js").Tab} */
export const rulesTab = { id: "rules", label: tr("Rules"), icon: icon("flag"), draw };

/** @param {Studio} studio */
function draw(studio) {
  const { games, game: id, settings, advice } = studio.draft;
  const game = games.find((each) => each.id === id) ?? games[0];
  firstOrder ??= games.map((each) => each.id);
  const order = firstOrder;
  const offered = games.toSorted((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
  const choose = (/** @type {string} */ chosen) =>
    studio.edit({ type: "set-deck", changes: { game: chosen } });
  const afresh = (/** @type {string} */ chosen) =>
    studio.edit({ type: "set-deck", changes: { game: chosen, rules: { [id]: null } } });
  // What you play for does not depend on how you play.
  const choosePreset = (/** @type {string} */ chosen) => {
    const { stakes, ...others } = settings.rules?.[id] ?? {};
    const dropped = Object.fromEntries(Object.keys(others).map((key) => [key, null]));
    studio.edit({ type: "set-deck", changes: { game: chosen, rules: { [id]: stakes ? dropped : null } } });
  };
  const presets = game.presets.map(({ id: preset, title, about }) =>
    h(
      "label.choice",
      { key: preset },
      h("input", {
        type: "radio",
        name: "preset",
        checked: settings.game === preset,
        onchange: () => choosePreset(preset),
      }),
      h("strong", {}, title),
      h("span.hint", {}, about),
    ),
  );
  const changed = settings.rules?.[id] || (settings.game ?? id) !== id;
  return h(
    "div.narrow.stack",
    {},
    h(
      "section.panel.stack",
      {},
      h("h2", {}, tr("The deck’s own game")),
      h(
        "p.soft",
        {},
        tr("New tables start with this game and these rules, and the printed rules card follows them."),
      ),
      gameChoices(offered, id, choose),
      !studio.draft.battle && battleOffer(studio),
      advice
        .filter(({ row, column, severity }) => !row && !column && severity !== "note")
        .map((each) => note(studio, each)),
    ),
    h(
      "section.panel.stack",
      {},
      h(
        "div.row.apart",
        {},
        h("h2", {}, tr("House rules")),
        changed && button(tool("undo"), tr("The usual rules"), () => afresh(id)),
      ),
      h("fieldset.presets", {}, h("legend", {}, tr("Ways to play")), h("div.choices", {}, presets)),
      h(
        "div.house-rules",
        { key: id, "data-saved-on-change": true },
        game.options.filter(({ kind }) => kind !== "seat").map((option) => rule(studio, option)),
      ),
    ),
    ownRules(studio),
  );
}

/** @param {Studio} studio */
function battleOffer(studio) {
  // Only the server can make the cards, so until it has there is nothing else to show.
  const waiting = studio.unsaved.some(({ type }) => type === "make-battle");
  const onclick = async () => {
    const consequence = tr(
      "Each card becomes a hero, and number cards and specials are added. Undo brings your deck back.",
    );
    if (!(await confirmed(tr("Make it a battle deck"), consequence, tr("Make the cards")))) return;
    const made = await studio.edit({ type: "make-battle" });
    // The person may have gone on to another tab meanwhile.
    if (made && document.querySelector(".house-rules")) location.hash = "cards";
  };
  const props = waiting ? { "aria-busy": "true" } : { onclick };
  return h("div", {}, h("button.button.small", props, icon("bolt"), tr("Make it a battle deck")));
}

/**
 * What is typed after Enter is another rule. Leaving this line saves it, which adds an empty one.
 * @param {KeyboardEvent} event
 */
function toNextRule({ key, target, isComposing }) {
  if (key !== "Enter" || isComposing || !(target instanceof HTMLInputElement) || !target.value) return;
  target.blur();
  queueMicrotask(() => target.parentElement?.nextElementSibling?.querySelector("input")?.focus());
}

/** @param {Studio} studio */
function ownRules(studio) {
  const rules = studio.draft.settings.own_rules ?? [];
  const lines = [...rules, ""].slice(0, MOST_OWN_RULES).map((text, at) => {
    const change = (/** @type {string} */ typed) =>
      studio.edit(setDeck({ own_rules: rules.toSpliced(at, 1, typed.trim()).filter(Boolean) }));
    const props = {
      "aria-label": text ? tr("Rule {number}", { number: at + 1 }) : tr("A new rule"),
      placeholder: at === 0 ? tr("The youngest player goes first.") : tr("A new rule"),
      maxlength: LONGEST_OWN_RULE,
      dir: "auto",
      enterkeyhint: "next",
      onkeydown: toNextRule,
    };
    const remove = tr("Remove rule {number}", { number: at + 1 });
    return h(
      "div.naming",
      { key: at },
      entered(props, text, change),
      text && iconButton(tool("bin"), remove, () => change("")),
    );
  });
  return h(
    "section.panel.stack.tight",
    { key: "own" },
    h("h2", {}, tr("Our own rules")),
    h(
      "p.soft",
      {},
      tr("They go on the rules card and into the lobby. It is up to the players to keep them."),
    ),
    lines,
  );
}

/**
 * @param {Studio} studio
 * @param {Option} option
 */
function rule(studio, option) {
  const { game, rules } = studio.draft;
  const { key, kind } = option;
  const change = (/** @type {RuleValue} */ value) => {
    const typed = kind === "number" && /^\d+$/.test(String(value)) ? Number(value) : value;
    studio.saving.send([setDeck({ rules: { [game]: { [key]: typed } } })], RULE_FIELD + key);
  };
  const { refusal } = studio.saving;
  const complaint =
    refusal?.field === RULE_FIELD + key && h("p.note.bad", { role: "alert" }, refusal.message);
  return ruleField(option, { rules, seats: [] }, change, complaint);
}
