// The buttons that show the icon of a card, a stat or a suit, and change it.

import { h } from "../dom.js";
import { tr } from "../i18n.js";
import { suitTitle } from "../suits.js";
import { setDeck } from "./controls.js";
import { iconPicture, pickIcon } from "./icon-picker.js";

/** @import {Studio} from "./studio.js" */

/** No icon's name has a space. */
const BY_NAME = "by name";

/** @param {Studio} studio */
export function cardIconButton(studio) {
  const { id, name } = studio.row;
  const shown = studio.draft.icons.cards[id];
  const onclick = chooser(name, shown, (icon) =>
    studio.edit({ type: "set-icon", row: id, icon: icon ?? "" }),
  );
  return h("button.button.small", { key: "icon", onclick }, sign(shown), tr("Icon"));
}

/**
 * @param {Studio} studio
 * @param {import("../schema.js").DraftColumn} column
 */
export function statIconButton(studio, { id, key, label }) {
  return roundButton(label, studio.draft.icons.stats[key], (icon) =>
    studio.edit({ type: "set-column", column: id, stat: { icon } }),
  );
}

/**
 * @param {Studio} studio
 * @param {string} suit
 */
export function suitIconButton(studio, suit) {
  const usual = ["hearts", "diamonds", "clubs", "spades"].find((name) => name === suit);
  return roundButton(suitTitle(suit), studio.draft.icons.suits[suit] || usual, (icon) =>
    studio.edit(setDeck({ look: { suit_icons: { [suit]: icon } } })),
  );
}

/**
 * @param {string} name
 * @param {string | undefined} shown
 * @param {(icon: string | null) => unknown} save
 */
function roundButton(name, shown, save) {
  const label = tr("Icon for {name}", { name });
  const props = { key: "icon", title: label, "aria-label": label, onclick: chooser(name, shown, save) };
  return h("button.button.quiet.round", props, sign(shown));
}

/**
 * @param {string} name
 * @param {string | undefined} chosen
 * @param {(icon: string | null) => unknown} save Null leaves the choice to the name.
 */
function chooser(name, chosen, save) {
  return async () => {
    const answer = await pickIcon({
      title: tr("Icon for {name}", { name }),
      search: name.slice(0, 200),
      chosen,
      others: [
        [BY_NAME, tr("Choose by name")],
        ["none", tr("No icon")],
      ],
    });
    if (answer) save(answer === BY_NAME ? null : answer);
  };
}

/** @param {string | undefined} name */
function sign(name) {
  return name ? iconPicture(name) : h("span.bundled-icon.unset");
}
