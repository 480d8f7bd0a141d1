// What a member's page and the invitation share: the token in their link, and text that is not sent yet.

import { api, BAD_TOKEN, Refusal } from "../api.js";
import { byId, h, icon, render } from "../dom.js";
import { busy } from "../feedback.js";
import { REST } from "../focus.js";
import { tr } from "../i18n.js";

/**
 * @import {Answer, Body, KnownPath, Method} from "../api.js"
 * @import {Content} from "../dom.js"
 */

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

/** @param {() => Promise<unknown>} open Draws the page. */
export async function visit(open) {
  try {
    await open();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const again = h("button.button.primary", { onclick: busy(() => visit(open)) }, tr("Try again"));
    render(
      root,
      error.status === BAD_TOKEN
        ? deadLink(error.message)
        : ending("warning", tr("This page did not load"), error.message, again),
    );
  }
}

/** @param {string} reason */
export function deadLink(reason) {
  return ending("link", tr("This link does not open"), reason);
}

/**
 * A page with nothing left to do on it.
 * @param {string} symbol
 * @param {string} heading
 * @param {string} words
 * @param {Content} [button]
 */
export function ending(symbol, heading, words, button) {
  return h(
    "div.mishap.page.stack",
    {},
    h("div.mishap-card", {}, icon(symbol)),
    h("h1", REST, heading),
    h("p", {}, words),
    button,
  );
}

/** What has been typed and not sent, by field. It outlasts a reload, and goes when the tab is closed. */
export class UnsentText {
  #key = `cardwright.unsent.${token}`;
  /** @type {Record<string, string | undefined>} */
  #texts = {};

  constructor() {
    try {
      this.#texts = JSON.parse(sessionStorage.getItem(this.#key) ?? "{}");
    } catch {
      // Storage is forbidden, so the text lasts as long as the page.
    }
  }

  /** @param {string} field */
  get(field) {
    return this.#texts[field];
  }

  /**
   * @param {string} field
   * @param {string | undefined} text Undefined once the server has it.
   */
  set(field, text) {
    this.#texts[field] = text;
    try {
      sessionStorage.setItem(this.#key, JSON.stringify(this.#texts));
    } catch {
      // As above.
    }
  }
}

/**
 * @param {File} file
 * @param {number} most
 */
export function checkSize(file, most) {
  if (file.size <= most) return;
  throw new Refusal(
    tr("That picture is over the {size} MB allowed. Choose a smaller copy.", { size: most / 1e6 }),
  );
}
