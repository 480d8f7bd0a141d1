// The Share tab: the deck's two links, a newer spreadsheet, and deleting it.

import { copyLink } from "../clipboard.js";
import { unapprovedNote } from "../community/leaving-out.js";
import { communityOf } from "../community/organiser.js";
import { h, icon, pageData } from "../dom.js";
import { attempt, busy, confirmed } from "../feedback.js";
import { tr } from "../i18n.js";
import { showKeyLink } from "../key-link.js";
import { keepDeck, remember } from "../memory.js";
import { ownerToken } from "../owner/session.js";
import { sharedLink } from "../owner/sharing.js";
import { sharingControl } from "../owner/sharing-control.js";
import { tool } from "./controls.js";
import { takeFiles } from "./dropping.js";
import { chooseFiles } from "./files.js";
import { chooseFolder } from "./folders.js";
import { sourceButtons } from "./web/refresh.js";

/**
 * @import {Content} from "../dom.js"
 * @import {Studio} from "./studio.js"
 */

/** @type {{url: string}} */
const { url } = pageData();

/** @type {import("./studio.js").Tab} */
export const shareTab = {
  id: "share",
  label: tr("Share"),
  icon: icon("link"),
  opened: (studio) => attempt(() => communityOf(studio).ask()),
  draw,
};

/** @param {Studio} studio */
function draw(studio) {
  // An address that the owner shares does not last, and an edit link must.
  const site = ownerToken() ? location.origin : new URL(url).origin;
  const editing = `${site}/studio/${studio.id}#key=${studio.token}`;
  const move = () =>
    showKeyLink(
      tr("Edit on another device"),
      {
        label: tr("This deck’s link"),
        url: editing,
        qr: `/api/decks/${studio.id}/draft/qr.svg`,
        token: studio.token,
      },
      tr("Whoever has it can change the deck, and changes show on both."),
    );
  const update = (/** @type {File[]} */ files) => takeFiles(studio, files);
  return h(
    "div.narrow.share",
    {},
    panel(
      tr("Play link"),
      tr("Anyone with it can see, print and play the deck, and cannot change it. It is listed nowhere."),
      h(
        "div.stack.tight",
        {},
        unapprovedNote(communityOf(studio)),
        link("play-link", tr("Play link"), tr("Copy the play link"), sharedLink(url)),
        sharingControl("share", () => studio.redraw()),
      ),
    ),
    panel(
      tr("Edit link"),
      tr(
        "Anyone with it can change or delete the deck. This browser remembers it; keep a copy somewhere safe for any other.",
      ),
      h(
        "div.stack.tight",
        {},
        link("edit-link", tr("Edit link"), tr("Copy the edit link"), editing),
        h("button.button", { onclick: busy(move) }, icon("phone"), tr("Go on with a phone or tablet")),
      ),
    ),
    studio.draft.can_refresh &&
      panel(
        tr("From the web"),
        tr("Fetch the latest figures. You see what would change before it does."),
        sourceButtons(studio),
      ),
    panel(
      tr("A newer spreadsheet"),
      tr("You see what would change before it does. Your pictures, drawings and corrections stay."),
      h(
        "div.row",
        {},
        h(
          "button.button",
          { onclick: () => chooseFiles({}, update) },
          icon("upload"),
          tr("Update from a file"),
        ),
        h("button.button", { onclick: () => chooseFolder(update) }, tr("From a deck folder")),
      ),
    ),
    panel(
      tr("Delete for good"),
      tr("Its cards, pictures, history and games all go from this server."),
      h("button.button", { onclick: busy(() => erase(studio)) }, tool("bin"), tr("Delete this deck")),
    ),
  );
}

/**
 * @param {string} title
 * @param {string} words
 * @param {Content} control
 */
function panel(title, words, control) {
  return h(
    "section.panel",
    { key: title },
    h("h2", {}, title),
    h("p.soft", {}, words),
    h("div", {}, control),
  );
}

/**
 * @param {string} id
 * @param {string} label
 * @param {string} copy
 * @param {string} value
 */
function link(id, label, copy, value) {
  return h(
    "div.joined",
    {},
    h("input.input", { id, readonly: true, value, "aria-label": label }),
    h("button.button", { "aria-label": copy, onclick: () => copyLink(id) }, icon("link"), tr("Copy")),
  );
}

/** @param {Studio} studio */
async function erase(studio) {
  const consequence = tr(
    "Its cards, pictures and games go from this server, and undo cannot bring them back. Your own files are not touched.",
  );
  if (!(await confirmed(tr("Delete {deck}?", { deck: studio.draft.title }), consequence, tr("Delete it"))))
    return;
  await studio.ask("DELETE", "");
  studio.saving.queue = [];
  keepDeck(studio.id, null);
  remember("studio-notes", null);
  location.assign("/");
}
