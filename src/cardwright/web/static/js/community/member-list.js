// Every card's member: their answer, and their private link.

import { h, icon, unseen } from "../dom.js";
import { busy, confirmed, openDialog, toast } from "../feedback.js";
import { LOCALE, tr } from "../i18n.js";
import { linkField } from "../link-field.js";
import { select } from "../select.js";
import { tool, typedIn } from "../studio/controls.js";
import { putBack } from "./leaving-out.js";
import { hasRequest, isApproved } from "./organiser.js";

/**
 * @import {MemberEntry} from "../schema.js"
 * @import {Community} from "./organiser.js"
 */

/** @type {Record<string, [label: string, symbol: string]>} */
export const STATUSES = {
  approved: [tr("Approved"), "tick"],
  changed: [tr("Changed since approval"), "warning"],
  asking: [tr("Waiting for you"), "flag"],
  waiting: [tr("Not yet approved"), "clock"],
  absent: [tr("Not in the deck"), "warning"],
};
const DAY = new Intl.DateTimeFormat(LOCALE, { day: "numeric", month: "short" });
const filter = { status: "", name: "" };
/** The links copied from this page, so that whoever sends a hundred by hand keeps their place. */
const copied = new Set();

/**
 * A request may wait beside any other answer. The first is the one that the member is counted under.
 * @param {MemberEntry} member
 * @returns {string[]}
 */
export function statusesOf(member) {
  return [
    ...new Set([isApproved(member) ? "approved" : member.status, ...(hasRequest(member) ? ["asking"] : [])]),
  ];
}

/**
 * @param {Community} community
 * @param {MemberEntry[]} members
 */
export function memberList(community, members) {
  const narrow = (/** @type {Partial<typeof filter>} */ changes) => {
    Object.assign(filter, changes);
    community.studio.redraw();
  };
  const oninput = (/** @type {Event} */ event) => narrow({ name: typedIn(event) });
  const kinds = Object.entries(STATUSES).map(([status, [words]]) => /** @type {const} */ ([status, words]));
  const found = members.filter(
    (member) =>
      [...statusesOf(member), ""].includes(filter.status) &&
      member.name.toLowerCase().includes(filter.name.trim().toLowerCase()),
  );
  const find = tr("Find a member");
  return [
    h(
      "div.job-fields",
      {},
      h("input.input", {
        type: "search",
        "aria-label": find,
        placeholder: find,
        value: filter.name,
        oninput,
      }),
      select({ "aria-label": tr("Show") }, [["", tr("Everyone")], ...kinds], filter.status, (status) =>
        narrow({ status }),
      ),
    ),
    found.length > 0
      ? h(
          "ul.members",
          {},
          found.map((member) => line(community, member)),
        )
      : h("p.soft", { key: "nobody" }, tr("Nobody matches.")),
  ];
}

/**
 * @param {Community} community
 * @param {MemberEntry} member
 */
function line(community, member) {
  const { row, name, link, answered_at: when, left_out: leftOut } = member;
  const open = () => linkDialog(community, member);
  // A page on a home network has no clipboard to write to, and needs the dialog's field.
  const copy = () =>
    (navigator.clipboard?.writeText(link) ?? Promise.reject()).then(() => {
      copied.add(link);
      toast(tr("The link for {name} is copied.", { name }));
      community.studio.redraw();
    }, open);
  const copyLabel = copied.has(link)
    ? tr("Copy the link for {name} again", { name })
    : tr("Copy the link for {name}", { name });
  const restore = {
    key: "back",
    "aria-label": tr("Put back {name}", { name }),
    onclick: busy(() => putBack(community, member)),
  };
  const tags = statusesOf(member).map((status) =>
    h("span.tag", { key: status, "data-status": status }, icon(STATUSES[status][1]), STATUSES[status][0]),
  );
  const date = when ? DAY.format(when * 1000) : "";
  return h(
    "li",
    { key: row },
    h("strong", { dir: "auto" }, name),
    h(
      "span.answer",
      {},
      tags,
      date && [h("span.hint", { "aria-hidden": "true" }, date), unseen(tr("Answered on {date}", { date }))],
    ),
    leftOut
      ? h("button.button.small", restore, tr("Put back"))
      : h(
          "button.button.small",
          { key: "copy", "aria-label": copyLabel, onclick: copy },
          icon(copied.has(link) ? "tick" : "link"),
          tr("Copy"),
        ),
    h(
      "button.button.small.quiet",
      { "aria-label": tr("More for {name}", { name }), onclick: open },
      tool("more"),
    ),
  );
}

/**
 * @param {Community} community
 * @param {MemberEntry} member
 */
function linkDialog(community, { row, name, link }) {
  const { studio } = community;
  const path = /** @type {const} */ (`/members/${encodeURIComponent(row)}`);
  /** @param {string} news */
  const finish = async (news) => {
    dialog.close();
    toast(news);
    await studio.refresh();
  };
  const replace = busy(async () => {
    const consequence = tr("The old link stops working, and whatever was answered with it is dropped.");
    if (!(await confirmed(tr("Replace this link?"), consequence, tr("Replace it")))) return;
    await community.ask(() => studio.ask("POST", `${path}/link`));
    await finish(tr("{name} has a new link.", { name }));
  });
  const erase = busy(async () => {
    const consequence = tr(
      "The card is erased for ever from the deck, its undo history and every game that had it.",
    );
    if (!(await confirmed(tr("Erase {name}?", { name }), consequence, tr("Erase the card")))) return;
    await community.ask(() => studio.ask("DELETE", path));
    await finish(tr("The card is erased."));
  });
  const dialog = openDialog(
    name,
    h(
      "div.stack",
      {},
      h("p", {}, tr("Send this link to them alone. Whoever has it can approve or withdraw this card.")),
      linkField("member-link", link, tr("Private link")),
      h(
        "div.row",
        {},
        h("button.button.small", { onclick: replace }, tr("Replace the link")),
        h("button.button.small", { onclick: erase }, tr("Erase their card")),
      ),
    ),
  );
}
