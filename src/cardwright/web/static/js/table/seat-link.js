// Taking a seat to another device, by a link that holds its token.

import { h } from "../dom.js";
import { tr, trParts } from "../i18n.js";
import { showKeyLink } from "../key-link.js";
import { keepTable, tableKeys } from "../memory.js";

/**
 * @param {import("../schema.js").LobbyMessage} lobby
 * @param {number} seat
 * @param {string} token
 */
export function showSeatLink({ id, url, seats }, seat, token) {
  const link = {
    label: tr("This seat’s link"),
    url: `${url}#seat=${token}`,
    qr: `/api/tables/${id}/seat.svg`,
    token,
  };
  const player = h("bdi", {}, seats[seat].name);
  return showKeyLink(tr("Play on another device"), link, [
    tr("The seat then leaves this device."),
    " ",
    trParts("Whoever has the link sees {player}’s cards and can play them, so keep it to yourself.", {
      player,
    }),
  ]);
}

/**
 * Keeps the seat in this page's address, if there is one.
 * @param {string} id The table's.
 */
export function takeSeatFromLink(id) {
  const offered = () => /^#seat=([\w-]+)$/.exec(location.hash)?.[1];
  // Pasting the link over a watcher's address changes only its hash, which loads nothing.
  addEventListener("hashchange", () => offered() && location.reload());
  const token = offered();
  if (!token) return;
  keepTable(id, { seats: [...new Set([...tableKeys(id).seats, token])], arriving: token });
  // Out of the address bar, which people copy to invite a watcher.
  history.replaceState(null, "", location.pathname);
}
