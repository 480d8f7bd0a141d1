// Telling a person that something is under way, has gone wrong, or needs an answer.

import { Refusal } from "./api.js";
import { build, byId, h, icon } from "./dom.js";
import { tr } from "./i18n.js";

/** @import {Content} from "./dom.js" */

const TOAST_MS = 5000;

/** @param {string} text */
export function toast(text) {
  const element = build(h("p.toast", {}, text));
  byId("toasts").replaceChildren(element);
  setTimeout(() => element.remove(), TOAST_MS);
}

/**
 * Does some work, and shows the reason if the server refuses it.
 * @param {() => Promise<unknown>} work
 * @param {(reason: string) => void} show
 */
export async function attempt(work, show = toast) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    show(error.message);
  }
}

/**
 * A handler for a click or a form, whose button spins and ignores presses until the work is done.
 * It is not disabled, since that would drop the focus.
 * @param {(event: Event) => Promise<unknown>} work
 * @param {(reason: string) => void} [show]
 */
export function busy(work, show) {
  return async (/** @type {Event} */ event) => {
    event.preventDefault();
    const source = event instanceof SubmitEvent ? event.submitter : event.currentTarget;
    const button = source instanceof Element ? source : null;
    if (button?.hasAttribute("aria-busy")) return;
    button?.setAttribute("aria-busy", "true");
    await attempt(() => work(event), show).finally(() => button?.removeAttribute("aria-busy"));
  };
}

/**
 * Opens a modal dialog, which leaves the page when it closes.
 * @param {string} title
 * @param {...Content} content
 */
export function openDialog(title, ...content) {
  const close = { "aria-label": tr("Close"), onclick: () => dialog.close() };
  const head = h(
    "div.dialog-head",
    {},
    h("h2", {}, title),
    h("button.button.quiet.round", close, icon("close")),
  );
  const part = h("dialog", { "aria-label": title, "data-dismiss": true }, head, content);
  const dialog = /** @type {HTMLDialogElement} */ (document.body.appendChild(build(part)));
  dialog.addEventListener("close", () => dialog.remove());
  dialog.showModal();
  return dialog;
}

/**
 * @param {HTMLDialogElement} dialog
 * @returns {Promise<string>} The value of the button that closes it.
 */
export function answerTo(dialog) {
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue)));
}

/**
 * @param {string} question
 * @param {string} consequence
 * @param {string} yes
 * @param {string} no
 * @returns {Promise<boolean>}
 */
export async function confirmed(question, consequence, yes, no = tr("Cancel")) {
  const buttons = [h("button.button.primary", { value: "yes" }, yes), h("button.button", {}, no)];
  const form = h("form.stack", { method: "dialog" }, h("p", {}, consequence), h("div.row", {}, buttons));
  return (await answerTo(openDialog(question, form))) === "yes";
}
