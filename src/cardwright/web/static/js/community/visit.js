// What a member's page and the invitation share: the token in their link, and its failing.

import { api } from "../api.js";
import { byId, h, icon, render } from "../dom.js";
import { attempt } from "../feedback.js";
import { REST } from "../focus.js";

/** @import {Answer, Body, KnownPath, Method} from "../api.js" */

/** @import {Content} from "../dom.js" */

// It stays in the address, so that a bookmark or a reload opens the card again.
export const token = /^#([0-9a-f]*)/.exec(location.hash)?.[1] ?? "";
export const root = byId("member");

// The skip link changes the fragment too, and must not cost the token.
addEventListener("hashchange", () =>
  location.hash === "#main" ? history.replaceState(null, "", `#${token}`) : location.reload(),
);

/**
 * @template {Method} M
 * @template {string} P
 * @param {M} method
 * @param {KnownPath<M, P, "/api/community">} path What follows /api/community.
 * @param {Body<M, `/api/community${P}`>} [body]
 * @returns {Promise<Answer<M, `/api/community${P}`>>}
 */
export function ask(method, path, body) {
  return api(method, /** @type {any} */ (`/api/community${path}`), { token, body });
}

/** @param {() => Promise<unknown>} open */
export function visit(open) {
  return attempt(open, (reason) => render(root, ending("link", "This link does not open", reason)));
}

/**
 * A page with nothing left to do on it.
 * @param {string} symbol
 * @param {string} heading
 * @param {...Content} words
 */
export function ending(symbol, heading, ...words) {
  return h(
    "div.mishap.page.stack",
    {},
    h("div.mishap-card", {}, icon(symbol)),
    h("h1", REST, heading),
    h("p", {}, words),
  );
}

/**
 * @param {File} file
 * @param {number} most
 * @returns {string} Why it is too big to send, or nothing.
 */
export function tooBig(file, most) {
  return file.size > most ? `That picture is over the ${most / 1e6} MB allowed: choose a smaller copy.` : "";
}
