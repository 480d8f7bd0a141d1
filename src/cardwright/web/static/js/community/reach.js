// The Members tab's panel on where the members' links work, and for how long.

import { h, icon } from "../dom.js";
import { confirmed } from "../feedback.js";
import { tr } from "../i18n.js";
import { opensHereOnly } from "../link-field.js";
import { ownerToken } from "../owner/session.js";
import { watchSharing } from "../owner/sharing.js";
import { isShared, sharingControl } from "../owner/sharing-control.js";

/**
 * Null in any browser but the owner's.
 * @param {import("./organiser.js").Community} community
 */
export function reachPanel(community) {
  const changed = () => {
    community.studio.redraw();
    community.poll();
  };
  const sharing = watchSharing("members", changed);
  if (!sharing) return null;
  const caution =
    sharing.reach === "wifi"
      ? tr("Members must be on this Wi-Fi to answer, and Cardwright must be running.")
      : tr(
          "Members’ links stop working when Cardwright quits or this computer sleeps. Their answers are kept, but the next address is a new one: send new links to those who have not answered.",
        );
  return h(
    "section.panel.stack.reach",
    { key: "reach" },
    h("h2", {}, tr("Where are the members?")),
    sharingControl(
      "members",
      changed,
      isShared(sharing) && h("p.note", { key: "caution" }, icon("warning"), caution),
    ),
  );
}

/**
 * Asks the owner first if these members' links would open for nobody else.
 * @param {{link: string}[]} members
 */
export async function worthSending(members) {
  if (!ownerToken() || !members.some(({ link }) => opensHereOnly(link))) return true;
  const consequence = tr("Choose where the others are. Until then, links open on this computer only.");
  return confirmed(tr("Where are the members?"), consequence, tr("Download anyway"));
}
