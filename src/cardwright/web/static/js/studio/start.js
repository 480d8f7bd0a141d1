// The page on which a deck is started.

import { byId, h, icon, pageData, render } from "../dom.js";
import { attempt } from "../feedback.js";
import { tr, trn } from "../i18n.js";
import { listedDecks } from "../listed-decks.js";
import { ownDecks } from "../memory.js";
import { askForList, isAskingForList } from "./battle-list.js";
import { chooseFiles, onDrop } from "./files.js";
import { chooseFolder } from "./folders.js";
import { battleFromFiles, fromBlank, fromCells, fromExample, fromFiles } from "./new-deck.js";
import { fromWeb, offerWebSources } from "./web/start.js";

/** @import {ListedDeck} from "../schema.js" */

const LINK = /^\s*https?:\/\/\S+\s*$/;
/** @type {{examples: string[]}} */
const { examples } = pageData();
const cells = /** @type {HTMLTextAreaElement} */ (byId("cells"));

/** @param {ListedDeck} deck */
function exampleTile({ id, title, cover, cards }) {
  return h(
    "li",
    {},
    h(
      "button.example.panel",
      { onclick: () => fromExample(id) },
      h("img", { src: cover, alt: "" }),
      h(
        "span",
        {},
        h("strong", {}, tr("Copy {deck}", { deck: title })),
        h("span.soft.small", {}, trn("{count} card", "{count} cards", cards)),
      ),
    ),
  );
}

byId("choose-table").onclick = () => chooseFiles({ multiple: true }, fromFiles);
byId("choose-photos").onclick = () => chooseFiles({ multiple: true, accept: "image/*" }, fromFiles);
byId("choose-folder").onclick = () => chooseFolder(fromFiles);
byId("blank").onclick = () => fromBlank("stats");
byId("battle").onclick = () => fromBlank("battle");
byId("battle-list").onclick = askForList;
byId("paste").addEventListener("submit", (event) => {
  event.preventDefault();
  if (LINK.test(cells.value)) fromWeb("url", cells.value);
  else fromCells(cells.value);
});
onDrop((files) => (isAskingForList() ? battleFromFiles : fromFiles)(files));
// On a slow line the page is there well before this script, and a press would have been lost.
for (const button of byId("main").querySelectorAll("button")) button.disabled = false;
addEventListener("paste", (event) => {
  const isInField = event.target instanceof Element && event.target.matches(":read-write");
  if (isInField || document.querySelector("dialog[open]")) return;
  const text = event.clipboardData?.getData("text/plain") ?? "";
  const field = LINK.test(text) ? /** @type {HTMLInputElement} */ (byId("from-url")) : cells;
  field.value = text || field.value;
  field.focus();
  event.preventDefault();
});
offerWebSources();

const own = ownDecks();
byId("own").hidden = own.length === 0;
render(
  byId("own-list"),
  own.map(({ id, title }) => h("li", {}, h("a.button", { href: `/studio/${id}` }, icon("cards"), title))),
);
attempt(async () => {
  const decks = (await listedDecks()).filter(({ id }) => examples.includes(id));
  render(byId("examples"), decks.map(exampleTile));
});
