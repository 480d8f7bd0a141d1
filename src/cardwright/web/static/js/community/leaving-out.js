// Closing the deck: the cards that are not approved leave it, and keep their rows, links and answers.

import { h } from "../dom.js";
import { busy, confirmed, toast } from "../feedback.js";
import { counted } from "../words.js";

/** @import {Member, Roll} from "./organiser.js" */

/**
 * Those whose cards the play link shows without their word.
 * @param {Roll} roll
 */
function unapproved(roll) {
  return (roll.answers?.members ?? []).filter(({ status }) => status !== "approved" && status !== "absent");
}

/**
 * Nothing while no card is approved, since a deck must keep one.
 * @param {Roll} roll
 */
function leaveOutButton(roll) {
  const leave = async () => {
    await roll.ask();
    const leaving = unapproved(roll);
    const cards = counted(leaving.length, "card");
    const consequence =
      "The play link, its PDF, new games and every export then have the approved cards alone. " +
      "You can put a card back from the list of members.";
    if (leaving.length === 0 || !(await confirmed(`Leave out ${cards}?`, consequence, "Leave out"))) return;
    if (await setCopies(roll, leaving, "0")) toast(`The deck is now without ${cards}.`);
  };
  return (
    roll.answers?.members.some(({ status }) => status === "approved") &&
    h("button.button.small", { onclick: busy(leave) }, "Leave out the unapproved")
  );
}

/**
 * @param {Roll} roll
 * @param {Member} member
 */
export function putBack(roll, member) {
  return setCopies(roll, [member], "");
}

/**
 * @param {Roll} roll
 * @param {Member[]} members
 * @param {string} copies
 */
async function setCopies(roll, members, copies) {
  const edits = members.map(({ row }) => ({ type: "set-cells", row, fields: { copies } }));
  const made = await roll.studio.edit(...edits);
  await roll.ask();
  return made;
}

/**
 * A warning for the pages from which the deck is passed on.
 * @param {Roll} roll
 * @param {string} what How the sentence starts.
 */
export function unapprovedNote(roll, what = "The play link shows") {
  const { length } = unapproved(roll);
  return (
    length > 0 &&
    h(
      "div.note.row.apart",
      { key: "unapproved" },
      `${what} ${counted(length, "card")} that ${length > 1 ? "are" : "is"} not approved.`,
      leaveOutButton(roll),
    )
  );
}
