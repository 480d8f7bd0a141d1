// The decks that the server offers to everyone.

import { api } from "./api.js";

/** An example in the page's language stands in for its English original. */
export async function listedDecks() {
  const decks = await api("GET", "/api/decks");
  return decks.filter(({ id }) => !decks.some((deck) => deck.translation_of === id));
}
