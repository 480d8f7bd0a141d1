// Fields that each set one key of the chosen element. Their limits and defaults are the server's.

import { h } from "../../dom.js";
import { tr } from "../../i18n.js";
import { select } from "../../select.js";
import { entered, field, toggle, typedIn, typing } from "../controls.js";
import { colourField } from "./colours.js";
import { clamped } from "./geometry.js";
import { columnChoices, columnsIn, shownTemplate, storedTemplate } from "./names.js";

/** @import {Designer} from "./designer.js" */

/**
 * @param {string} id
 * @param {string} label
 * @param {number} value
 * @param {{least: number, most: number, step: number}} range
 * @param {(value: number) => void} change
 */
export function numberField(id, label, value, { least, most, step }, change) {
  // The arrows count their steps from `min`.
  const props = { id, type: "number", min: Math.floor(least / step) * step, max: most, step };
  const input = entered(props, String(Number(value.toFixed(2))), (text) =>
    change(text === "" ? value : clamped(Number(text), least, most)),
  );
  return h("div.field.half", { key: id }, h("label", { for: id }, label), input);
}

export class Inputs {
  /** @param {Designer} designer */
  constructor(designer) {
    this.designer = designer;
  }

  /** @param {string} key */
  #setter(key) {
    return (/** @type {unknown} */ value) => this.designer.change({ [key]: value });
  }

  /**
   * @param {string} key
   * @param {string} label
   * @param {number} step A step of 1 takes whole numbers only.
   */
  number(key, label, step) {
    const { designer } = this;
    const { least, most } = designer.view.keys[designer.element?.kind ?? ""][key];
    const range = { least: least ?? 0, most: most ?? 0, step };
    return numberField(`key-${key}`, label, designer.value(key), range, (value) =>
      this.#setter(key)(step === 1 ? Math.round(value) : value),
    );
  }

  /**
   * @param {string} key
   * @param {string} label
   * @param {(readonly [string | number, string])[]} options
   */
  choice(key, label, options, { half = false } = {}) {
    const [id, value] = [`key-${key}`, this.designer.value(key)];
    // A layout's file may hold what the list does not offer.
    const all = options.some(([each]) => each === value)
      ? options
      : [...options, /** @type {const} */ ([value, `${value}`])];
    const list = select({ id }, all, value, this.#setter(key));
    return h("div.field", { key: id, is: { half } }, h("label", { for: id }, label), list);
  }

  /**
   * @param {string} key
   * @param {string} label
   */
  toggle(key, label) {
    return h("div.wide", { key }, toggle(label, Boolean(this.designer.value(key)), this.#setter(key)));
  }

  /**
   * @param {string} key
   * @param {string} label
   */
  colour(key, label, { optional = false } = {}) {
    const about = { id: `key-${key}`, label, optional };
    return colourField(this.designer, about, this.designer.value(key), this.#setter(key));
  }

  /**
   * @param {string} key
   * @param {string} label
   */
  words(key, label) {
    const { designer } = this;
    const props = { id: `key-${key}`, "data-card": designer.selected, maxlength: 200 };
    const edit = (/** @type {string} */ text) => designer.withChanges({ [key]: text });
    return field(props.id, label, typing(designer.studio, props, designer.value(key), edit));
  }

  /**
   * Text with columns in braces. While it names one that does not exist, it stays in its field unsaved.
   * @param {string} key
   * @param {string} label
   */
  template(key, label) {
    const { designer } = this;
    const { studio, view, held } = designer;
    const id = `key-${key}`;
    const names = new Set(view.columns.map(({ name }) => name.toLowerCase()));
    const unknown = (/** @type {string} */ text) =>
      columnsIn(storedTemplate(designer, text)).find((name) => !names.has(name.toLowerCase()));
    const text =
      held?.key === key ? held.text : studio.textOf(id, shownTemplate(designer, designer.value(key)));
    const type = (/** @type {string} */ typed) => {
      designer.held = unknown(typed) ? { key, text: typed } : null;
      if (designer.held) studio.redraw();
      else studio.type(designer.withChanges({ [key]: storedTemplate(designer, typed) }), id, typed);
    };
    const name = held?.key === key && unknown(text);
    const area = h("textarea.input", {
      id,
      rows: 2,
      dir: "auto",
      maxlength: 1000,
      value: text,
      "aria-invalid": name && "true",
      oninput: (/** @type {Event} */ event) => type(typedIn(event)),
      onblur: () => studio.commit(),
    });
    const insert = (/** @type {string} */ column) => {
      const { selectionStart, selectionEnd } = /** @type {HTMLTextAreaElement} */ (
        document.getElementById(id)
      );
      type(text.slice(0, selectionStart) + shownTemplate(designer, `{${column}}`) + text.slice(selectionEnd));
    };
    const prompt = tr("Insert a column");
    return field(id, label, [
      area,
      name &&
        h(
          "p.note.bad",
          { role: "alert" },
          tr("There is no column “{name}”, so this text is not saved.", { name }),
        ),
      select({ "aria-label": prompt }, [["", prompt], ...columnChoices(designer)], "", insert),
    ]);
  }
}
