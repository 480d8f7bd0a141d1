// The top of the studio: the deck's name, whether it is saved, undo, and printing and playing.

import { h, icon } from "../dom.js";
import { busy } from "../feedback.js";
import { tr } from "../i18n.js";
import { iconButton, tool, typing } from "./controls.js";
import { offerGames } from "./play.js";

/** @import {Studio} from "./studio.js" */

/** @param {Studio} studio */
export function bar(studio) {
  const { title } = studio.draft;
  const { canUndo, canRedo, saved } = studio.saving;
  const props = { id: "title", "aria-label": tr("Deck name"), maxlength: 80 };
  return h(
    "div.studio-bar",
    {},
    h("h1.unseen", {}, tr("Editing {deck}", { deck: title })),
    typing(
      studio,
      props,
      title,
      (text) => ({ type: "set-deck", changes: { title: text.trim() || saved.title } }),
      "input.deck-name",
    ),
    h(
      "div.history",
      {},
      status(studio),
      iconButton(tool("undo"), tr("Undo"), canUndo && (() => studio.step("undo"))),
      iconButton(tool("redo"), tr("Redo"), canRedo && (() => studio.step("redo"))),
    ),
    h(
      "div.ways-out",
      {},
      h("a.button", { href: "#print" }, tool("printer"), tr("Print")),
      h("button.button.primary", { onclick: busy(() => offerGames(studio)) }, icon("play"), tr("Play now")),
    ),
  );
}

/**
 * "Saved" means that the server has everything that the page shows.
 * @param {Studio} studio
 */
function status({ saving, unentered }) {
  const failing = saving.failure || saving.clashes.length > 0;
  const unsaved = failing ? tr("Not saved") : saving.busy ? tr("Saving…") : unentered && tr("Editing…");
  return h("p.save-state", { id: "save-state", is: { failing } }, unsaved || [icon("tick"), tr("Saved")]);
}

/**
 * Ctrl-Z and Ctrl-Y. A dialog and a text field have an undo of their own.
 * @param {Studio} studio
 * @param {KeyboardEvent} event
 */
export function undoKeys(studio, event) {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
  const field = /** @type {Element} */ (event.target);
  // The table's current cell is always a field, but it is only being edited once it has been typed in.
  const editing = field.matches(".cell-input") ? studio.isTyping : field.matches(":read-write");
  if (editing || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  studio.step(key === "y" || event.shiftKey ? "redo" : "undo");
}
