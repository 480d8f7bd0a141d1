// The small controls that the studio's tabs share.

import { h, staticAddress } from "../dom.js";

/**
 * @import {Content, Part, Props} from "../dom.js"
 * @import {Edit} from "./studio.js"
 */

/** @param {string} name A symbol in studio-icons.svg. */
export function tool(name) {
  return h(
    "svg.icon",
    { "aria-hidden": "true" },
    h("use", { href: staticAddress(`studio-icons.svg#${name}`) }),
  );
}

/**
 * @param {Part} sign
 * @param {string} label
 * @param {(event: Event) => unknown} onclick
 */
export function button(sign, label, onclick) {
  return h("button.button.small", { key: label, type: "button", onclick }, sign, label);
}

/**
 * It is never disabled, since that would drop the focus.
 * @param {Part} sign
 * @param {string} label
 * @param {(() => unknown) | false} action False where there is nothing for it to do.
 */
export function iconButton(sign, label, action) {
  const props = { type: "button", title: label, "aria-label": label, "aria-disabled": !action && "true" };
  return h("button.button.quiet.round", { ...props, onclick: action || null }, sign);
}

/**
 * @param {string} id The control's.
 * @param {string} label
 * @param {Content} control
 * @param {string} [hint]
 */
export function field(id, label, control, hint) {
  return h("div.field", { key: id }, h("label", { for: id }, label), control, hint && h("p.hint", {}, hint));
}

/**
 * @param {string} label
 * @param {boolean} on
 * @param {(on: boolean) => unknown} change
 * @param {Props} props
 */
export function toggle(label, on, change, props = {}) {
  return h(
    "label.switch",
    {},
    label,
    h("input", { ...props, type: "checkbox", role: "switch", checked: on, onchange: () => change(!on) }),
  );
}

/**
 * A few buttons of which one is pressed.
 * @template Value
 * @param {string} label
 * @param {(readonly [Value, Content])[]} options
 * @param {Value} chosen
 * @param {(value: Value) => unknown} choose
 */
export function segments(label, options, chosen, choose) {
  const buttons = options.map(([value, content]) =>
    h(
      "button",
      {
        key: String(value),
        type: "button",
        "aria-pressed": String(value === chosen),
        onclick: () => choose(value),
      },
      content,
    ),
  );
  return h("div.segments", { key: label, role: "group", "aria-label": label }, buttons);
}

/**
 * A field that is saved as it is typed in.
 * @param {import("./studio.js").Studio} studio
 * @param {Props & {id: string}} props
 * @param {string} text
 * @param {(text: string) => Edit} edit
 */
export function typing(studio, props, text, edit, selector = "input.input") {
  // One element may stand for the same field of any card.
  const field = props.id + (props["data-card"] ?? "");
  return h(selector, {
    dir: "auto",
    autocomplete: "off",
    maxlength: 2000,
    value: studio.textOf(field, text),
    oninput: (/** @type {Event} */ event) => studio.type(edit(typedIn(event)), field, typedIn(event)),
    onblur: () => studio.commit(),
    ...props,
  });
}

/**
 * A field that is saved by Enter or by leaving it, since half of its text would do harm.
 * @param {Props} props
 * @param {string} text
 * @param {(text: string) => unknown} change
 */
export function entered(props, text, change, selector = "input.input") {
  const onchange = (/** @type {Event} */ event) => change(typedIn(event));
  return h(selector, { ...props, "data-saved-on-change": true, value: text, onchange });
}

/**
 * For `onmousedown`: the first press selects the text, so that typing replaces it. The next places the caret.
 * @param {MouseEvent} event
 */
export function selectAtFirst(event) {
  const input = /** @type {HTMLInputElement} */ (event.target);
  if (input === document.activeElement) return;
  event.preventDefault();
  input.focus();
  input.select();
}

/** @param {Event} event */
export function typedIn(event) {
  return /** @type {HTMLInputElement} */ (event.target).value;
}

/**
 * @param {Record<string, unknown>} changes
 * @returns {Edit}
 */
export function setDeck(changes) {
  return { type: "set-deck", changes };
}

/**
 * The deck's layouts are scaled to it.
 * @param {string} size
 * @returns {Edit}
 */
export function setSize(size) {
  return { type: "set-deck", changes: { look: { size } }, fit_layouts: true };
}

/**
 * A name that the deck keeps in lower case, such as a suit's.
 * @param {string} name
 */
export function asHeading(name) {
  return name.charAt(0).toLocaleUpperCase() + name.slice(1);
}
