// The home page: choose a deck, join a table, or make a deck.

import { api, NOT_FOUND } from "./api.js";
import { byId, h, icon, render } from "./dom.js";
import { attempt, busy } from "./feedback.js";
import { tr, trn } from "./i18n.js";
import { showEditLink } from "./keep-link.js";
import { listedDecks } from "./listed-decks.js";
import { ownDecks } from "./memory.js";
import { showOwnTables } from "./own-tables.js";
import { showComputer } from "./owner/computer.js";
import { ownedDecks } from "./owner/decks.js";
import { onDrop } from "./studio/files.js";
import { fromFiles } from "./studio/new-deck.js";

/** @import {ListedDeck, OwnedDeck} from "./schema.js" */

/** @param {string} src */
function cover(src) {
  return h("div.card.cover", {}, h("img", { src, alt: "" }));
}

/**
 * @param {{id: string, title: string, cover: string}} deck
 * @param {...import("./dom.js").Content} more
 */
function deckTile(deck, ...more) {
  const title = h("h3", {}, h("a", { href: `/d/${deck.id}`, dir: "auto" }, deck.title));
  return h("li.deck-tile.panel", { key: deck.id }, cover(deck.cover), h("div.stack.tight", {}, title, more));
}

/** @param {ListedDeck} deck */
function listedTile(deck) {
  return deckTile(
    deck,
    h("p.soft.small", { dir: "auto" }, deck.description),
    h(
      "p.small",
      {},
      h("strong.deck-size", {}, trn("{count} card", "{count} cards", deck.cards)),
      " ",
      deck.game_titles.join(" · "),
    ),
  );
}

async function showDecks() {
  const decks = await listedDecks();
  render(byId("deck-list"), decks.map(listedTile));
  // The middle card lies on top, and belongs to the deck that was named to `serve`.
  const [first, second, third] = decks.map((deck) => cover(deck.cover));
  render(byId("hero-cards"), second, first, third);
}

/**
 * One that was deleted from another browser. Its key is kept, since the server may only have been
 * started with other data.
 * @param {{id: string}} deck
 */
function isGone({ id }) {
  return api("GET", `/api/decks/${id}/games`).then(
    () => false,
    (error) => error.status === NOT_FOUND,
  );
}

/**
 * @param {{id: string, title: string, version?: string}} deck
 * @param {import("./dom.js").Content} details
 * @param {import("./dom.js").Content} [button]
 */
function ownTile({ id, title, version }, details, button) {
  const edit = { href: `/studio/${id}`, "aria-label": tr("Edit {deck}", { deck: title }) };
  return deckTile(
    { id, title, cover: `/api/decks/${id}/cover${version ? `?version=${version}` : ""}` },
    details,
    h("div.row", {}, h("a.button.small", edit, icon("sheet"), tr("Edit")), button),
  );
}

/** @param {OwnedDeck} deck */
function ownedTile(deck) {
  const day = new Date(deck.changed * 1000).toLocaleDateString(document.documentElement.lang, {
    dateStyle: "medium",
  });
  return ownTile(deck, h("p.soft.small", {}, trn("{count} card", "{count} cards", deck.cards), " · ", day));
}

async function rememberedTiles() {
  const decks = ownDecks();
  const gone = await Promise.all(decks.map(isGone));
  return decks
    .filter((_, at) => !gone[at])
    .map(({ id, title = "", token = "" }) => {
      const keep = { onclick: () => showEditLink({ id, title, token }) };
      return ownTile({ id, title }, null, h("button.button.small", keep, icon("link"), tr("Keep its link")));
    });
}

async function showOwnDecks() {
  const owned = await ownedDecks();
  const tiles = owned?.map(ownedTile) ?? (await rememberedTiles());
  byId("own").hidden = tiles.length === 0;
  byId("keep-links").hidden = owned !== null;
  if (tiles.length > 0) byId("play-now").setAttribute("href", "#own");
  render(byId("own-list"), tiles);
  const panel = document.getElementById("computer");
  if (panel) showComputer(panel, owned, showOwnDecks);
}

/** @param {string} id */
function complainIn(id) {
  return (/** @type {string} */ reason) => render(byId(id), reason);
}

async function join() {
  const table = await api(
    "GET",
    `/api/codes/${encodeURIComponent(code.value.replace(/[^a-z0-9]/gi, "") || "-")}`,
  );
  location.assign(`/t/${table.id}`);
}

const code = /** @type {HTMLInputElement} */ (byId("code"));

byId("join").addEventListener("submit", busy(join, complainIn("code-problem")));
if (document.body.dataset.visitor !== "plays") onDrop(fromFiles);
showOwnTables();
showOwnDecks();
attempt(showDecks);
