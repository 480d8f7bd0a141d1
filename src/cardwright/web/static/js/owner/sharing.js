// Who can reach this computer, as the owner's pages know it. Each of them asks again every few seconds.

import { api, Refusal } from "../api.js";
import { toast } from "../feedback.js";
import { tr } from "../i18n.js";
import { asOwner, ownerToken } from "./session.js";

/** @import {SharingChanges, SharingView} from "../schema.js" */

const SOON_MS = 500;
const LATER_MS = 3000;

/** @type {SharingView | null} */
let view = null;
/** @type {Map<string, () => void>} */
const watchers = new Map();
let timer = 0;
/** Counts requests, so that a slow answer never replaces a newer one. */
let asked = 0;
let changing = 0;

/**
 * Null until it is known, and in any browser but the owner's.
 * @param {string} place One name for each part of the page that shows it.
 * @param {() => void} changed
 */
export function watchSharing(place, changed) {
  if (watchers.size === 0) {
    poll();
    // The app has been started again, and has opened another tab.
    addEventListener("storage", ({ key }) => key?.endsWith(".owner") && poll());
    document.addEventListener("visibilitychange", poll);
  }
  watchers.set(place, changed);
  return view;
}

/** @param {SharingChanges} body */
export async function changeSharing(body) {
  const number = ++asked;
  changing++;
  try {
    const answer = await asOwner((token) => api("PATCH", "/api/owner/sharing", { ...token, body }));
    if (number === asked) show(answer);
  } finally {
    changing--;
    pollLater();
  }
}

/**
 * A link with the address that visitors have now.
 * @param {string} link
 */
export function sharedLink(link) {
  const { pathname, hash } = new URL(link);
  return view ? view.url + pathname + hash : link;
}

export function stopWatching() {
  clearTimeout(timer);
  watchers.clear();
}

async function poll() {
  if (!ownerToken()) return show(null);
  if (changing > 0 || (document.hidden && view)) return;
  const number = ++asked;
  try {
    const answer = await asOwner((token) => api("GET", "/api/owner/sharing", token));
    if (number === asked) show(answer);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  pollLater();
}

function pollLater() {
  clearTimeout(timer);
  if (watchers.size > 0)
    timer = setTimeout(poll, view?.tunnel && view.tunnel !== "open" ? SOON_MS : LATER_MS);
}

/** @param {SharingView | null} latest */
function show(latest) {
  if (JSON.stringify(latest) === JSON.stringify(view)) return;
  if (view && latest?.moved && latest.url !== view.url)
    toast(tr("The address has changed. Send the new link."));
  view = latest;
  for (const changed of watchers.values()) changed();
}
