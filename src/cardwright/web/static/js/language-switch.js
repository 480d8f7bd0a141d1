// The header's list of languages. The server words the next page in the one that is chosen.

import { byId, h } from "./dom.js";
import { tr } from "./i18n.js";
import { select } from "./select.js";

const YEAR = 365 * 24 * 60 * 60;
const list = /** @type {HTMLSelectElement} */ (byId("language"));

list.addEventListener("change", () => switchTo(list.value));

/** The same choice, for where the header is hidden. */
export function languageField() {
  const languages = [...list.options].map(({ value, text }) => /** @type {const} */ ([value, text]));
  return h(
    "div.field",
    { key: "language" },
    h("label", { for: "menu-language" }, tr("Language")),
    select({ id: "menu-language" }, languages, list.value, switchTo),
  );
}

/** @param {string} language */
function switchTo(language) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on plain http, as on Wi-Fi.
  document.cookie = `cardwright-language=${language}; path=/; max-age=${YEAR}; samesite=lax`;
  location.reload();
}
