// Urging anyone but the owner to keep a deck's edit link, which only their browser has.

import { h, icon } from "./dom.js";
import { openDialog } from "./feedback.js";
import { tr } from "./i18n.js";
import { linkField } from "./link-field.js";
import { recall, remember } from "./memory.js";
import { ownerToken } from "./owner/session.js";

/** @typedef {{id: string, token: string, title: string}} Key */

/**
 * For the studio, until the link has been shown or the reminder closed.
 * @param {Key} key
 * @param {() => void} redraw
 */
export function keepLinkReminder(key, redraw) {
  if (ownerToken() || recall(`link-kept.${key.id}`, false)) return null;
  const done = () => {
    remember(`link-kept.${key.id}`, true);
    redraw();
  };
  return h(
    "div.keep-link",
    { key: "keep-link" },
    h("span", {}, tr("A browser can forget that this deck is yours.")),
    h(
      "button.button.small",
      { onclick: () => showEditLink(key).addEventListener("close", done) },
      tr("Keep its link"),
    ),
    h("button.button.quiet.small", { onclick: done, "aria-label": tr("Hide this reminder") }, icon("close")),
  );
}

/** @param {Key} key */
export function showEditLink({ id, token, title }) {
  const link = `${location.origin}/studio/${id}#key=${token}`;
  const mail = `mailto:?subject=${encodeURIComponent(title)}&body=${encodeURIComponent(link)}`;
  const advice = tr(
    "This link is the way back into your deck if this browser forgets it, as Safari does after a week. Anyone who has it can change the deck.",
  );
  return openDialog(
    tr("Keep your edit link"),
    h(
      "div.stack",
      {},
      h("p", {}, advice),
      linkField("kept-link", link, tr("Edit link")),
      h("div.row", {}, h("a.button", { href: mail }, tr("Email it to yourself"))),
    ),
  );
}
