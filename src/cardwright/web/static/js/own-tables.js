// The home page's list of the unfinished games at which this browser has a part.

import { api, NOT_FOUND } from "./api.js";
import { byId, h, icon, render } from "./dom.js";
import { keepingFocus } from "./focus.js";
import { LOCALE, listing, tr } from "./i18n.js";
import { keepTable, ownTables } from "./memory.js";

/** @import {LobbyMessage} from "./schema.js" */

const MOST_SHOWN = 4;
const WHEN = new Intl.DateTimeFormat(LOCALE, { dateStyle: "medium", timeStyle: "short" });
/**
 * What the server says of each table now. Null while it has not said.
 * @type {Map<string, LobbyMessage | "gone" | null>}
 */
const lobbies = new Map();

/** @param {string} id */
async function lookUp(id) {
  lobbies.set(id, null);
  const missing = (/** @type {{status: number}} */ { status }) => (status === NOT_FOUND ? "gone" : null);
  lobbies.set(id, await api("GET", `/api/tables/${id}`).catch(missing));
  showOwnTables();
}

/** @param {string} id */
function goesOn(id) {
  const lobby = lobbies.get(id);
  return lobby !== "gone" && lobby?.phase !== "over";
}

/** @param {{id: string, title: string, seen: number}} table */
function tile({ id, title, seen }) {
  const found = lobbies.get(id);
  const lobby = typeof found === "object" ? found : null;
  const details = [lobby?.game_title, lobby && listing(lobby.seats.map(({ name }) => name))];
  const dismiss = () => {
    // Its tokens stay, so the table's link still leads to the seat.
    keepTable(id, { dismissed: true });
    keepingFocus(showOwnTables);
  };
  return h(
    "li.own-table.panel",
    { key: id },
    h(
      "div",
      {},
      h("a", { href: `/t/${id}` }, tr("Back to your table: {deck}", { deck: title })),
      h("p.small", { key: "details" }, details.filter(Boolean).join(" · ")),
      h("p.hint", {}, tr("Last opened {date}", { date: WHEN.format(seen) })),
    ),
    h(
      "button.button.quiet.round",
      { onclick: dismiss, "aria-label": tr("Take {deck} off this list", { deck: title }) },
      icon("close"),
    ),
  );
}

export function showOwnTables() {
  const tables = ownTables()
    .filter(({ id, title, over, dismissed }) => title && !over && !dismissed && goesOn(id))
    .slice(0, MOST_SHOWN);
  for (const { id } of tables) if (!lobbies.has(id)) lookUp(id);
  byId("own-tables").hidden = tables.length === 0;
  render(byId("own-tables"), tables.map(tile));
}
