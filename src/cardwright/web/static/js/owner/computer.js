// The owner's panel on the home page: inviting, backing up, restoring and quitting.

import { api, download } from "../api.js";
import { byId, h, icon, render } from "../dom.js";
import { attempt, busy, confirmed, openDialog, toast } from "../feedback.js";
import { tr, trn } from "../i18n.js";
import { linkField } from "../link-field.js";
import { remember } from "../memory.js";
import { chooseFiles } from "../studio/files.js";
import { asOwner } from "./session.js";
import { stopWatching, watchSharing } from "./sharing.js";
import { isShared, sharingControl } from "./sharing-control.js";

/** @import {OwnedDeck, RestoredDeck} from "../schema.js" */

/**
 * @param {HTMLElement} panel
 * @param {OwnedDeck[] | null} decks Null if this browser is not the owner's.
 * @param {() => unknown} restored
 */
export function showComputer(panel, decks, restored) {
  const title = h("h2", { id: "computer-title" }, tr("This computer"));
  panel.hidden = false;
  if (!decks) {
    const advice = tr("If it is yours, start Cardwright again. The page that opens has all your decks.");
    return render(panel, h("div.stack.tight", {}, title, h("p.soft", {}, advice)));
  }
  const reach = watchSharing("home", () => showComputer(panel, decks, restored))?.reach ?? "computer";
  const reached = {
    computer: tr("Your decks are kept here. Nobody else can reach them."),
    wifi: tr("Your decks are kept here. Devices on this Wi-Fi can visit."),
    anywhere: tr("Your decks are kept here. Anyone with a link can visit."),
  };
  const chooseBackup = () => chooseFiles({ accept: ".zip" }, ([file]) => restore(file).then(restored));
  render(
    panel,
    h("div.stack.tight", {}, title, h("p.soft", {}, reached[reach])),
    h(
      "div.computer-actions",
      {},
      h("button.button", { key: "invite", onclick: invite }, icon("people"), tr("Invite friends")),
      decks.length > 0 &&
        h(
          "button.button",
          { key: "backup", onclick: busy(backUp) },
          icon("download"),
          tr("Back up all decks"),
        ),
      h("button.button", { key: "restore", onclick: chooseBackup }, icon("upload"), tr("Restore a backup")),
      h("button.button", { key: "quit", onclick: busy(quit) }, icon("close"), tr("Quit Cardwright")),
    ),
  );
}

function invite() {
  const body = openDialog(tr("Invite friends"), h("div.stack")).lastElementChild;
  const draw = () => {
    const view = watchSharing("dialog", draw);
    if (!body) return;
    const link = view && isShared(view) && linkField("site-link", view.url, tr("This computer’s link"));
    render(body, sharingControl("dialog", draw, link));
  };
  draw();
}

async function backUp() {
  const day = new Date().toLocaleDateString("sv");
  // Translators: the name of a file.
  const name = tr("Cardwright backup {date}", { date: day });
  await asOwner((token) => download("/api/owner/backup", `${name}.zip`, token));
  toast(tr("The backup is in your downloads. Keep it private: it has hidden columns and members’ answers."));
}

/** @param {File} body */
async function restore(body) {
  const waiting = h("p", { role: "status" }, tr("Restoring {file}…", { file: body.name }));
  const dialog = openDialog(tr("Restore a backup"), h("div.stack", {}, waiting));
  const finish = (/** @type {import("../dom.js").Content} */ content) => {
    // It may have been closed meanwhile, and the outcome must still be told.
    dialog.close();
    const done = h("div.row", {}, h("button.button.primary", {}, tr("Done")));
    openDialog(tr("Restore a backup"), h("form.stack", { method: "dialog" }, content, done));
  };
  await attempt(
    async () =>
      finish(report(await asOwner((token) => api("POST", "/api/owner/restore", { ...token, body })))),
    (reason) => finish(h("p.note.bad", { role: "alert" }, icon("warning"), reason)),
  );
}

/** @param {RestoredDeck[]} decks */
function report(decks) {
  const outcomes = {
    restored: tr("Restored."),
    unchanged: tr("It is here already, just the same."),
    copied: tr("The one here is different, so both are kept. The copy has “from a backup” in its name."),
    "copied-before": tr("A copy from this backup is here already."),
    failed: tr("Not restored: this part of the backup is damaged."),
  };
  const added = decks.filter(({ outcome }) => outcome === "restored" || outcome === "copied").length;
  const rows = decks.map(({ title, outcome }) =>
    h("li", {}, h("strong", { dir: "auto" }, title), h("span.soft.small", {}, outcomes[outcome])),
  );
  const summary = trn(
    "{count} deck was added. Nothing was replaced.",
    "{count} decks were added. Nothing was replaced.",
    added,
  );
  const whole = decks.every(({ outcome }) => outcome !== "failed");
  return [
    h(whole ? "p.note.good" : "p.note.bad", {}, icon(whole ? "tick" : "warning"), summary),
    h("ul.restored", {}, rows),
  ];
}

async function quit() {
  const consequence = tr(
    "Decks and games are saved. Anyone who is playing is cut off until you start it again.",
  );
  if (!(await confirmed(tr("Quit Cardwright?"), consequence, tr("Quit")))) return;
  await asOwner((token) => api("POST", "/api/owner/quit", token));
  stopWatching();
  remember("owner", null);
  document.querySelector(".site-head nav")?.remove();
  const heading = h("h1", { tabindex: -1 }, tr("Cardwright has quit"));
  const advice = h("p", {}, tr("You can close this tab. To go on, start Cardwright again."));
  render(byId("main"), h("div.mishap.page.stack", {}, heading, advice));
  scrollTo(0, 0);
  document.querySelector("h1")?.focus();
}
