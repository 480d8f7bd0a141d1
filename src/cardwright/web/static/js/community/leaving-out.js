// Closing the deck: the cards that are not approved leave it, and keep their rows, links and answers.

import { h } from "../dom.js";
import { busy, confirmed, toast } from "../feedback.js";
import { tr, trn } from "../i18n.js";
import { hasRequest, isApproved } from "./organiser.js";

/**
 * @import {MemberEntry} from "../schema.js"
 * @import {Community} from "./organiser.js"
 */

/** @param {Community} community */
function inDeck({ answers }) {
  return (answers?.members ?? []).filter(({ status }) => status !== "absent");
}

/** @param {Community} community */
function unapproved(community) {
  return inDeck(community).filter(({ approved }) => !approved);
}

/** @param {Community} community */
async function leaveOut(community) {
  await community.ask();
  const leaving = unapproved(community);
  if (leaving.length === 0) return;
  const requests = leaving.filter(hasRequest).length;
  const consequence = [
    tr("The play link, its PDF, new games and every export then have the approved cards alone."),
    tr("You can put a card back from the list of members."),
    requests > 0 &&
      trn(
        "{count} of these members has sent a picture or a note, which stays under “Waiting for you”.",
        "{count} of these members have sent a picture or a note, which stays under “Waiting for you”.",
        requests,
      ),
  ];
  const question = trn("Leave out {count} card?", "Leave out {count} cards?", leaving.length);
  if (!(await confirmed(question, consequence.filter(Boolean).join(" "), tr("Leave out")))) return;
  // Somebody may have approved while the question was open.
  await community.ask();
  const still = unapproved(community).filter(({ row }) => leaving.some((each) => each.row === row));
  if (still.length > 0 && (await setCopies(community, still, "0")))
    toast(
      trn("The deck is now without {count} card.", "The deck is now without {count} cards.", still.length),
    );
}

/**
 * @param {Community} community
 * @param {MemberEntry} member
 */
export function putBack(community, member) {
  return setCopies(community, [member], "");
}

/**
 * @param {Community} community
 * @param {MemberEntry[]} members
 * @param {string} copies
 */
async function setCopies(community, members, copies) {
  const saved = await community.studio.edit(
    ...members.map(({ row }) => ({ type: /** @type {const} */ ("set-cells"), row, fields: { copies } })),
  );
  await community.ask();
  return saved;
}

/**
 * A warning for the pages from which the deck is passed on.
 * @param {Community} community
 * @param {"link" | "file"} through What shows the cards: the play link, or the file that is to be made.
 */
export function unapprovedNote(community, through = "link") {
  const { length } = unapproved(community);
  const pictures = inDeck(community).filter((each) => each.approved && !isApproved(each)).length;
  const words =
    through === "link"
      ? trn(
          "The play link shows {count} card that is not approved.",
          "The play link shows {count} cards that are not approved.",
          length,
        )
      : trn(
          "This will have {count} card that is not approved.",
          "This will have {count} cards that are not approved.",
          length,
        );
  const oldPictures = trn(
    "{count} card still has its old picture. Accept or decline the new one under “Waiting for you”.",
    "{count} cards still have their old pictures. Accept or decline the new ones under “Waiting for you”.",
    pictures,
  );
  // A deck must keep a card.
  const button =
    inDeck(community).length > length &&
    h("button.button.small", { onclick: busy(() => leaveOut(community)) }, tr("Leave out the unapproved"));
  return [
    length > 0 && h("div.note.row.apart", { key: "unapproved" }, words, button),
    pictures > 0 && h("p.note", { key: "old pictures" }, oldPictures),
  ];
}
