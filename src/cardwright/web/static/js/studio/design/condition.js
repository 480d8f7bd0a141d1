// The form for a `when`: which cards a layout or an element is for.

import { h } from "../../dom.js";
import { tr } from "../../i18n.js";
import { select } from "../../select.js";
import { entered, field } from "../controls.js";
import { columnChoices } from "./names.js";

/**
 * @import {Condition} from "../../schema.js"
 * @import {Designer} from "./designer.js"
 */

/** @type {["" | "is" | "is_not", string][]} */
const TESTS = [
  ["is", tr("Is one of these")],
  ["is_not", tr("Is none of these")],
  ["", tr("Is not empty")],
];

/**
 * @param {Designer} designer
 * @param {string} label
 * @param {Condition | null | undefined} when
 * @param {(when: Condition | null) => void} change
 */
export function conditionFields(designer, label, when, change) {
  const valuesOf = (/** @type {string} */ column) =>
    designer.view.columns.find(({ name }) => name === column)?.values ?? [];
  /** @type {[string | null, string][]} */
  const columns = [
    [null, tr("Every card")],
    ...columnChoices(designer).map(
      ([name, column]) =>
        /** @type {[string, string]} */ ([name, tr("Cards chosen by {column}", { column })]),
    ),
  ];
  if (when?.column === "") columns.push(["", tr("A column that has been removed")]);
  const chooseColumn = (/** @type {string | null} */ column) =>
    change(column === null ? null : { column, is: valuesOf(column).slice(0, 1) });
  const first = field("when", label, select({ id: "when" }, columns, when?.column ?? null, chooseColumn));
  if (!when) return first;

  const { column } = when;
  const test = when.is?.length ? "is" : when.is_not?.length ? "is_not" : "";
  const listed = (test && when[test]) || [];
  const list = (/** @type {string[]} */ values) => change({ ...when, [test || "is"]: values });
  const chooseTest = (/** @type {string} */ key) =>
    change(key ? { column, [key]: listed.length > 0 ? listed : valuesOf(column).slice(0, 1) } : { column });
  const chips = [...new Set([...valuesOf(column), ...listed])].map((value) => {
    const on = listed.includes(value);
    const onclick = () => list(on ? listed.filter((each) => each !== value) : [...listed, value]);
    return h(
      "button.design-chip",
      { key: value, "aria-pressed": String(on), onclick },
      h("span", { dir: "auto" }, value),
    );
  });
  const another = { "aria-label": tr("Another value"), placeholder: tr("Another value"), maxlength: 200 };
  return h(
    "div.stack.tight.wide",
    {},
    first,
    select({ "aria-label": tr("What the cell must hold") }, TESTS, test, chooseTest),
    test && h("div.design-chips", { role: "group", "aria-label": tr("Values") }, chips),
    test && entered(another, "", (text) => text.trim() && list([...listed, text.trim()])),
  );
}
