// A link, ready to be copied, and a warning where nobody else could open it.

import { copyLink } from "./clipboard.js";
import { h, icon } from "./dom.js";
import { tr } from "./i18n.js";

const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])$/;

/**
 * @param {string} id
 * @param {string} link
 * @param {string} label
 * @param {...import("./dom.js").Content} buttons Any to go after Copy.
 */
export function linkField(id, link, label, ...buttons) {
  return h(
    "div.joined",
    {},
    h("input.input", { id, readonly: true, value: link, "aria-label": label }),
    h("button.button", { onclick: () => copyLink(id) }, icon("link"), tr("Copy")),
    buttons,
  );
}

/** @param {string} url */
export function opensHereOnly(url) {
  return LOOPBACK.test(new URL(url).hostname);
}

/** @param {string} url */
export function loopbackHint(url) {
  return (
    opensHereOnly(url) &&
    h(
      "p.hint.loopback",
      {},
      tr(
        "This link opens on this computer only. To invite others, start the Cardwright app and use the page that it opens.",
      ),
    )
  );
}
