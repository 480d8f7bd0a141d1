// The three ways in: a link, a code and a QR code. The owner also chooses from where they work.

import { h, icon, render } from "../dom.js";
import { openDialog } from "../feedback.js";
import { tr, trParts } from "../i18n.js";
import { linkField, loopbackHint } from "../link-field.js";
import { ownerToken } from "../owner/session.js";
import { sharedLink, watchSharing } from "../owner/sharing.js";
import { isShared, sharingControl } from "../owner/sharing-control.js";

/** @import {LobbyMessage} from "../schema.js" */

/**
 * @param {LobbyMessage} lobby
 * @param {() => void} redraw
 */
export function invite(lobby, redraw) {
  return h(
    "section.invite.panel.stack",
    { "aria-labelledby": "invite-title" },
    h("h2", { id: "invite-title" }, tr("Invite friends")),
    waysIn(lobby, redraw),
  );
}

/**
 * For the owner during a game, whose address may have changed.
 * @param {import("../table/local-seats.js").LocalSeats} local
 */
export function inviteButton(local) {
  const onclick = () => {
    const body = openDialog(tr("Invite friends"), h("div.invite.stack")).lastElementChild;
    const draw = () => body && render(body, waysIn(local.lobby, draw));
    draw();
  };
  return ownerToken() && h("button.button", { key: "invite", onclick }, icon("people"), tr("Invite friends"));
}

/**
 * @param {LobbyMessage} lobby
 * @param {() => void} redraw
 */
function waysIn({ id, url: sent, code, deck }, redraw) {
  const sharing = watchSharing("table", redraw);
  const url = sharedLink(sent);
  const { host } = new URL(url);
  // Refused when the person changes their mind, which needs no message.
  const share = () =>
    navigator.share({ title: tr("Play {deck}", { deck: deck.title }), url }).catch(() => {});
  const scan = h(
    "div.invite-ways",
    {},
    h(
      "div.stack.tight",
      {},
      h(
        "p.soft.small",
        {},
        trParts("Scan, or go to {site} and type this code:", { site: h("strong", {}, host) }),
      ),
      h("p.table-code", { translate: "no" }, code),
    ),
    h("img.qr", {
      // The query only makes the browser fetch it again.
      key: url,
      src: `/api/tables/${id}/qr.svg?for=${encodeURIComponent(host)}`,
      alt: tr("QR code of this table’s link"),
      width: 132,
      height: 132,
    }),
  );
  const link = linkField(
    "link",
    url,
    tr("This table’s link"),
    "share" in navigator &&
      h("button.button.round", { onclick: share, "aria-label": tr("Share") }, icon("share")),
  );
  if (!sharing) return [scan, link, loopbackHint(url)];
  const usable = isShared(sharing) ? [scan, link] : !sharing.tunnel && link;
  return sharingControl("table", redraw, usable);
}
