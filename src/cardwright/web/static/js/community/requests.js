// What members have sent, each beside the card as it is, for the organiser to accept or decline.

import { h, icon } from "../dom.js";
import { attempt } from "../feedback.js";
import { REST } from "../focus.js";
import { cardFace } from "../studio/faces.js";
import { pathOf } from "./organiser.js";

/** @import {Member, Roll} from "./organiser.js" */

const AT_ONCE = 12;
/**
 * By what each shows. Empty until it has come.
 * @type {Map<string, string>}
 */
const pictures = new Map();

/**
 * @param {Roll} roll
 * @param {Member[]} waiting
 */
export function requestsPanel(roll, waiting) {
  const more = waiting.length - AT_ONCE;
  return h(
    "section.panel.stack",
    { key: "requests", "aria-label": "Waiting for you" },
    h("h2", REST, `Waiting for you: ${waiting.length}`),
    h(
      "ul.requests",
      {},
      waiting.slice(0, AT_ONCE).map((member) => request(roll, member)),
    ),
    more > 0 && h("p.soft", {}, `And ${more} more, once you have answered these.`),
  );
}

/**
 * @param {Roll} roll
 * @param {Member} member
 */
function request(roll, member) {
  const { row, name, note, status, revision, sent_picture: sent } = member;
  const { studio } = roll;
  const proposed = status === "proposed";
  const present = studio.draft.rows.find(({ id }) => id === row);
  const what = proposed ? "proposes a card" : sent ? "has sent another picture" : "asks for a change";
  const verdict = (/** @type {string} */ path, /** @type {string} */ word) => ({
    "aria-label": `${word}: ${name}`,
    onclick: roll.action("POST", `${pathOf(member)}/${path}`, { revision }),
  });
  const yes = proposed || sent ? "Accept" : "Done";
  const edit = () => {
    studio.chosen = row;
  };
  return h(
    "li.request.stack.tight",
    { key: row },
    h("p", {}, h("strong", {}, name), ` ${what}.`),
    h(
      "div.request-cards",
      {},
      present && captioned("Now", cardFace(studio, present, { large: true })),
      (proposed || sent) && captioned("As sent", asSent(roll, member, present?.face ?? studio.draft.back)),
    ),
    note && h("blockquote", {}, note),
    h(
      "div.row",
      {},
      h("button.button.small.primary", verdict("accept", yes), icon("tick"), yes),
      h("button.button.small", verdict("decline", "Decline"), "Decline"),
      note && !proposed && h("a.small", { href: "#cards", onclick: edit }, "Edit the card"),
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
 * @param {Roll} roll
 * @param {Member} member
 * @param {string} looks Changes when the card under what was sent does.
 */
function asSent({ studio }, member, looks) {
  const key = `${member.row} ${member.revision} ${looks}`;
  if (!pictures.has(key)) {
    pictures.set(key, "");
    attempt(async () => {
      const answer = await studio.request("GET", `${pathOf(member)}/face`);
      pictures.set(key, URL.createObjectURL(await answer.blob()));
      studio.redraw();
    });
  }
  const src = pictures.get(key);
  return h("div.card", {}, src && h("img", { src, alt: "The card as sent" }));
}
