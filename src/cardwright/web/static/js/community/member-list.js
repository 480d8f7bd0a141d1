// Every card's member: their answer, and their private link.

import { h, icon, unseen } from "../dom.js";
import { busy, confirmed, openDialog, toast } from "../feedback.js";
import { linkField } from "../link-field.js";
import { select } from "../select.js";
import { tool, typedIn } from "../studio/controls.js";
import { putBack } from "./leaving-out.js";
import { pathOf } from "./organiser.js";

/** @import {Member, Roll} from "./organiser.js" */

/** @type {Record<string, [string, string]>} */
export const STATUSES = {
  approved: ["Approved", "tick"],
  changed: ["Changed since approval", "warning"],
  asking: ["Waiting for you", "flag"],
  waiting: ["Not yet approved", "clock"],
  absent: ["Not in the deck", "warning"],
};
const DAY = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short" });
const shown = { status: "", name: "" };
/** The links copied from this page, so that whoever sends a hundred by hand keeps their place. */
const copied = new Set();

/**
 * @param {Roll} roll
 * @param {Member[]} members
 */
export function memberList(roll, members) {
  const narrow = (/** @type {Partial<typeof shown>} */ changes) => {
    Object.assign(shown, changes);
    roll.studio.redraw();
  };
  const oninput = (/** @type {Event} */ event) => narrow({ name: typedIn(event) });
  const kinds = Object.entries(STATUSES).map(([status, [words]]) => /** @type {const} */ ([status, words]));
  const found = members.filter(
    ({ name, status }) =>
      [status, ""].includes(shown.status) && name.toLowerCase().includes(shown.name.trim().toLowerCase()),
  );
  return [
    h(
      "div.job-fields",
      {},
      h("input.input", {
        type: "search",
        "aria-label": "Find a member",
        placeholder: "Find a member",
        value: shown.name,
        oninput,
      }),
      select({ "aria-label": "Show" }, [["", "Everyone"], ...kinds], shown.status, (status) =>
        narrow({ status }),
      ),
    ),
    found.length > 0
      ? h(
          "ul.members",
          {},
          found.map((member) => line(roll, member)),
        )
      : h("p.soft", { key: "nobody" }, "Nobody matches."),
  ];
}

/**
 * @param {Roll} roll
 * @param {Member} member
 */
function line(roll, member) {
  const { row, name, status, link, answered_at: when, left_out: leftOut } = member;
  const [words, symbol] = STATUSES[status];
  const open = () => linkDialog(roll, member);
  // A page on a home network has no clipboard to write to, and needs the dialog's field.
  const copy = () =>
    (navigator.clipboard?.writeText(link ?? "") ?? Promise.reject()).then(() => {
      copied.add(link);
      toast(`The link for ${name} is copied.`);
      roll.studio.redraw();
    }, open);
  return h(
    "li",
    { key: row },
    h("strong", { dir: "auto" }, name),
    h(
      "span.answer",
      {},
      h("span.tag", { "data-status": status }, icon(symbol), words),
      when && h("span.hint", {}, unseen("Answered on "), DAY.format(when * 1000)),
    ),
    leftOut
      ? h(
          "button.button.small",
          { key: "back", onclick: busy(() => putBack(roll, member)) },
          "Put back",
          unseen(` ${name}`),
        )
      : h(
          "button.button.small",
          { key: "copy", onclick: copy },
          icon(copied.has(link) ? "tick" : "link"),
          "Copy",
          unseen(` the link for ${name}${copied.has(link) ? " again" : ""}`),
        ),
    h("button.button.small.quiet", { "aria-label": `More for ${name}`, onclick: open }, tool("more")),
  );
}

/**
 * @param {Roll} roll
 * @param {Member} member
 */
function linkDialog(roll, member) {
  const { name, link } = member;
  /** @type {(question: [string, string, string], method: string, path: string, done: string) => import("../dom.js").Props} */
  const asking = (question, method, path, done) => ({
    onclick: busy(async () => {
      if (!(await confirmed(...question))) return;
      await roll.ask(method, pathOf(member) + path);
      dialog.close();
      await roll.studio.refresh();
      toast(done);
    }),
  });
  const replace = asking(
    [
      "Replace this link?",
      "The old link stops working, and whatever was answered with it is dropped.",
      "Replace it",
    ],
    "POST",
    "/link",
    `${name} has a new link.`,
  );
  const erase = asking(
    [
      `Erase ${name}?`,
      "The card goes for good, from the deck, its undo history and every game that had it.",
      "Erase the card",
    ],
    "DELETE",
    "",
    "The card is erased.",
  );
  const dialog = openDialog(
    name,
    h(
      "div.stack",
      {},
      h("p", {}, "Send this link to them alone. Whoever has it can approve or withdraw this card."),
      linkField("member-link", link ?? "", "Private link"),
      h(
        "div.row",
        {},
        h("button.button.small", replace, "Replace the link"),
        h("button.button.small", erase, "Erase their card"),
      ),
    ),
  );
}
