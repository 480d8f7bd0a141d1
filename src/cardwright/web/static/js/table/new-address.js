// Following a table to a new address. A tunnel's can change, and a browser keeps seats by address.

import { byId, h, render } from "../dom.js";
import { openDialog } from "../feedback.js";
import { tr } from "../i18n.js";
import { deviceName, keepTable, remember, tableKeys } from "../memory.js";

/**
 * For a visitor who is cut off.
 * @param {import("./local-seats.js").LocalSeats} local
 */
export function newLinkButton({ status, seats, lobby }) {
  if (status !== "lost" || seats.length === 0 || !document.body.dataset.visitor) return null;
  const onclick = () => askForLink(lobby.id);
  return h("button.button.small.gold.new-link", { key: "new-link", onclick }, tr("I have a new link"));
}

/** @param {string} id */
function askForLink(id) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const { value } = /** @type {HTMLInputElement} */ (byId("new-link"));
    // A chat app may have put words round it.
    const link = new RegExp(`https?://[^\\s/]+/t/${id}`).exec(value)?.[0];
    if (link) location.assign(`${link}#moved=${[deviceName(), ...tableKeys(id).seats].join(".")}`);
    else render(byId("new-link-problem"), tr("That is not this table’s link. Ask your host for it."));
  };
  const field = { id: "new-link", required: true, inputmode: "url", autocomplete: "off", autofocus: true };
  openDialog(
    tr("I have a new link"),
    h(
      "form.stack.tight",
      { onsubmit },
      h("label", { for: "new-link" }, tr("Paste your host’s new link here, and you keep your seat.")),
      h("div.joined", {}, h("input.input", field), h("button.button.primary", {}, tr("Join"))),
      h("p.note.bad", { id: "new-link-problem", role: "alert" }),
    ),
  );
}

/**
 * Keeps the seats that this page's address brings from the old one.
 * @param {string} id The table's.
 */
export function takeMovedSeats(id) {
  const [device, ...seats] = /^#moved=([\w.-]+)$/.exec(location.hash)?.[1].split(".") ?? [];
  if (!device) return;
  remember("device", device);
  keepTable(id, { seats: [...new Set([...tableKeys(id).seats, ...seats])] });
  history.replaceState(null, "", location.pathname);
}
