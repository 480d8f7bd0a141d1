// Choosing one of the bundled icons: search, then click.

import { api } from "../api.js";
import { build, h, render } from "../dom.js";
import { answerTo, attempt, openDialog } from "../feedback.js";
import { tr, trn } from "../i18n.js";

/** @import {BundledIcon} from "../schema.js" */

const FEW = 60;
const MANY = 300;

/**
 * One of the bundled icons, in the colour of the text around it.
 * @param {string} name
 */
export function iconPicture(name) {
  const vars = { picture: `url("/api/icons/${encodeURIComponent(name)}")` };
  return h("span.bundled-icon", { "aria-hidden": "true", vars });
}

/**
 * @param {object} [options]
 * @param {string} [options.title]
 * @param {string} [options.search] What to look for at first, such as the card's name.
 * @param {string} [options.chosen] The name of the one in use.
 * @param {[value: string, label: string][]} [options.others] Further answers, such as "No icon".
 * @returns {Promise<string | null>} An icon's name or one of `others`. Null if the dialog is just closed.
 */
export async function pickIcon({ title = tr("Choose an icon"), search = "", chosen = "", others = [] } = {}) {
  const results = build(h("div.icon-results"));
  const status = build(h("p.hint", { role: "status" }));
  let latest = 0;

  /**
   * @param {string} text
   * @returns {Promise<number>} How many icons match.
   */
  async function show(text, limit = FEW) {
    const turn = ++latest;
    const { icons, total } = await api("GET", "/api/icons", { query: { search: text, limit } });
    if (turn !== latest) return -1;
    const more = { type: "button", onclick: () => attempt(() => show(text, MANY), complain) };
    render(
      results,
      icons.map((icon) => iconChoice(icon, icon.name === chosen)),
      limit === FEW && total > FEW && h("button.button.small", more, tr("Show more")),
    );
    if (limit === FEW) results.scrollTop = 0;
    if (!text) render(status, tr("Search to find thousands more."));
    else if (total > 0) render(status, trn("{count} icon", "{count} icons", total));
    else render(status, tr("No icon has this name. Try a simpler word, or an English one."));
    return total;
  }

  /** @param {string} reason */
  const complain = (reason) => render(status, reason);
  const props = { type: "search", maxlength: 200, autocomplete: "off", autofocus: true, value: search };
  const label = tr("Search the icons");
  const input = /** @type {HTMLInputElement} */ (
    build(h("input.input", { ...props, "aria-label": label, placeholder: label }))
  );
  input.addEventListener("input", () => attempt(() => show(input.value), complain));

  const buttons = others.map(([value, words]) => h("button.button.small", { value }, words));
  const form = build(h("form.stack", { method: "dialog" }, h("div.row", {}, buttons)));
  form.prepend(results, status);
  const dialog = openDialog(title);
  dialog.classList.add("icon-picker");
  dialog.append(input, form);
  input.select();
  input.focus();
  attempt(async () => {
    // An empty list would be a poor start.
    if ((await show(search)) !== 0 || input.value !== search) return;
    input.value = "";
    await show("");
  }, complain);
  return (await answerTo(dialog)) || null;
}

/**
 * @param {BundledIcon} icon
 * @param {boolean} chosen
 */
function iconChoice({ name, outline }, chosen) {
  return h(
    "button.icon-choice",
    { key: name, lang: "en", value: name, title: name, "aria-label": name, "aria-pressed": String(chosen) },
    h("svg", { viewBox: "0 0 512 512", "aria-hidden": "true" }, h("path", { d: outline })),
  );
}
