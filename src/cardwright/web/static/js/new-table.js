// Going from a deck to a game.

import { api } from "./api.js";
import { keepTable, recall } from "./memory.js";

/**
 * @import {Game} from "./protocol.js"
 * @typedef {{id: string, token: string}} NewTable
 */

/**
 * @param {string} deck
 * @param {Game} game
 * @returns {Promise<NewTable>}
 */
export function openTable(deck, game) {
  return api("POST", "/api/tables", { body: { deck, game: game.id } });
}

/** @param {NewTable} table */
export function goToLobby({ id, token }) {
  keepTable(id, { table: token });
  location.assign(`/t/${id}`);
}

/**
 * @param {NewTable} table
 * @param {Game} game
 */
export async function playBots({ id, token }, game) {
  const seats = /** @type {const} */ (`/api/tables/${id}/seats`);
  const seat = await api("POST", seats, { token, body: { name: recall("name", "Player") } });
  keepTable(id, { seats: [seat.token] });
  for (let taken = 1; taken < game.seats[0]; taken++)
    await api("POST", seats, { token, body: { bot: "casual" } });
  await api("POST", `/api/tables/${id}/start`, { token });
  goToLobby({ id, token });
}
