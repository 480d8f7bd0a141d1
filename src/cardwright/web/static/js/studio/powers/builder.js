// The dialog in which a card gets its powers. Each choice is an edit, so closing it loses nothing.

import { api } from "../../api.js";
import { h, icon } from "../../dom.js";
import { tr } from "../../i18n.js";
import { note } from "../advice.js";
import { cardField } from "../cards/fields.js";
import { button, iconButton, segments, tool } from "../controls.js";
import { cardFace } from "../faces.js";
import { tileFace } from "./choices.js";
import { strengthMeter, strengthVerdict } from "./meter.js";
import { sentences, wordAt } from "./sentence.js";

/**
 * @import {IdeaChoice, Power, PowerForm} from "../../schema.js"
 * @import {Edit, Studio} from "../studio.js"
 * @typedef {"build" | "ideas" | "words"} Way
 */

export const NEW_SPECIAL = tr("New special");

/** @type {PowerForm | undefined} */
let form;
/** @type {Way} */
let way = "build";
let opened = "";

function dialog() {
  return /** @type {HTMLDialogElement | null} */ (document.getElementById("power-builder"));
}

/**
 * For the chosen card.
 * @param {Studio} studio
 * @param {Way} first
 */
export async function openBuilder(studio, first) {
  way = first;
  opened = wordAt(0, 0, "action");
  dialog()?.showModal();
  studio.redraw();
  queueMicrotask(() => dialog()?.querySelector("button")?.focus());
  form ??= await api("GET", "/api/powers").catch((error) => {
    dialog()?.close();
    throw error;
  });
  studio.redraw();
}

/**
 * With every choice made so far. `edits` are those that the server has yet to confirm.
 * @param {Studio} studio
 * @returns {{row: string, kind: string, powers: Power[], edits: Edit[]}}
 */
function cardBeingBuilt(studio) {
  const { row } = studio;
  return {
    row: row.id,
    kind: studio.cell(row, "kind").toLowerCase(),
    powers: row.powers,
    edits: studio.unsaved,
  };
}

/**
 * It is part of the page, so that it is drawn again with every change of the draft.
 * @param {Studio} studio
 */
export function powerBuilder(studio) {
  const props = { id: "power-builder", "data-dismiss": true, "aria-label": tr("Build a power") };
  return h("dialog.roomy", { ...props, onclose: () => studio.commit() }, dialog()?.open && contents(studio));
}

/** @param {Studio} studio */
function contents(studio) {
  const { row } = studio;
  const { kind } = cardBeingBuilt(studio);
  const close = () => dialog()?.close();
  /** @type {[Way, string][]} */
  const ways = [
    ["build", tr("Build")],
    ["ideas", tr("Ideas")],
    ["words", tr("Just words")],
  ];
  const go = (/** @type {Way} */ chosen) => {
    way = chosen;
    studio.commit();
  };
  return [
    h(
      "div.dialog-head",
      {},
      h("h2", { dir: "auto" }, row.name || tr("This card")),
      iconButton(icon("close"), tr("Close"), close),
    ),
    h(
      "div.power-builder",
      {},
      outcome(studio),
      h(
        "div.power-work",
        {},
        segments(tr("How to make it"), kind === "special" ? ways : ways.slice(0, 2), way, go),
        form && { build, ideas, words }[way](studio, form),
      ),
    ),
    h(
      "div.power-foot",
      {},
      button(tool("undo"), tr("Undo"), () => studio.step("undo")),
      strengthVerdict(studio),
      h("button.button.primary", { onclick: close }, icon("tick"), tr("Done")),
    ),
  ];
}

/**
 * What the choices have made: the card, its sentence, and whatever else there is to say of it.
 * @param {Studio} studio
 */
function outcome(studio) {
  const { row, draft } = studio;
  const does = row.powers.length > 0 ? row.does : studio.cell(row, "description");
  return h(
    "div.power-outcome",
    {},
    h(
      "div.power-made",
      {},
      h("div.card-preview.felt", {}, cardFace(studio, row, { large: true })),
      h("p.power-says", { role: "status", dir: "auto" }, does),
    ),
    h(
      "div.power-remarks",
      {},
      strengthMeter(studio),
      draft.advice.filter((each) => each.row === row.id).map((each) => note(studio, each)),
    ),
  );
}

/**
 * @param {Studio} studio
 * @param {PowerForm} form
 */
function build(studio, form) {
  const { row, kind, powers } = cardBeingBuilt(studio);
  return sentences({
    form,
    kind,
    suits: studio.draft.suits.map(({ name }) => name),
    powers,
    change: (changed) => studio.edit({ type: "set-powers", row, powers: changed }),
    opened,
    open: (word) => {
      opened = word;
      studio.redraw();
      queueMicrotask(() =>
        dialog()?.querySelector(".part-choices > legend")?.scrollIntoView({ block: "nearest" }),
      );
    },
  });
}

/**
 * @param {Studio} studio
 * @param {PowerForm} form
 */
function ideas(studio, form) {
  const { kind } = cardBeingBuilt(studio);
  const offered = form.ideas.filter((idea) => idea.kind === kind);
  const tiles = offered.map((idea) =>
    h(
      "button.idea",
      { key: idea.name, onclick: () => take(studio, idea, offered) },
      tileFace({ ...idea, label: idea.name }),
      " ",
      h("span.hint", {}, idea.sentence),
    ),
  );
  return h("div.ideas", {}, tiles);
}

/**
 * The card's name and words go with the idea, unless the child has chosen them.
 * @param {Studio} studio
 * @param {IdeaChoice} idea
 * @param {IdeaChoice[]} offered
 */
function take(studio, { name, kind, powers, sentence }, offered) {
  const { row } = studio;
  const unnamed = ["", NEW_SPECIAL, ...offered.map((each) => each.name)].includes(row.name);
  const borrowed = offered.some((each) => each.sentence === studio.cell(row, "description"));
  /** @type {Record<string, string>} */
  const fields = {};
  if (kind === "special" && unnamed) fields.name = name;
  if (powers.length === 0 || borrowed) fields.description = powers.length === 0 ? sentence : "";
  way = powers.length > 0 ? "build" : "words";
  opened = "";
  studio.edit({ type: "set-powers", row: row.id, powers }, { type: "set-cells", row: row.id, fields });
  // The button that had the focus has gone with the gallery.
  queueMicrotask(() => {
    dialog()?.scrollTo(0, 0);
    /** @type {HTMLElement | null | undefined} */ (dialog()?.querySelector(".word, #power-words"))?.focus();
  });
}

/** @param {Studio} studio */
function words(studio) {
  const { row } = studio;
  const hint = tr(
    "The card is shown to everyone, and the players do what it says. The game does nothing else.",
  );
  if (row.powers.length === 0)
    return cardField(studio, "description", tr("What the card says"), hint, { id: "power-words" });
  const drop = () => {
    studio.edit({ type: "set-powers", row: row.id, powers: [] });
    queueMicrotask(() => document.getElementById("power-words")?.focus());
  };
  return [h("p", {}, hint), button(icon("smile"), tr("Use words instead of this power"), drop)];
}
