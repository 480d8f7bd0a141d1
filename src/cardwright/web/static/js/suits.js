// The four usual suits in the page's language. Any other is the user's own word, kept in lower case.

import { trc } from "./i18n.js";

const WORDS = new Map([
  ["hearts", trc("a suit", "hearts")],
  ["diamonds", trc("a suit", "diamonds")],
  ["clubs", trc("a suit", "clubs")],
  ["spades", trc("a suit", "spades")],
]);

/** @param {string} suit */
export function suitWord(suit) {
  return WORDS.get(suit) ?? suit;
}

/** @param {string} suit */
export function suitTitle(suit) {
  const word = suitWord(suit);
  return word.charAt(0).toLocaleUpperCase() + word.slice(1);
}
