// A form's field for one house rule, made from the game's option.

import { h } from "./dom.js";
import { tr } from "./i18n.js";
import { select } from "./select.js";

/**
 * @import {LobbyMessage, Option} from "./schema.js"
 * @typedef {Option["default"]} RuleValue
 */

/**
 * @param {Option} option
 * @param {Pick<LobbyMessage, "rules" | "seats">} lobby
 * @param {(value: RuleValue) => void} change
 * @param {import("./dom.js").Content} [complaint] Why the last value was refused.
 */
export function ruleField(option, lobby, change, complaint) {
  const { key, label, help, kind } = option;
  const id = `rule-${key}`;
  const props = { id, "aria-describedby": `${id}-hint`, "aria-invalid": Boolean(complaint) && "true" };
  const input = control(option, lobby, props, change);
  return h(
    "div.field",
    { key },
    kind === "switch" ? h("label.switch", {}, label, input) : [h("label", { for: id }, label), input],
    h("p.hint", { id: `${id}-hint` }, kind === "seat" ? tr("The player who deals first.") : help),
    complaint,
  );
}

/**
 * @param {Option} option
 * @param {Pick<LobbyMessage, "rules" | "seats">} lobby
 * @param {import("./dom.js").Props} props
 * @param {(value: RuleValue) => void} change
 */
function control({ key, kind, choices, least, most, unset, unset_label }, { rules, seats }, props, change) {
  const value = rules[key];
  if (kind === "choice") return select(props, Object.entries(choices), value, change);
  if (kind === "seat")
    return select(
      props,
      seats.map(({ name }, seat) => [seat, name]),
      value,
      change,
    );
  const onchange = (/** @type {Event} */ { target }) => {
    const input = /** @type {HTMLInputElement} */ (target);
    // Letters in a number field read as an empty one, which would mean "no limit".
    if (input.validity.badInput) input.reportValidity();
    else change(kind === "switch" ? input.checked : input.value || unset);
  };
  if (kind === "switch")
    return h("input", { ...props, type: "checkbox", role: "switch", checked: value, onchange });
  const empty = unset_label?.toLocaleLowerCase() ?? unset;
  const limits =
    kind === "number" ? { type: "number", min: least, max: most, placeholder: empty } : { maxlength: most };
  return h("input.input", { ...props, ...limits, value: value ?? "", onchange });
}
