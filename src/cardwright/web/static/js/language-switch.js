// The header's list of languages. The server words the next page in the one that is chosen.

import { byId } from "./dom.js";

const YEAR = 365 * 24 * 60 * 60;
const list = /** @type {HTMLSelectElement} */ (byId("language"));

list.addEventListener("change", () => {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on plain http, as on Wi-Fi.
  document.cookie = `cardwright-language=${list.value}; path=/; max-age=${YEAR}; samesite=lax`;
  location.reload();
});
