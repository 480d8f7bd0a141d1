// The studio's tab for a deck of real people, who each approve their own card.

import { download } from "../api.js";
import { h, icon } from "../dom.js";
import { busy } from "../feedback.js";
import { REST } from "../focus.js";
import { tr, trc, trn } from "../i18n.js";
import { chooseApprovedOnly } from "../jobs/print-choices.js";
import { linkField, opensHereOnly } from "../link-field.js";
import { ownerToken } from "../owner/session.js";
import { unapprovedNote } from "./leaving-out.js";
import { memberList, STATUSES, statusesOf } from "./member-list.js";
import { communityOf, hasRequest, POLL_MS } from "./organiser.js";
import { reachPanel, worthSending } from "./reach.js";
import { requestsPanel } from "./requests.js";

/**
 * @import {MembersView} from "../schema.js"
 * @import {Community} from "./organiser.js"
 */

let polling = 0;

/** @type {import("../studio/studio.js").Tab} */
export const membersTab = {
  id: "members",
  label: tr("Members"),
  icon: icon("people"),
  suits: (draft) => !draft.battle,
  opened(studio) {
    const community = communityOf(studio);
    clearInterval(polling);
    polling = setInterval(
      () => location.hash === "#members" && !document.hidden && community.poll(),
      POLL_MS,
    );
    community.poll();
  },
  draw(studio) {
    const community = communityOf(studio);
    community.keepFresh(true);
    const { answers, failure } = community;
    const outOfDate =
      failure &&
      h(
        "p.note.bad",
        { key: "failure", role: "alert" },
        icon("warning"),
        tr("The latest answers could not be fetched. {reason}", { reason: failure }),
      );
    if (!answers) return outOfDate || h("p.soft", {}, tr("Fetching the answers…"));
    const waiting = [...answers.members.filter(hasRequest), ...answers.proposals];
    return h(
      "div.community",
      {},
      (answers.started || answers.invitation) && reachPanel(community),
      h(
        "div.stack",
        { key: "answers" },
        outOfDate,
        waiting.length > 0 && requestsPanel(community, waiting),
        answers.started ? answersPanel(community, answers) : introduction(community),
      ),
      invitationPanel(community, answers),
    );
  },
};

/** @param {Community} community */
function introduction(community) {
  const steps = [
    [
      tr("Send each person a private link."),
      tr("They see their own card and no other, and need no account."),
    ],
    [tr("They answer on their phone."), tr("They approve the card, send another picture, or withdraw.")],
    [tr("Print the cards that are approved."), tr("If a card changes afterwards, it needs approving again.")],
  ];
  const onclick = community.action(() => community.studio.ask("POST", "/members"));
  return h(
    "section.panel.stack",
    { key: "members" },
    h("h2", REST, tr("Are there real people on these cards?")),
    h(
      "ol.consent-steps",
      {},
      steps.map(([step, detail]) => h("li", {}, h("strong", {}, step), h("span.soft", {}, detail))),
    ),
    h("div.row", {}, h("button.button.primary.big", { onclick }, icon("link"), tr("Make the private links"))),
  );
}

/**
 * @param {Community} community
 * @param {MembersView} answers
 */
function answersPanel(community, { members, withdrawn }) {
  const count = (/** @type {string} */ status) =>
    members.filter((each) => statusesOf(each)[0] === status).length;
  const shares = Object.keys(STATUSES).map((status) =>
    h("span", { key: status, "data-status": status, vars: { share: count(status) } }),
  );
  const { id, token, draft } = community.studio;
  // Translators: the name of a file.
  const file = tr("{deck} private links", { deck: draft.title });
  const saveLinks = async () => {
    if (await worthSending(members)) await download(`/api/decks/${id}/members.csv`, `${file}.csv`, { token });
  };
  const approved = count("approved");
  const gone = trn(
    "{count} member withdrew. Take them out of your own spreadsheet too.",
    "{count} members withdrew. Take them out of your own spreadsheet too.",
    withdrawn,
  );
  const hereOnly = tr(
    "These links open on this computer only. To invite others, start the Cardwright app and use the page that it opens.",
  );
  return h(
    "section.panel.stack",
    { key: "members" },
    h(
      "div.row.apart",
      {},
      h("h2", REST, tr("{approved} of {total} approved", { approved, total: members.length })),
      h(
        "div.row",
        {},
        h("button.button", { onclick: busy(saveLinks) }, icon("download"), tr("All links, for a mail merge")),
        approved > 0 &&
          h(
            "a.button.primary",
            { href: "#print", onclick: chooseApprovedOnly },
            tr("Print the approved cards"),
          ),
      ),
    ),
    h("div.tally", {}, shares),
    withdrawn > 0 && h("p.soft", {}, gone),
    members.length > 0 &&
      !ownerToken() &&
      opensHereOnly(members[0].link) &&
      h("p.note", {}, icon("warning"), hereOnly),
    members.some((each) => each.approved) && unapprovedNote(community),
    memberList(community, members),
  );
}

/**
 * @param {Community} community
 * @param {MembersView} answers
 */
function invitationPanel(community, { invitation, most_proposals: most }) {
  const { studio } = community;
  const onclick = community.action(() =>
    invitation ? studio.ask("DELETE", "/invitation") : studio.ask("PUT", "/invitation"),
  );
  const about = tr(
    "Anyone with this link can propose a card of their own. They see none of the others, and you decide which go in.",
  );
  const limits = trn(
    "Up to {count} card can wait for you at a time. A link that has been closed never opens again.",
    "Up to {count} cards can wait for you at a time. A link that has been closed never opens again.",
    most,
  );
  const state = invitation ? trc("an invitation", "Open") : trc("an invitation", "Closed");
  return h(
    "section.panel.stack",
    { key: "invitation" },
    h(
      "div.row.apart",
      {},
      h("h2", {}, tr("Open invitation")),
      h("span.tag", { "data-status": invitation && "approved" }, state),
    ),
    h("p.soft", {}, about),
    invitation && linkField("invitation-link", invitation, tr("Invitation link")),
    h(
      "button.button",
      { key: "toggle", onclick },
      invitation ? tr("Close the invitation") : tr("Open an invitation"),
    ),
    h("p.hint", {}, limits),
  );
}
