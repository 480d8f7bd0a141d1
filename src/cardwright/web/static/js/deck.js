// A deck's page: its cards, and the ways to play or print it.

import { api, download } from "./api.js";
import { back, credits, enlarge, face, loadDeck } from "./cards.js";
import { byId, h, icon, pageData, render } from "./dom.js";
import { editLink } from "./edit-link.js";
import { attempt, busy } from "./feedback.js";
import { gameChoices } from "./game-choices.js";
import { tr } from "./i18n.js";
import { goToLobby, openTable, playShortGame } from "./new-table.js";
import "./owner/session.js";

/**
 * @import {Deck} from "./cards.js"
 * @import {GameInfo} from "./schema.js"
 */

/** @type {{id: string, title: string, cover: string}} */
const { id, title, cover } = pageData();

/**
 * @param {GameInfo[]} games
 * @param {GameInfo | undefined} game
 */
function showGames(games, game = games[0]) {
  if (!game)
    return render(
      byId("play"),
      h("p.note", {}, tr("This deck is too small for any game, but it can be printed.")),
    );
  const choose = (/** @type {string} */ chosen) =>
    showGames(
      games,
      games.find((each) => each.id === chosen),
    );
  const buttons = [
    h(
      "button.button.primary.big",
      { onclick: busy(async () => goToLobby(await openTable(id, game))) },
      icon("people"),
      tr("Play with friends"),
    ),
    h(
      "button.button.gold.big",
      { onclick: busy(() => playShortGame(id, game)) },
      icon("bot"),
      game.seats[0] > 2 ? tr("Play bots now") : tr("Play a bot now"),
    ),
  ];
  render(byId("play"), gameChoices(games, game.id, choose), h("div.deck-actions", {}, buttons));
}

/** @param {Deck} deck */
function showCards(deck) {
  // The cover is drawn out of turn, so the card on top need not wait for the rest of the deck.
  const star = deck.cards.find((card) => card.top) ?? deck.cards[0];
  const other = deck.cards.find((card) => card !== star);
  render(byId("hero-cards"), back(deck), star && face({ ...star, image: cover }), other && face(other));
  render(byId("credits"), credits(deck));
  const inSets = deck.sets.flatMap((set) => set.cards.map((card) => deck.card[card]));
  const tiles = [...new Set([...inSets, ...deck.cards])].map((card) =>
    h(
      "li",
      {},
      h("button.card-button", { onclick: () => enlarge(deck, card) }, face(card, { loading: "lazy" })),
    ),
  );
  render(byId("gallery"), tiles);
}

const paper = /** @type {HTMLSelectElement} */ (byId("paper"));
byId("print").addEventListener(
  "submit",
  busy(() => download(`/api/decks/${id}/pdf?paper=${paper.value}`, `${title}.pdf`)),
);
attempt(async () => showGames(await api("GET", `/api/decks/${id}/games`)));
attempt(async () => showCards(await loadDeck(id)));

render(byId("owner"), editLink(id));
