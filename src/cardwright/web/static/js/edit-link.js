// The way back to the studio, for a deck that this browser may change.

import { h, icon } from "./dom.js";
import { tr } from "./i18n.js";
import { deckKey } from "./memory.js";

/**
 * @param {string} id
 * @param {string} [classes]
 */
export function editLink(id, classes) {
  const selector = classes ? `a.button.${classes}` : "a.button";
  return (
    deckKey(id) && h(selector, { key: "edit", href: `/studio/${id}` }, icon("sheet"), tr("Edit this deck"))
  );
}
