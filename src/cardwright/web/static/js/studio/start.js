// The page on which a deck is begun.

import { api } from "../api.js";
import { byId, h, icon, pageData, render } from "../dom.js";
import { attempt } from "../feedback.js";
import { ownDecks } from "../memory.js";
import { counted } from "../words.js";
import { chooseFiles, onDrop } from "./files.js";
import { chooseFolder } from "./folders.js";
import { fromFiles, fromNothing } from "./new-deck.js";

/** @import {Listing} from "../protocol.js" */

/** @type {{examples: string[]}} */
const { examples } = pageData();
const cells = /** @type {HTMLTextAreaElement} */ (byId("cells"));

/** @param {Listing} deck */
function exampleTile({ id, title, cover, cards }) {
  return h(
    "li",
    {},
    h(
      "button.example.panel",
      { onclick: () => fromNothing({ example: id }) },
      h("img", { src: cover, alt: "" }),
      h("span", {}, h("strong", {}, `Copy ${title}`), h("span.soft.small", {}, counted(cards, "card"))),
    ),
  );
}

/** @param {Event} event */
function fromCells(event) {
  event.preventDefault();
  fromFiles([new File([cells.value], "My deck.txt", { type: "text/plain" })]);
}

byId("choose-table").onclick = () => chooseFiles({ multiple: true }, fromFiles);
byId("choose-photos").onclick = () => chooseFiles({ multiple: true, accept: "image/*" }, fromFiles);
byId("choose-folder").onclick = () => chooseFolder(fromFiles);
byId("blank").onclick = () => fromNothing({ blank: "stats" });
byId("battle").onclick = () => fromNothing({ blank: "battle" });
byId("paste").addEventListener("submit", fromCells);
onDrop(fromFiles);
addEventListener("paste", (event) => {
  if (event.target === cells) return;
  cells.value = event.clipboardData?.getData("text/plain") || cells.value;
  cells.focus();
  event.preventDefault();
});

const own = ownDecks();
byId("own").hidden = own.length === 0;
render(
  byId("own-list"),
  own.map(({ id, title }) => h("li", {}, h("a.button", { href: `/studio/${id}` }, icon("cards"), title))),
);
attempt(async () => {
  /** @type {Listing[]} */
  const decks = (await api("GET", "/api/decks")).filter((/** @type {Listing} */ { id }) =>
    examples.includes(id),
  );
  render(byId("examples"), decks.map(exampleTile));
});
