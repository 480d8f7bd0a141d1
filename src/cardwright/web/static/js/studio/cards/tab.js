// The Cards tab: the whole deck, as a table or as cards, beside the chosen card.

import { h, icon } from "../../dom.js";
import { COLON, tr, trn } from "../../i18n.js";
import { thingsToCheck } from "../advice.js";
import { button, segments, tool } from "../controls.js";
import { takeFiles } from "../dropping.js";
import { fairnessMeter } from "../fairness.js";
import { chooseFiles } from "../files.js";
import { fixControls } from "../fixes.js";
import { gallery } from "../gallery.js";
import { randomNumber } from "../ids.js";
import { NEW_SPECIAL } from "../powers/builder.js";
import { askForStat } from "../stats/new-stat.js";
import { refreshButton } from "../web/refresh.js";
import { FIRST_EFFECT } from "./battle.js";
import { addCard, goTo } from "./cursor.js";
import { grid } from "./grid.js";
import { inspector } from "./inspector.js";
import { askForSets } from "./sets.js";

/**
 * @import {Advice, DraftRow} from "../../schema.js"
 * @import {Studio} from "../studio.js"
 */

// There the table would be out of sight of the card that it changes.
const NO_ROOM_BESIDE = "(width < 46rem)";
const CARDS_AT_A_TIME = 60;
/** @type {"table" | "tiles" | undefined} */
let view;

/** @type {import("../studio.js").Tab} */
export const cardsTab = { id: "cards", label: tr("Cards"), icon: icon("cards"), draw };

/** @param {Studio} studio */
function draw(studio) {
  view ??= studio.draft.battle || matchMedia(NO_ROOM_BESIDE).matches ? "tiles" : "table";
  const advice = thingsToCheck(studio);
  const choose = (/** @type {DraftRow} */ row) => {
    studio.chosen = row.id;
    studio.commit();
    document.getElementById("inspector")?.scrollIntoView({ block: "nearest" });
  };
  return h(
    "div.workbench",
    { is: { "with-tiles": view === "tiles" } },
    toolbar(studio),
    inspector(studio, advice, view === "tiles"),
    h(
      "div.deck-view",
      {},
      fairnessMeter(studio),
      problems(studio, advice),
      view === "table" ? grid(studio, advice) : gallery(studio, CARDS_AT_A_TIME, choose, studio.row),
    ),
  );
}

/** @param {Studio} studio */
function toolbar(studio) {
  const { battle, columns, rows, suits } = studio.draft;
  const gappy = columns.filter(
    ({ id, stat, formula }) =>
      stat?.shown &&
      formula === null &&
      !stat.words.length &&
      rows.some((row) => !row.cells[id]) &&
      (stat.invented || rows.every((row) => !row.cells[id])),
  );
  const roll = () =>
    studio.edit({ type: "roll-dice", columns: gappy.map(({ id }) => id), seed: randomNumber() });
  const photos = () =>
    chooseFiles({ multiple: true, accept: "image/*" }, (files) => takeFiles(studio, files));
  const characters = (/** @type {{name: string}} */ { name }) =>
    rows.filter((row) => studio.cell(row, "kind") === "character" && studio.cell(row, "suit") === name)
      .length;
  const rarest = suits.toSorted((a, b) => characters(a) - characters(b)).at(0);
  const character = { name: tr("New hero"), kind: "character", suit: rarest?.name ?? "hearts" };
  const special = { name: NEW_SPECIAL, kind: "special", effect: FIRST_EFFECT };
  const look = (/** @type {typeof view} */ chosen) => {
    view = chosen;
    studio.redraw();
  };
  return h(
    "div.toolbar",
    {},
    battle
      ? [
          button(icon("plus"), tr("New character"), () => addCard(studio, character)),
          button(icon("bolt"), tr("Invent a special"), () => addCard(studio, special)),
        ]
      : [
          button(icon("plus"), tr("Add a card"), () => addCard(studio)),
          button(icon("plus"), tr("Add a stat"), () => askForStat(studio)),
          button(icon("cards"), tr("Sets"), () => askForSets(studio)),
        ],
    button(tool("photo"), tr("Add photos"), photos),
    refreshButton(studio, ".small"),
    gappy.length > 0 && button(tool("dice"), tr("Make up the blanks"), roll),
    h(
      "div.views",
      {},
      h("span.soft.small", {}, trn("{count} card", "{count} cards", studio.draft.cards)),
      segments(
        tr("View"),
        [
          ["table", [icon("sheet"), tr("Table")]],
          ["tiles", [tool("tiles"), tr("Tiles")]],
        ],
        view,
        look,
      ),
    ),
  );
}

/**
 * @param {Studio} studio
 * @param {Advice[]} advice
 */
function problems(studio, advice) {
  const { rows, columns } = studio.draft;
  const items = advice.slice(0, 100).map((each) => {
    const { message, row, column } = each;
    const card = rows.find(({ id }) => id === row);
    const place = [card && (card.name || tr("No name")), columns.find(({ id }) => id === column)?.label]
      .filter(Boolean)
      .join(", ");
    const onclick = () => goTo(studio, row ?? studio.row.id, column);
    return h(
      "li",
      {},
      place && [h("button.place", { onclick }, place), COLON],
      message,
      fixControls(studio, each),
    );
  });
  const summary = h(
    "summary",
    {},
    icon("warning"),
    " ",
    trn("{count} thing to check", "{count} things to check", advice.length),
  );
  return (
    advice.length > 0 &&
    h(
      "details.problems",
      {},
      summary,
      h("ul.small", { tabindex: 0, "aria-label": tr("Things to check") }, items),
    )
  );
}
