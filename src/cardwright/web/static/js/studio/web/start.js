// The start page's ways to a deck from the web. The browser remembers the job, so a reload goes on with it.

import { api } from "../../api.js";
import { byId, h, render } from "../../dom.js";
import { attempt } from "../../feedback.js";
import { tr } from "../../i18n.js";
import { recall, remember } from "../../memory.js";
import { kept, openStudio } from "../new-deck.js";
import { FetchDialog } from "./dialog.js";
import { WebForm } from "./form.js";

/**
 * @typedef {{id: string, kind: string, secret: string}} Pending
 */

const PENDING = "web-fetch";
/** The sources that have a field on the page itself, each with that field's name. */
const ON_PAGE = { topic: "about", url: "address" };
/** @type {Map<string, WebForm>} Each keeps what was typed while its dialog is closed. */
const forms = new Map();

async function loadForms() {
  if (forms.size > 0) return;
  for (const each of await api("GET", "/api/decks/start/sources"))
    if (!forms.has(each.kind)) forms.set(each.kind, new WebForm(each, true));
  const others = [...forms.values()].filter(({ described }) => !(described.kind in ON_PAGE));
  const buttons = others.map((form) =>
    h(
      "li",
      {},
      h(
        "button.way",
        { onclick: () => open(form) },
        h("strong", {}, form.described.title),
        h("span.hint", {}, form.described.summary),
      ),
    ),
  );
  render(byId("sources"), buttons);
}

function pending() {
  return recall(PENDING, /** @type {Pending | null} */ (null));
}

/** @param {string} id */
function forget(id) {
  if (pending()?.id === id) remember(PENDING, null);
}

/**
 * @param {WebForm} form
 * @param {string} secret With the same one, two tabs get the same deck.
 */
function open(form, secret = crypto.getRandomValues(new Uint32Array(6)).join("-").padEnd(20, "-")) {
  if (document.querySelector("dialog[open]")) return null;
  const { kind, title } = form.described;
  return new FetchDialog(form, {
    title,
    action: tr("Make the deck"),
    async start(order) {
      const job = await api("POST", "/api/decks/start/web", { body: { ...order, kind: "fetch" } });
      remember(PENDING, { id: job.id, kind, secret });
      return job;
    },
    read: (id) => api("GET", `/api/decks/start/web/${id}`),
    drop(id) {
      forget(id);
      return api("DELETE", `/api/decks/start/web/${id}`);
    },
    async use(id, notes, close) {
      const deck = kept(await api("POST", `/api/decks/start/web/${id}/deck`, { body: { secret } }));
      forget(id);
      addEventListener("pagehide", close);
      openStudio({ ...deck, notes: [...notes, ...deck.notes] }, "cards");
      // The progress stays up until the studio has loaded.
      await new Promise(() => {});
    },
  });
}

/**
 * @param {keyof typeof ON_PAGE} kind
 * @param {string} text
 */
export function fromWeb(kind, text) {
  return attempt(async () => {
    await loadForms();
    const form = /** @type {WebForm} */ (forms.get(kind));
    form.source[ON_PAGE[kind]] = text;
    await open(form)?.start();
  });
}

export async function offerWebSources() {
  for (const kind of /** @type {(keyof typeof ON_PAGE)[]} */ (Object.keys(ON_PAGE))) {
    const field = /** @type {HTMLInputElement} */ (byId(`from-${kind}`));
    field.form?.addEventListener("submit", (event) => {
      event.preventDefault();
      fromWeb(kind, field.value);
    });
  }
  byId("from-topic").addEventListener("paste", keepNamesApart);
  for (const idea of byId("ideas").querySelectorAll("button"))
    idea.onclick = () => fromWeb("topic", idea.textContent ?? "");
  await attempt(loadForms);
  const job = pending();
  const form = forms.get(job?.kind ?? "");
  if (!job || !form) return;
  await open(form, job.secret)?.resume(job.id);
}

/**
 * A field of one line would run a pasted column of names together.
 * @param {ClipboardEvent} event
 */
function keepNamesApart(event) {
  const text = event.clipboardData?.getData("text/plain").trim() ?? "";
  if (!text.includes("\n")) return;
  event.preventDefault();
  fromWeb("topic", text);
}
