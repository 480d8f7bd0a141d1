// Going from a deck to a game.

import { api } from "./api.js";
import { tr } from "./i18n.js";
import { keepTable, recall } from "./memory.js";

/**
 * @import {GameInfo, MadeTable} from "./schema.js"
 * @typedef {Pick<MadeTable, "id" | "token">} OwnTable
 */

/**
 * @param {string} deck
 * @param {GameInfo} game
 */
export function openTable(deck, game) {
  return api("POST", "/api/tables", { body: { deck, game: game.id } });
}

/**
 * "Play a bot now": a game of a few minutes, in which the person gets to choose.
 * @param {string} deck
 * @param {GameInfo} game
 */
export async function playShortGame(deck, game) {
  await playBots(await api("POST", "/api/tables", { body: { deck, game: game.id, short: true } }), game);
}

/** @param {OwnTable} table */
export function goToLobby({ id, token }) {
  keepTable(id, { table: token });
  location.assign(`/t/${id}`);
}

/**
 * @param {OwnTable} table
 * @param {GameInfo} game
 */
export async function playBots({ id, token }, game) {
  const seats = /** @type {const} */ (`/api/tables/${id}/seats`);
  const seat = await api("POST", seats, { token, body: { name: recall("name", tr("Player")) } });
  keepTable(id, { seats: seat.token ? [seat.token] : [] });
  for (let taken = 1; taken < game.seats[0]; taken++)
    await api("POST", seats, { token, body: { bot: "casual" } });
  await api("POST", `/api/tables/${id}/start`, { token });
  goToLobby({ id, token });
}
