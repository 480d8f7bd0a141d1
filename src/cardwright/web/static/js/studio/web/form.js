// A source's form, drawn from the fields that the server lists. It knows no source by name.

import { api } from "../../api.js";
import { h, icon } from "../../dom.js";
import { attempt } from "../../feedback.js";
import { LOCALE, tr } from "../../i18n.js";
import { recall, remember } from "../../memory.js";
import { select } from "../../select.js";
import { asForm, chooseFiles } from "../files.js";

/**
 * @import {Content, Props} from "../../dom.js"
 * @import {SourceField, SourceForm} from "../../schema.js"
 * @typedef {SourceField["value"]} Value
 */

const LANGUAGES =
  "ar bg bn ca cs da de el en es et fa fi fr he hi hr hu id it ja ko lt lv nb nl pl pt ro ru sk sl sr sv th tr uk vi zh";
const MOST_TEXT_BYTES = 200_000;
const CONTACT = "wikimedia-contact";

/**
 * @param {string} name
 * @param {string} label
 * @param {Partial<SourceField>} details
 * @returns {SourceField}
 */
function ownField(name, label, details) {
  const plain = { hint: null, options: [], example: null, required: false, is_extra: true, value: "" };
  return { name, label, control: "line", ...plain, ...details };
}

/** Those of a new deck, whatever its source. */
const DECK_FIELDS = [
  ownField("title", tr("Deck name"), {}),
  ownField("sets", tr("How many sets"), {
    control: "number",
    value: null,
    hint: tr("Six sets of five cards are numbered 1A to 6E."),
  }),
  ownField("top", tr("Name of the top card"), {}),
];

export class WebForm {
  /** @type {Record<string, Value>} */
  source;
  /** @type {Record<string, Value>} What goes beside the source in an order. */
  extras = { token: "", contact: recall(CONTACT, "") };
  #failure = "";

  /**
   * @param {SourceForm} described
   * @param {boolean} isNew Whether it is for a new deck.
   */
  constructor(described, isNew) {
    this.described = described;
    this.isNew = isNew;
    this.redraw = () => {};
    this.source = Object.fromEntries(described.fields.map((field) => [field.name, this.#first(field)]));
    if (isNew) for (const { name, value } of DECK_FIELDS) this.extras[name] = value;
  }

  /** @param {SourceField} field */
  #first({ control, options, value }) {
    if (control === "language" && this.isNew) return ownLanguage();
    return control === "choice" ? value || options[0][0] : value;
  }

  /**
   * Shows an order that was sent earlier.
   * @param {{source?: Record<string, Value> | null}} order
   */
  restore(order) {
    for (const name of Object.keys(this.source))
      this.source[name] = order.source?.[name] ?? this.source[name];
    for (const [name, value] of Object.entries(order))
      if (name in this.extras && value && typeof value !== "object") this.extras[name] = value;
  }

  /** @param {Record<string, string>} answers To the source's questions. */
  order(answers) {
    remember(CONTACT, this.extras.contact || null);
    return { ...this.extras, source: { kind: this.described.kind, ...this.source, ...answers } };
  }

  /**
   * @param {object} shown
   * @param {boolean} [shown.subject] What is to be fetched.
   * @param {boolean} [shown.count] How many cards.
   * @param {boolean} [shown.open] Unfolds the choices that few need.
   * @returns {Content}
   */
  draw({ subject = true, count = true, open = false }) {
    const { fields, token_hint, wants_contact } = this.described;
    const own = (/** @type {SourceField} */ field) => this.#field(field, this.source);
    const extra = (/** @type {SourceField} */ field) => this.#field(field, this.extras);
    const toWikimedia = wants_contact || /\.wikipedia\.org/.test(Object.values(this.source).join(" "));
    const contact = ownField("contact", tr("Your email address (optional)"), {
      hint: tr("Wikimedia asks for one, and is slower without. Only Wikimedia gets it."),
    });
    const token = ownField("token", tr("Token (optional)"), { hint: token_hint });
    const usual = fields.filter(
      ({ name, is_extra, required }) => !is_extra && (subject || !required) && (count || name !== "cards"),
    );
    const folded = [
      fields.filter((field) => field.is_extra).map(own),
      this.isNew ? DECK_FIELDS.map(extra) : [],
    ];
    return [
      this.#failure && h("p.note.bad", { key: "file", role: "alert" }, this.#failure),
      h(
        "div.web-fields",
        {},
        usual.map(own),
        toWikimedia && this.#field(contact, this.extras, { inputmode: "email", autocomplete: "email" }),
        token_hint && this.#field(token, this.extras, { type: "password", autocomplete: "off" }),
      ),
      folded.flat().length > 0 &&
        h("details", { open }, h("summary", {}, tr("More choices")), h("div.web-fields", {}, folded)),
    ];
  }

  /**
   * @param {SourceField} field
   * @param {Record<string, Value>} values
   * @param {Props} [more] For its input.
   */
  #field(field, values, more = {}) {
    const { name, label, hint, control } = field;
    const id = `web-${values === this.source ? "source" : "order"}-${name}`;
    const set = (/** @type {Value} */ value) => {
      values[name] = value;
      this.redraw();
    };
    const help = hint && h("p.hint", { id: `${id}-hint` }, hint);
    if (control === "choices")
      return h(
        "fieldset.field",
        { key: name },
        h("legend", {}, label),
        ticks(field, values[name], set),
        help,
      );
    const props = { id, "aria-describedby": hint && `${id}-hint`, required: field.required, ...more };
    if (control === "switch")
      return h("label.switch", { key: name }, label, tickBox(props, Boolean(values[name]), set));
    const opener =
      (control === "code" || control === "names") &&
      h(
        "button.button.small",
        { type: "button", onclick: () => chooseFiles({}, ([file]) => this.#open(file, control, set)) },
        icon("upload"),
        control === "names" ? tr("Open a sign-up sheet") : tr("Open a file"),
      );
    return h(
      "div.field",
      { key: name, is: { short: ["number", "language", "choice"].includes(control) } },
      h("label", { for: id }, label),
      input(field, props, values[name], set),
      help,
      opener,
    );
  }

  /**
   * @param {File} file
   * @param {"code" | "names"} control
   * @param {(text: string) => void} set
   */
  async #open(file, control, set) {
    this.#failure = "";
    const read = async () => {
      if (control === "names")
        set((await api("POST", "/api/decks/start/names", { body: asForm(file) })).text);
      else if (file.size <= MOST_TEXT_BYTES) set(await file.text());
      else this.#failure = tr("{file} is too large. Check that it is the right file.", { file: file.name });
    };
    await attempt(read, (reason) => (this.#failure = reason));
    this.redraw();
  }
}

/**
 * @param {SourceField} field
 * @param {Props} props
 * @param {Value} value
 * @param {(value: Value) => void} set
 */
function input({ control, options, example }, props, value, set) {
  if (control === "choice") return select(props, options, String(value), set);
  if (control === "language") return select(props, languages(String(value)), String(value), set);
  const oninput = (/** @type {Event} */ { target }) => {
    const text = /** @type {HTMLInputElement} */ (target).value;
    set(control === "number" ? (text ? Number(text) : null) : text);
  };
  const typed = { ...props, value: value ?? "", placeholder: example, oninput, autocapitalize: "off" };
  if (control === "number") return h("input.input", { ...typed, type: "number", min: 1 });
  if (control === "line") return h("input.input", { ...typed, spellcheck: "false" });
  const rows = { lines: 2, names: 5, code: 7 }[/** @type {string} */ (control)];
  const code = control === "code";
  return h("textarea.input", { ...typed, rows, is: { code }, spellcheck: "false", wrap: code && "off" });
}

/**
 * @param {SourceField} field
 * @param {Value} value Those that are ticked, separated by commas.
 * @param {(value: string) => void} set
 */
function ticks({ options }, value, set) {
  const chosen = String(value).split(",");
  const boxes = options.map(([own, label]) => {
    const tick = (/** @type {boolean} */ ticked) =>
      set(
        options.flatMap(([each]) => ((each === own ? ticked : chosen.includes(each)) ? [each] : [])).join(),
      );
    return h("label.choice", { key: own }, tickBox({}, chosen.includes(own), tick), label);
  });
  return h("div.web-ticks", {}, boxes);
}

/**
 * @param {Props} props
 * @param {boolean} checked
 * @param {(checked: boolean) => void} set
 */
function tickBox(props, checked, set) {
  const onchange = (/** @type {Event} */ { target }) => set(/** @type {HTMLInputElement} */ (target).checked);
  return h("input", { ...props, type: "checkbox", checked, onchange });
}

/** A page in English may only mean that Cardwright has not been translated into the browser's language. */
function ownLanguage() {
  const [page, browser] = [LOCALE, navigator.language].map((code) => code.split("-")[0]);
  return page === "en" && !document.cookie.includes("cardwright-language=") ? browser : page;
}

/**
 * Each under its own name.
 * @param {string} chosen
 * @returns {[string, string][]}
 */
function languages(chosen) {
  const codes = new Set([chosen, ownLanguage(), ...LANGUAGES.split(" ")]);
  return [...codes].sort().map((code) => [code, nameOf(code)]);
}

/** @param {string} code A deck's settings may hold any text. */
function nameOf(code) {
  if (!/^[a-z]{2,3}$/i.test(code)) return code;
  return new Intl.DisplayNames([code], { type: "language" }).of(code) ?? code;
}
