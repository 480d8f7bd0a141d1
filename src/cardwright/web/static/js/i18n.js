// Sentences in the page's language. docs/messages.md says how to write one.

/** @import {Content} from "./dom.js" */
/** @typedef {Record<string, string | number>} Arguments */

const language = document.documentElement.lang;
export const IS_ENGLISH = language === "en";
/** The language's rules for numbers, lists and dates. */
export const LOCALE = IS_ENGLISH ? "en-GB" : language;
const PLURALS = new Intl.PluralRules(LOCALE);
const NUMBERS = new Intl.NumberFormat(LOCALE);
const PLAIN_NUMBERS = new Intl.NumberFormat(LOCALE, { useGrouping: false, maximumFractionDigits: 20 });
const PLACEHOLDER = /\{(\w+)(:,)?\}/g;

/** The sentences of this page's scripts. An English page needs none. */
const address = document.getElementById("translations")?.getAttribute("href");
/** @type {Record<string, string | Record<string, string>>} */
const catalog = address
  ? await fetch(address)
      .then((response) => response.json())
      .catch(() => ({}))
  : {};

/** What stands between a label and its text. French has a space before it. */
export const COLON = tr("{label}: {text}", { label: "", text: "" });

/**
 * @param {string} source A literal, with `{name}` for each argument, or `{name:,}` for a large number.
 * @param {Arguments} values
 */
export function tr(source, values = {}) {
  return filled(translated(source, source), values);
}

/**
 * As `tr`, in the form that the language has for `count`, which is also `{count}`.
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 * @param {Arguments} values
 */
export function trn(singular, plural, count, values = {}) {
  const forms = catalog[singular];
  const name = count === 0 ? "zero" : PLURALS.select(count);
  const form = typeof forms === "object" ? (forms[name] ?? forms.other) : undefined;
  return filled(form ?? (count === 1 ? singular : plural), { ...values, count });
}

/**
 * As `tr`, for a word with several meanings.
 * @param {string} context
 * @param {string} source
 * @param {Arguments} values
 */
export function trc(context, source, values = {}) {
  return filled(translated(`${context}\u0004${source}`, source), values);
}

/**
 * As `tr`, for a sentence that has elements in it, such as a link.
 * @param {string} source
 * @param {Record<string, Content>} values
 * @returns {Content[]}
 */
export function trParts(source, values) {
  return translated(source, source)
    .split(/\{(\w+)\}/)
    .map((part, at) => (at % 2 ? values[part] : part));
}

/**
 * "A, B and C".
 * @param {string[]} items
 * @param {"conjunction" | "disjunction"} type
 */
export function listing(items, type = "conjunction") {
  return new Intl.ListFormat(LOCALE, { type }).format(items);
}

/** @param {string} tag As a deck's settings have it, which may be no real tag. */
export function languageName(tag) {
  try {
    return new Intl.DisplayNames([tag, LOCALE], { type: "language" }).of(tag) ?? tag;
  } catch {
    return tag;
  }
}

/**
 * @param {string} key
 * @param {string} source
 */
function translated(key, source) {
  const found = catalog[key];
  return typeof found === "string" ? found : source;
}

/**
 * @param {string} sentence
 * @param {Arguments} values
 */
function filled(sentence, values) {
  return sentence.replace(PLACEHOLDER, (_, name, grouped) => {
    const value = values[name];
    if (grouped) return NUMBERS.format(Number(value));
    return typeof value === "number" ? PLAIN_NUMBERS.format(value) : String(value);
  });
}
