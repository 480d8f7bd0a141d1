// What members have sent, each beside the card as it is, for the organiser to accept or decline.

import { Refusal } from "../api.js";
import { h, icon } from "../dom.js";
import { REST } from "../focus.js";
import { tr, trc, trn, trParts } from "../i18n.js";
import { cardFace } from "../studio/faces.js";
import { communityOf } from "./organiser.js";

/**
 * @import {MemberEntry, ProposalEntry} from "../schema.js"
 * @import {Studio} from "../studio/studio.js"
 * @import {Community} from "./organiser.js"
 */

const AT_ONCE = 12;
/**
 * By row, with a key for what each shows. The address is empty until it has come.
 * @type {Map<string, {key: string, url: string}>}
 */
const pictures = new Map();

/**
 * @param {Community} community
 * @param {(MemberEntry | ProposalEntry)[]} waiting
 */
export function requestsPanel(community, waiting) {
  const more = waiting.length - AT_ONCE;
  return h(
    "section.panel.stack",
    { key: "requests", "aria-label": tr("Waiting for you") },
    h("h2", REST, tr("Waiting for you: {count}", { count: waiting.length })),
    h(
      "ul.requests",
      {},
      waiting.slice(0, AT_ONCE).map((member) => request(community, member)),
    ),
    more > 0 &&
      h(
        "p.soft",
        {},
        trn(
          "{count} more comes when you have answered these.",
          "{count} more come when you have answered these.",
          more,
        ),
      ),
  );
}

/**
 * For the card editor: what the member on this card has asked for.
 * @param {Studio} studio
 * @param {string} row
 */
export function memberNote(studio, row) {
  const community = communityOf(studio);
  community.keepFresh(false);
  const member = community.answers?.members.find((each) => each.row === row);
  if (!member?.note) return null;
  // The answer would be taken as one to their picture, which is not shown here.
  const answer = member.sent_picture
    ? h("a.small", { href: "#members" }, tr("See the picture that came with it"))
    : h(
        "button.button.small",
        { onclick: community.verdict(member, "accept") },
        icon("tick"),
        trc("a button: a member's note has been dealt with", "Done"),
      );
  return h(
    "div.request.stack.tight",
    { key: "member's note", role: "note" },
    h("p", {}, trParts("{name} asks for a change.", { name: h("strong", { dir: "auto" }, member.name) })),
    h("blockquote", { dir: "auto" }, member.note),
    h("div.row", {}, answer),
  );
}

/**
 * @param {Community} community
 * @param {MemberEntry | ProposalEntry} member
 */
function request(community, member) {
  const { row, name, note, status, sent_picture: sent } = member;
  const { studio } = community;
  const proposed = status === "proposed";
  const present = studio.draft.rows.find(({ id }) => id === row);
  const leftOut = "left_out" in member && member.left_out;
  const who = { name: h("strong", { dir: "auto" }, name) };
  const heading = proposed
    ? trParts("{name} proposes a card.", who)
    : sent
      ? trParts("{name} has sent another picture.", who)
      : trParts("{name} asks for a change.", who);
  const onlyNote = !proposed && !sent;
  const accept = {
    "aria-label": onlyNote ? tr("Done: {name}", { name }) : tr("Accept: {name}", { name }),
    onclick: community.verdict(member, "accept"),
  };
  const decline = {
    "aria-label": tr("Decline: {name}", { name }),
    onclick: community.verdict(member, "decline"),
  };
  const edit = () => {
    studio.chosen = row;
  };
  const warnings = "warnings" in member ? member.warnings : [];
  return h(
    "li.request.stack.tight",
    { key: row },
    h("p", {}, heading),
    h(
      "div.request-cards",
      {},
      present && !leftOut && captioned(tr("Now"), cardFace(studio, present, { large: true, live: false })),
      !onlyNote && captioned(tr("As sent"), asSent(studio, member, present?.face ?? studio.draft.back)),
    ),
    leftOut && h("p.hint", {}, tr("This card is left out of the deck.")),
    warnings.map(({ message }) => h("p.note", { key: message }, icon("warning"), message)),
    note && h("blockquote", { dir: "auto" }, note),
    h(
      "div.row",
      {},
      h(
        "button.button.small.primary",
        accept,
        icon("tick"),
        onlyNote ? trc("a button: a member's note has been dealt with", "Done") : tr("Accept"),
      ),
      h("button.button.small", decline, tr("Decline")),
      note && !proposed && h("a.small", { href: "#cards", onclick: edit }, tr("Edit the card")),
    ),
  );
}

/**
 * @param {string} caption
 * @param {import("../dom.js").Part} card
 */
function captioned(caption, card) {
  return h("figure", { key: caption }, card, h("figcaption.hint", {}, caption));
}

/**
 * @param {Studio} studio
 * @param {MemberEntry | ProposalEntry} member
 * @param {string} looks Changes when the card under what was sent does.
 */
function asSent(studio, { row, revision }, looks) {
  const key = `${revision} ${looks}`;
  if (pictures.get(row)?.key !== key) fetchPicture(studio, row, key);
  const src = pictures.get(row)?.url;
  return h("div.card", {}, src && h("img", { src, alt: tr("The card as sent") }));
}

/**
 * @param {Studio} studio
 * @param {string} row
 * @param {string} key
 */
async function fetchPicture(studio, row, key) {
  const picture = { key, url: "" };
  URL.revokeObjectURL(pictures.get(row)?.url ?? "");
  pictures.set(row, picture);
  try {
    const answer = await studio.request("GET", `/members/${encodeURIComponent(row)}/face`);
    picture.url = URL.createObjectURL(await answer.blob());
    studio.redraw();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // The next drawing asks again.
    picture.key = "";
  }
}
