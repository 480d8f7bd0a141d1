// The form that starts a job: labelled fields that read and write the keys of one plain object.

import { byId, h, icon } from "../dom.js";
import { tr, trn } from "../i18n.js";
import { select } from "../select.js";

/**
 * @import {Content, Props} from "../dom.js"
 * @import {FixView} from "../schema.js"
 * @import {Studio} from "../studio/studio.js"
 * @import {Job} from "./tracker.js"
 */

/** @template {Record<string, any>} Values */
export class JobForm {
  /** Whether the person has chosen something that no job has been started with. */
  #touched = false;
  #followedUntil = 0;
  #redraw = () => {};
  /**
   * The fields that have been drawn, by key.
   * @type {Map<string, string>}
   */
  #labels = new Map();

  /**
   * @param {string} name Begins each field's id.
   * @param {Values} values
   * @param {object} hooks
   * @param {(order: any) => Partial<Values>} hooks.valuesOf What the form shows for a job's order.
   * @param {Record<string, string[]>} [hooks.fieldsFor] For an order's choice that has no field of its name.
   * @param {(key: string, value: unknown) => void} [hooks.changed]
   */
  constructor(name, values, hooks) {
    this.name = name;
    this.values = values;
    this.hooks = hooks;
  }

  /**
   * Call it before drawing the fields. They show the order of a job that is new to this page, as after a
   * reload, unless the person is in the middle of choosing something else.
   * @param {Studio} studio
   * @param {...(Job | null)} jobs
   */
  prepare(studio, ...jobs) {
    this.#redraw = studio.redraw;
    this.#labels.clear();
    const started = (/** @type {Job | null} */ job) => job?.started_at ?? 0;
    const fresh = jobs.filter((job) => started(job) > this.#followedUntil);
    fresh.sort((a, b) => started(b) - started(a));
    this.#followedUntil = Math.max(this.#followedUntil, ...fresh.map(started));
    const job = fresh.find((each) => each?.step) ?? fresh[0];
    if (job?.order && !this.#touched) Object.assign(this.values, this.hooks.valuesOf(job.order));
  }

  /** @param {NonNullable<Job["order"]>} order */
  show(order) {
    Object.assign(this.values, this.hooks.valuesOf(order));
    this.#touched = false;
    this.#redraw();
  }

  /**
   * The form's `onsubmit`.
   * @param {() => unknown} start
   */
  submit(start) {
    return (/** @type {Event} */ event) => {
      event.preventDefault();
      this.#touched = false;
      start();
    };
  }

  /**
   * @param {keyof Values & string} key
   * @param {any} value
   */
  set(key, value) {
    this.values[key] = value;
    this.#touched = true;
    this.hooks.changed?.(key, value);
    this.#redraw();
  }

  /**
   * The id for a control that the caller draws, so that a fix can lead to it.
   * @param {string} key
   * @param {string} label
   */
  idFor(key, label) {
    this.#labels.set(key, label);
    return `${this.name}-${key}`;
  }

  /**
   * A way to the field that would fix a problem, if it has been drawn.
   * @param {FixView | null | undefined} fix
   */
  fixButton(fix) {
    const [scope, name] = fix?.setting ?? [];
    const key =
      scope === "job" && (this.hooks.fieldsFor?.[name] ?? [name]).find((each) => this.#labels.has(each));
    if (!key) return null;
    const onclick = () => {
      const field = byId(`${this.name}-${key}`);
      unfold(field);
      field.scrollIntoView({ block: "center" });
      field.focus();
    };
    const words = tr("Go to “{field}”", { field: this.#labels.get(key) ?? "" });
    return h("button.fix-link", { type: "button", onclick }, words);
  }

  /**
   * @param {keyof Values & string} key
   * @param {string} label
   * @param {(readonly [unknown, string])[]} options
   */
  choice(key, label, options, hint = "") {
    const value = this.values[key];
    // An order that came through the API may have a value that is not offered here.
    const all = options.some(([each]) => each === value)
      ? options
      : [...options, /** @type {const} */ ([value, String(value)])];
    return this.#field(key, label, hint, (props) =>
      select(props, all, value, (chosen) => this.set(key, chosen)),
    );
  }

  /**
   * An empty field is null. Without a `step`, it takes whole numbers.
   * @param {keyof Values & string} key
   * @param {string} label
   * @param {Props} limits
   */
  number(key, label, limits, hint = "") {
    const input = numberInput(this.values[key], (value) =>
      this.set(key, value === null || limits.step ? value : Math.round(value)),
    );
    return this.#field(key, label, hint, (props) => h("input.input", { ...props, ...limits, ...input }));
  }

  /**
   * @param {keyof Values & string} key
   * @param {string} label
   * @param {Props} more
   */
  text(key, label, more, hint = "") {
    const onchange = (/** @type {Event} */ event) => this.set(key, inputOf(event).value.trim());
    const own = { ...more, value: this.values[key], onchange };
    return this.#field(key, label, hint, (props) => h("input.input", { ...props, ...own }));
  }

  /**
   * @param {keyof Values & string} key
   * @param {string} label
   * @param {"switch" | "checkbox"} look
   */
  toggle(key, label, look) {
    const onchange = (/** @type {Event} */ event) => this.set(key, inputOf(event).checked);
    const box = { id: this.idFor(key, label), type: "checkbox", checked: this.values[key], onchange };
    return look === "switch"
      ? h("label.switch", { key }, label, h("input", { ...box, role: "switch" }))
      : h("label.job-checkbox", { key }, h("input", box), label);
  }

  /**
   * Any number of the options: a list adds one, and each has a button that removes it.
   * @param {keyof Values & string} key
   * @param {string} label
   * @param {string} prompt
   * @param {(readonly [string, string])[]} options
   */
  several(key, label, prompt, options) {
    const labels = new Map(options);
    // The API also takes a card by its name. What has left the deck leaves the choice too.
    const labelOf = (/** @type {string} */ value) =>
      labels.get(value) ?? options.find(([, name]) => name === value)?.[1];
    const chosen = /** @type {string[]} */ (this.values[key]).filter(labelOf);
    Object.assign(this.values, { [key]: chosen });
    const offered = [
      /** @type {const} */ (["", prompt]),
      ...options.filter(([each]) => !chosen.includes(each)),
    ];
    const chips = chosen.map((value) => {
      const name = labelOf(value) ?? "";
      const others = chosen.filter((each) => each !== value);
      const remove = { "aria-label": tr("Remove {name}", { name }), onclick: () => this.set(key, others) };
      return h("button.tag.chip", { key: value, type: "button", ...remove }, name, icon("close"));
    });
    return this.#field(key, label, "", (props) => [
      select(props, offered, "", (value) => value && this.set(key, [...chosen, value])),
      chips.length > 0 && h("div.chips", {}, chips),
    ]);
  }

  /**
   * @param {string} key
   * @param {string} label
   * @param {string} hint
   * @param {(props: Props) => Content} control
   */
  #field(key, label, hint, control) {
    const id = this.idFor(key, label);
    return h(
      "div.field",
      { key },
      h("label", { for: id }, label),
      control({ id, "aria-describedby": hint ? `${id}-hint` : null }),
      hint && h("p.hint", { id: `${id}-hint` }, hint),
    );
  }
}

/**
 * Choices that are folded away. Their number shows, so that none is in force unseen.
 * @param {string} title
 * @param {number} inUse
 * @param {...Content} fields
 */
export function moreChoices(title, inUse, ...fields) {
  const count = inUse > 0 && h("span.tag", {}, trn("{count} in use", "{count} in use", inUse));
  return h(
    "details",
    {},
    h("summary", {}, h("span", {}, title), " ", count),
    h("div.job-fields", {}, fields),
  );
}

/**
 * The properties of a number field.
 * @param {number | null} value
 * @param {(value: number | null) => void} change
 */
export function numberInput(value, change) {
  return {
    type: "number",
    value: value ?? "",
    onchange(/** @type {Event} */ event) {
      const { value: text } = inputOf(event);
      change(text === "" ? null : Number(text));
    },
    // A browser will not send a form with a faulty field, and says nothing if that field is folded away.
    oninvalid: (/** @type {Event} */ event) => unfold(inputOf(event)),
  };
}

/** @param {Event} event */
function inputOf({ target }) {
  return /** @type {HTMLInputElement} */ (target);
}

/** @param {Element} field */
function unfold(field) {
  field.closest("details")?.setAttribute("open", "");
}
