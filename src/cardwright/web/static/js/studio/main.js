// The studio's page: opens the deck, and draws its bar and the chosen tab.

import { api, BAD_TOKEN, Refusal } from "../api.js";
import { byId, h, icon, pageData, render } from "../dom.js";
import { busy } from "../feedback.js";
import { tr } from "../i18n.js";
import { keepLinkReminder } from "../keep-link.js";
import { deckKey, keepDeck } from "../memory.js";
import { ownersEditToken } from "../owner/decks.js";
import { firstNotes } from "./advice.js";
import { bar, undoKeys } from "./bar.js";
import { takeFiles } from "./dropping.js";
import { reopenEasel } from "./easel/dialog.js";
import { withFaces } from "./faces.js";
import { onDrop } from "./files.js";
import { RULE_FIELD } from "./rules-tab.js";
import { saveNotices } from "./save-notices.js";
import { Studio } from "./studio.js";
import { TABS } from "./tabs.js";
import { resumeRefresh } from "./web/refresh.js";

const POLL_MS = 5000;
/** @type {{id: string}} */
const { id } = pageData();
const root = byId("studio");
let lastHash = "";

/** @param {Studio} studio */
function tabsOf(studio) {
  const tabs = TABS.filter((tab) => tab.suits?.(studio.draft) ?? true);
  // The link that skips to the content changes the hash too.
  const wanted = location.hash === "#main" ? lastHash : location.hash;
  lastHash = wanted;
  return { tabs, current: tabs.find((tab) => `#${tab.id}` === wanted) ?? tabs[0] };
}

/** @param {Studio} studio */
function page(studio) {
  const { tabs, current } = tabsOf(studio);
  const links = tabs.map((tab) =>
    h(
      "a.tab",
      { key: tab.id, href: `#${tab.id}`, "aria-current": tab === current && "page" },
      tab.icon,
      tab.label,
    ),
  );
  document.title = tr("{deck} · Studio · Cardwright", { deck: studio.draft.title });
  root.style.setProperty("--aspect", String(studio.draft.aspect));
  return [
    bar(studio),
    saveNotices(
      studio,
      Boolean(current.id === "rules" && studio.saving.refusal?.field?.startsWith(RULE_FIELD)),
    ),
    keepLinkReminder({ id, token: studio.token, title: studio.draft.title }, () => studio.redraw()),
    h("nav.tabs", { "aria-label": tr("Studio") }, links),
    firstNotes(studio),
    h("section.tab-body", { key: current.id, "aria-label": current.label }, current.draw(studio)),
  ];
}

/** @param {string} reason */
function drawLocked(reason) {
  const view = h("a.button.primary", { href: `/d/${id}` }, icon("play"), tr("See and play this deck"));
  render(
    root,
    h("div.mishap.page.stack", {}, h("h1", {}, tr("This link cannot edit")), h("p", {}, reason), view),
  );
}

/**
 * @param {string} reason
 * @param {string} token It is no longer in the address, so a reload might lose it.
 */
function drawUnopened(reason, token) {
  const again = h("button.button.primary", { onclick: busy(() => tryToOpen(token)) }, tr("Try again"));
  const title = h("h1", {}, tr("The deck could not be opened"));
  render(root, h("div.mishap.page.stack", {}, title, h("p", {}, reason), again));
}

/** @param {string} token */
function tryToOpen(token) {
  return open(token).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    if (error.status === BAD_TOKEN) drawLocked(NO_KEY);
    else drawUnopened(error.message, token);
  });
}

/** @param {string} token */
async function open(token) {
  const draft = await api("GET", `/api/decks/${id}/draft`, { token });
  let due = false;
  const studio = new Studio(id, token, draft, () => {
    if (due) return;
    due = true;
    queueMicrotask(() => {
      due = false;
      render(
        root,
        withFaces(studio, () => page(studio)),
      );
    });
  });
  keepDeck(id, { token, title: draft.title });
  const showTab = () => {
    studio.commit();
    scrollTo(0, 0);
    tabsOf(studio).current.opened?.(studio);
    studio.redraw();
  };
  const poll = () => {
    studio.saving.resume(false);
    if (!document.hidden) studio.refresh();
  };
  addEventListener("hashchange", showTab);
  addEventListener("keydown", (event) => undoKeys(studio, event));
  onDrop((files, target) => {
    if (document.querySelector("dialog[open]")) return;
    const { dropped } = tabsOf(studio).current;
    if (dropped) dropped(studio, files);
    else takeFiles(studio, files, target.closest("[data-row]")?.getAttribute("data-row") ?? undefined);
  });
  addEventListener("focus", poll);
  setInterval(poll, POLL_MS);
  // For the bar, which must not say "Saved" over text that has not been entered.
  root.addEventListener("input", ({ target }) => target === studio.unentered && studio.redraw());
  addEventListener("online", () => studio.saving.retryNow());
  keepOnLeaving(studio);
  studio.saving.resume(true);
  showTab();
  reopenEasel(studio);
  resumeRefresh(studio);
}

/** @param {Studio} studio */
function keepOnLeaving(studio) {
  const { saving, token } = studio;
  const enterAll = () => {
    studio.unentered?.blur();
    saving.commit();
  };
  document.addEventListener("visibilitychange", () => saving.commit());
  addEventListener("beforeunload", (event) => {
    enterAll();
    // They are kept, but nobody else gets them until this browser opens the deck again.
    if (saving.busy) event.preventDefault();
  });
  addEventListener("pagehide", () => {
    enterAll();
    saving.outbox.close(saving.queue);
    if (deckKey(id)) keepDeck(id, { token, title: studio.draft.title });
  });
  // Another page may have taken over its edits while it was away.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}

const [, firstTab, offered] = /^(#\w+&|#)key=([\w-]+)/.exec(location.hash) ?? [];
// Out of the address bar, which people copy when they mean to share a game.
if (offered) history.replaceState(null, "", location.pathname + firstTab.slice(0, -1));
// Pasting the edit link over this page's address changes only its hash, which loads nothing.
addEventListener("hashchange", () => location.hash.includes("key=") && location.reload());
const token = offered ?? deckKey(id)?.token ?? (await ownersEditToken(id));
const NO_KEY = tr(
  "Only its owner’s edit link changes a deck. If it is yours, open that link in this browser. If it is lost, ask whoever runs this server for a new one.",
);
if (token) await tryToOpen(token);
else drawLocked(NO_KEY);
