// The three ways in: a link, a code and a QR code.

import { h, icon } from "../dom.js";
import { tr, trParts } from "../i18n.js";
import { linkField, loopbackHint } from "../link-field.js";

/** @param {import("../schema.js").LobbyMessage} lobby */
export function invite({ id, url, code, deck }) {
  const { host } = new URL(url);
  // Refused when the person changes their mind, which needs no message.
  const share = () =>
    navigator.share({ title: tr("Play {deck}", { deck: deck.title }), url }).catch(() => {});
  return h(
    "section.invite.panel.stack",
    { "aria-labelledby": "invite-title" },
    h(
      "div.invite-ways",
      {},
      h(
        "div.stack.tight",
        {},
        h("h2", { id: "invite-title" }, tr("Invite friends")),
        h(
          "p.soft.small",
          {},
          trParts("Scan, or go to {site} and type this code:", { site: h("strong", {}, host) }),
        ),
        h("p.table-code", { translate: "no" }, code),
      ),
      h("img.qr", {
        src: `/api/tables/${id}/qr.svg`,
        alt: tr("QR code of this table’s link"),
        width: 132,
        height: 132,
      }),
    ),
    linkField(
      "link",
      url,
      tr("This table’s link"),
      "share" in navigator &&
        h("button.button.round", { onclick: share, "aria-label": tr("Share") }, icon("share")),
    ),
    loopbackHint(url),
  );
}
