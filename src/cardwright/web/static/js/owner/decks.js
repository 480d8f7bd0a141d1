// The owner's way into every deck on this computer, whatever this browser remembers.

import { api, Refusal } from "../api.js";
import { confirmed } from "../feedback.js";
import { tr } from "../i18n.js";
import { deckKey, keepDeck } from "../memory.js";
import { asOwner, ownerToken } from "./session.js";

/** Null in any other browser. This browser and the server each learn the edit tokens that the other has. */
export async function ownedDecks() {
  if (!ownerToken()) return null;
  const decks = await asOwner((token) => api("GET", "/api/owner/decks", token)).catch(nothingIfRefused);
  for (const { id, title, token } of decks ?? []) {
    const known = deckKey(id)?.token;
    if (token) keepDeck(id, { token, title });
    // The server keeps any that it accepts.
    else if (known) await api("GET", `/api/decks/${id}/jobs`, { token: known }).catch(nothingIfRefused);
  }
  return decks;
}

/** @param {string} id */
export async function ownersEditToken(id) {
  const deck = (await ownedDecks())?.find((each) => each.id === id);
  if (!deck || deck.token) return deck?.token;
  if (deck.has_members) {
    const consequence = tr(
      "This computer does not have this deck’s edit link. If you have it, open that instead. With a new one, the members’ links go on working, but an open invitation gets a new link, and those who withdrew are no longer recognised in a newer spreadsheet.",
    );
    if (!(await confirmed(tr("Make a new edit link?"), consequence, tr("Make a new link")))) return null;
  }
  const made = asOwner((token) => api("POST", `/api/owner/decks/${id}/token`, token));
  return (await made.catch(nothingIfRefused))?.token;
}

/** @param {unknown} error */
function nothingIfRefused(error) {
  if (error instanceof Refusal) return null;
  throw error;
}
