// A member's own card: approve it, send another picture or a note, or withdraw.

import { BAD_TOKEN, Refusal, request } from "../api.js";
import { byId, h, icon, render } from "../dom.js";
import { busy, confirmed } from "../feedback.js";
import { focus, keepingFocus, REST } from "../focus.js";
import { COLON, tr } from "../i18n.js";
import { linkField } from "../link-field.js";
import { ask, checkSize, deadLink, ending, root, token, UnsentText, visit } from "./visit.js";

/**
 * @import {MemberPageView, OwnCardView} from "../schema.js"
 * @typedef {"approval" | "picture" | "note" | "withdrawal"} Section
 */

const unsent = new UnsentText();
/** @type {MemberPageView} */
let view;
let face = { fingerprint: "", url: "" };
/** @type {Partial<Record<Section, string>>} Why the last try failed. It is shown where it was made. */
const failures = {};
let sendingPicture = false;
/** @type {boolean | null} As it has been ticked, until the server has it or has refused it. */
let anyFigures = null;
/** Requests go one at a time, so that a slow answer never replaces a newer one. */
let lastRequest = Promise.resolve();

/**
 * The new card is shown only with its picture, so that nobody approves one that they have not seen.
 * @param {MemberPageView} latest
 */
async function show(latest) {
  if (latest.card && latest.card.fingerprint !== face.fingerprint) {
    const image = await (await request("GET", "/api/community/card/face", { token })).blob();
    URL.revokeObjectURL(face.url);
    face = { fingerprint: latest.card.fingerprint, url: URL.createObjectURL(image) };
  }
  view = latest;
  if (view.approved && anyFigures === view.any_figures) anyFigures = null;
  if (unsent.get("note")?.trim() === view.note) unsent.set("note", undefined);
  draw();
}

/** @param {() => Promise<void>} work */
function inTurn(work) {
  const done = lastRequest.then(work);
  lastRequest = done.catch(() => {});
  return done;
}

/** If the server cannot be reached, the page stays as it is. */
async function refresh() {
  try {
    await show(await ask("GET", "/card"));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.status === BAD_TOKEN && view.status !== "withdrawn") render(root, deadLink(error.message));
  }
}

/**
 * @param {Section} section
 * @param {() => Promise<MemberPageView>} change
 */
function send(section, change) {
  return inTurn(async () => {
    failures[section] = "";
    try {
      await show(await change());
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      failures[section] = error.message;
      draw();
      // The card may have changed, or the request may have arrived and only its answer been lost.
      await refresh();
    }
  });
}

/** @param {Event} event */
async function sendPicture({ target }) {
  const input = /** @type {HTMLInputElement} */ (target);
  const [file] = input.files ?? [];
  if (!file) return;
  const body = new FormData();
  body.set("file", file);
  input.value = "";
  sendingPicture = true;
  draw();
  await send("picture", async () => {
    try {
      checkSize(file, view.most_bytes);
      return await ask("PUT", "/card/picture", body);
    } finally {
      sendingPicture = false;
    }
  });
  if (!failures.picture) scrollTo({ top: 0 });
}

async function withdraw() {
  const consequence = tr(
    "Your name, figures and picture are erased from this deck, its earlier versions and its games. This cannot be undone. Cards that have already been printed or downloaded cannot be erased.",
  );
  if (!(await confirmed(tr("Withdraw your card?"), consequence, tr("Erase my card")))) return;
  await send("withdrawal", async () => {
    await ask("DELETE", "/card");
    unsent.set("note", undefined);
    return { ...view, status: "withdrawn", card: null };
  });
  if (view.status === "withdrawn") focus(root.querySelector("h1"));
}

function draw() {
  keepingFocus(() => render(root, page()));
}

function page() {
  const { title, status, card } = view;
  if (status === "withdrawn") {
    const words = tr("It is no longer in {deck}, or anywhere on this server.", { deck: title });
    return ending("tick", tr("Your card is erased"), words);
  }
  if (status === "declined") {
    const words = tr("The organiser of {deck} has not taken your card, and what you sent is erased.", {
      deck: title,
    });
    return ending("heart", tr("Thank you for offering"), words);
  }
  return h(
    "div.member",
    {},
    h(
      "header.member-head",
      {},
      h("p.kicker", {}, title),
      h("h1", REST, card ? tr("This is your card") : tr("Your card")),
    ),
    card && h("div.member-stage.felt", {}, h("img.member-card", { src: face.url, alt: altText(card) })),
    h(
      "div.member-answers.stack",
      {},
      h("div.stack.tight", { role: "status" }, statusNotes()),
      status === "proposed" && linkField("own-link", location.href, tr("Your private link")),
      failure("approval"),
      card && [approval(card), failure("picture"), pictureChoice(), noteForm()],
      h(
        "div.member-leave",
        {},
        h(
          "p.hint",
          {},
          tr("Only you and the organiser have this link. You may come back and change your mind."),
        ),
        failure("withdrawal"),
        h("button.button.small", { onclick: busy(withdraw) }, tr("Withdraw my card")),
      ),
    ),
  );
}

/** @param {Section} section */
function failure(section) {
  const reason = failures[section];
  return reason && h("p.note.bad", { key: `${section} failure`, role: "alert" }, icon("warning"), reason);
}

/** @param {OwnCardView} card */
function altText({ name, description, fields, figures }) {
  const labelled = [...fields, ...figures].map((pair) => pair.filter(Boolean).join(COLON));
  return [name, description, ...labelled]
    .filter(Boolean)
    .map((part) => part.replace(/\.$/, ""))
    .join(". ");
}

function statusNotes() {
  const { status, approved, verdict, note, card, sent_picture: sent } = view;
  /** @type {(symbol: string, words: string, good?: boolean) => import("../dom.js").Part} */
  const line = (symbol, words, good) => h("p.note", { key: words, is: { good } }, icon(symbol), words);
  const accepted = note
    ? tr("The organiser has accepted what you sent, and has yet to answer your note.")
    : tr("The organiser has accepted what you sent.");
  const declined = note
    ? tr("The organiser has declined your picture, and has yet to answer your note.")
    : tr("The organiser has declined what you sent.");
  return [
    !card && line("warning", tr("The organiser has taken your card out of the deck for now.")),
    !card && (sent || note) && line("clock", tr("What you sent is still with the organiser.")),
    status === "proposed" &&
      line("clock", tr("The organiser has your card. Keep this link: it is your only way back.")),
    status === "changed" &&
      line("warning", tr("Your card has changed since you approved it. Please look again.")),
    verdict === "accepted" && line("tick", accepted, true),
    verdict === "declined" && line("flag", declined),
    sent &&
      status === "asking" &&
      line("clock", tr("Your new picture is with the organiser. This is how it will look.")),
    card?.soft_picture &&
      !approved &&
      line("warning", tr("Your picture is small, and will look blurry in print. You can send a bigger one.")),
    approved && status !== "proposed" && line("tick", tr("You have approved this card. Thank you!"), true),
  ];
}

/** @param {OwnCardView} card */
function approval({ fingerprint }) {
  /** @param {string | null} seen Null takes the approval back. */
  const answer = async (seen) => {
    const ticked = anyFigures;
    const body = { fingerprint: seen, any_figures: ticked ?? view.any_figures };
    await send("approval", async () => {
      try {
        return await ask("PUT", "/card/approval", body);
      } finally {
        // With no approval to go with, a tick waits for the next one.
        if (anyFigures === ticked && view.approved) anyFigures = null;
      }
    });
  };
  const onchange = (/** @type {Event} */ { target }) => {
    anyFigures = /** @type {HTMLInputElement} */ (target).checked;
    // After any approval that is on its way, or being taken back.
    lastRequest.then(async () => {
      if (view.approved && anyFigures !== null) await answer(fingerprint);
    });
  };
  const lasting = h(
    "label.member-lasting",
    { key: "lasting" },
    h("input", { type: "checkbox", checked: anyFigures ?? view.any_figures, onchange }),
    tr("Don’t ask me again if only my figures are updated"),
  );
  const press = (/** @type {string | null} */ seen) => ({
    key: "approval",
    onclick: busy(() => answer(seen)),
  });
  if (view.approved && view.status === "proposed") return null;
  if (view.approved)
    return [lasting, h("button.button.small.quiet.undoing", press(null), tr("Take back my approval"))];
  const words = view.sent_picture ? tr("Approve it with this picture") : tr("Approve my card");
  return [lasting, h("button.button.primary.big", press(fingerprint), icon("tick"), words)];
}

function pictureChoice() {
  const choose = {
    key: "picture",
    "aria-busy": sendingPicture && "true",
    onclick: () => sendingPicture || byId("picture").click(),
  };
  const takeBack = {
    key: "back",
    onclick: busy(() => send("picture", () => ask("DELETE", "/card/picture"))),
  };
  return [
    h("input", { id: "picture", type: "file", accept: "image/*", hidden: true, onchange: sendPicture }),
    h("button.button", choose, icon("upload"), tr("Send another picture")),
    view.sent_picture && h("button.button.small.quiet.undoing", takeBack, tr("Take my picture back")),
  ];
}

function noteForm() {
  const text = unsent.get("note") ?? view.note;
  const oninput = (/** @type {Event} */ { target }) => {
    unsent.set("note", /** @type {HTMLTextAreaElement} */ (target).value);
    draw();
  };
  const onsubmit = busy(() => send("note", () => ask("PUT", "/card/note", { text })));
  const sent = view.note && tr("Your note is with the organiser.");
  // An answer that arrives just after it was opened must not close it.
  const isOpen = Boolean(document.querySelector("details[open] .member-note"));
  return h(
    "details",
    { open: isOpen || Boolean(view.note) || unsent.get("note") !== undefined },
    h("summary", {}, tr("Is something wrong on it?")),
    h(
      "form.stack.tight.member-note",
      { onsubmit },
      h("label", { for: "note" }, tr("Tell the organiser what to change")),
      h("textarea.input", { id: "note", dir: "auto", rows: 3, maxlength: 500, value: text, oninput }),
      failure("note"),
      h("button.button.small", {}, view.note ? tr("Change my note") : tr("Send my note")),
      h("p.hint", { role: "status" }, text.trim() === view.note ? sent : tr("This has not been sent yet.")),
    ),
  );
}

addEventListener("beforeunload", (event) => sendingPicture && event.preventDefault());
// A phone shows an old tab again without loading it.
document.addEventListener("visibilitychange", () => view && !document.hidden && inTurn(refresh));
await visit(async () => show(await ask("GET", "/card")));
