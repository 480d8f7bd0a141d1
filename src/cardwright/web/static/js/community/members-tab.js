// The studio's tab for a deck of real people, who each approve their own card.

import { download } from "../api.js";
import { h, icon } from "../dom.js";
import { attempt, busy } from "../feedback.js";
import { REST } from "../focus.js";
import { chooseApprovedOnly } from "../jobs/print-choices.js";
import { linkField, opensHereOnly } from "../link-field.js";
import { counted } from "../words.js";
import { unapprovedNote } from "./leaving-out.js";
import { memberList, STATUSES } from "./member-list.js";
import { rollOf } from "./organiser.js";
import { requestsPanel } from "./requests.js";

/** @import {Answers, Roll} from "./organiser.js" */

const POLL_MS = 5000;
let polling = 0;

/** @type {import("../studio/shapes.js").Tab} */
export const membersTab = {
  id: "members",
  label: "Members",
  icon: icon("people"),
  suits: (draft) => !draft.battle,
  opened(studio) {
    const roll = rollOf(studio);
    // A failure here needs no word: the next poll may succeed, and the next action will say why not.
    const poll = () => location.hash === "#members" && !document.hidden && roll.ask().catch(() => {});
    clearInterval(polling);
    polling = setInterval(poll, POLL_MS);
    attempt(() => roll.ask());
  },
  draw(studio) {
    const roll = rollOf(studio);
    const { answers } = roll;
    if (!answers) return h("p.soft", {}, "Fetching the answers…");
    const waiting = [...answers.members.filter(({ status }) => status === "asking"), ...answers.proposals];
    return h(
      "div.community",
      {},
      h(
        "div.stack",
        {},
        waiting.length > 0 && requestsPanel(roll, waiting),
        answers.started ? answersPanel(roll, answers) : introduction(roll),
      ),
      invitationPanel(roll, answers),
    );
  },
};

/** @param {Roll} roll */
function introduction(roll) {
  const steps = [
    ["Send each person a private link.", "They see their own card and no other, and need no account."],
    ["They answer on their phone.", "They approve the card, send another picture, or withdraw."],
    ["Print the cards that are approved.", "If a card changes afterwards, it needs approving again."],
  ];
  return h(
    "section.panel.stack",
    { key: "members" },
    h("h2", REST, "Are there real people on these cards?"),
    h(
      "ol.consent-steps",
      {},
      steps.map(([step, detail]) => h("li", {}, h("strong", {}, step), h("span.soft", {}, detail))),
    ),
    h(
      "div.row",
      {},
      h(
        "button.button.primary.big",
        { onclick: roll.action("POST", "/members") },
        icon("link"),
        "Make the private links",
      ),
    ),
  );
}

/**
 * @param {Roll} roll
 * @param {Answers} answers
 */
function answersPanel(roll, { members, withdrawn }) {
  const count = (/** @type {string} */ wanted) => members.filter(({ status }) => status === wanted).length;
  const shares = Object.keys(STATUSES).map((status) =>
    h("span", { key: status, "data-status": status, vars: { share: count(status) } }),
  );
  const { id, token, draft } = roll.studio;
  const saveLinks = () =>
    download(`/api/decks/${id}/members.csv`, `${draft.title} private links.csv`, { token });
  return h(
    "section.panel.stack",
    { key: "members" },
    h(
      "div.row.apart",
      {},
      h("h2", REST, `${count("approved")} of ${members.length} approved`),
      h(
        "div.row",
        {},
        h("button.button", { onclick: busy(saveLinks) }, icon("download"), "All links, for a mail merge"),
        count("approved") > 0 &&
          h("a.button.primary", { href: "#print", onclick: chooseApprovedOnly }, "Print the approved cards"),
      ),
    ),
    h("div.tally", {}, shares),
    withdrawn > 0 &&
      h("p.soft", {}, `${counted(withdrawn, "member")} withdrew. Take them out of your own spreadsheet too.`),
    members[0]?.link &&
      opensHereOnly(members[0].link) &&
      h(
        "p.note",
        {},
        icon("warning"),
        h(
          "span",
          {},
          "These links open on this computer only. For others, start Cardwright with ",
          h("code", {}, "--lan"),
          " or ",
          h("code", {}, "--public-url"),
          ".",
        ),
      ),
    count("approved") > 0 && unapprovedNote(roll),
    memberList(roll, members),
  );
}

/**
 * @param {Roll} roll
 * @param {Answers} answers
 */
function invitationPanel(roll, { invitation, most_proposals: most }) {
  const about =
    "Anyone with this link can propose a card of their own. They see none of the others, and you decide which go in.";
  const toggle = { key: "toggle", onclick: roll.action(invitation ? "DELETE" : "PUT", "/invitation") };
  return h(
    "section.panel.stack",
    { key: "invitation" },
    h(
      "div.row.apart",
      {},
      h("h2", {}, "Open invitation"),
      h("span.tag", { "data-status": invitation && "approved" }, invitation ? "Open" : "Closed"),
    ),
    h("p.soft", {}, about),
    invitation && linkField("invitation-link", invitation, "Invitation link"),
    h("button.button", toggle, invitation ? "Close the invitation" : "Open an invitation"),
    h(
      "p.hint",
      {},
      `Up to ${most} cards can wait for you at a time. A link that has been closed never opens again.`,
    ),
  );
}
