// What each name such as :coin: shows in the cards' text: a picture of one's own, or a bundled icon.

import { h, icon } from "../dom.js";
import { attempt } from "../feedback.js";
import { tr } from "../i18n.js";
import { button, iconButton, tool } from "./controls.js";
import { storePhotos } from "./dropping.js";
import { chooseFiles } from "./files.js";
import { iconPicture, pickIcon } from "./icon-picker.js";
import { isField } from "./stats/choices.js";

/** @import {Studio} from "./studio.js" */

/** @type {Map<string, string>} By hash: an address for the picture, or nothing while it is on its way. */
const addresses = new Map();

/**
 * @param {Studio} studio
 * @param {string} name
 * @returns {[label: string, action: () => unknown][]}
 */
export function iconOffers(studio, name) {
  const pick = async () => {
    const title = tr("Icon for {name}", { name: `:${name}:` });
    const bundled = await pickIcon({ title, search: name.replaceAll("-", " ") });
    if (bundled) studio.edit({ type: "set-text-icon", name, bundled });
  };
  return [
    [tr("Choose an icon"), pick],
    [tr("Use my own picture"), () => chooseFiles({ accept: "image/*" }, (files) => add(studio, files, name))],
  ];
}

/** @param {Studio} studio */
export function textIconsPanel(studio) {
  const { icons, columns, layouts } = studio.draft;
  if (icons.text.length + layouts.length === 0 && !columns.some(isField)) return null;
  const choose = () => chooseFiles({ accept: "image/*", multiple: true }, (files) => add(studio, files));
  const rows = icons.text.map(({ name, hash, bundled, chosen }) =>
    h(
      "li.row",
      { key: name },
      hash ? ownPicture(studio, hash) : bundled ? iconPicture(bundled) : h("span.bundled-icon.unset"),
      h("strong", {}, `:${name}:`),
      chosen &&
        iconButton(tool("bin"), tr("Remove {name}", { name }), () =>
          studio.edit({ type: "set-text-icon", name }),
        ),
      h(
        "div.row",
        { role: "group", "aria-label": name },
        iconOffers(studio, name).map(([label, onclick]) => h("button.button.small", { onclick }, label)),
      ),
    ),
  );
  return h(
    "section.panel.stack.tight",
    { key: "icons" },
    h("h2", {}, tr("Icons in the text")),
    h("p.soft", {}, tr("Add a picture called coin.png, and type :coin: in a card’s text to show it.")),
    rows.length > 0 && h("ul.text-icons.stack.tight", {}, rows),
    h("div", { key: "add" }, button(icon("upload"), tr("Add your own icons"), choose)),
  );
}

/**
 * @param {Studio} studio
 * @param {File[]} files
 * @param {string} [name] By default each is called as its file is.
 */
function add(studio, files, name) {
  return attempt(async () => {
    const stored = await storePhotos(studio, files, false);
    // An edit each, so that a refused name costs only its own picture. All wait in the outbox at once,
    // where a reload does not lose them.
    for (const [at, photo] of stored.entries()) {
      const stem = files[at].name.replace(/\.\w+$/, "");
      if (photo) studio.edit({ type: "set-text-icon", name: name ?? stem, hash: photo.hash });
    }
  });
}

/**
 * @param {Studio} studio
 * @param {string} hash
 */
function ownPicture(studio, hash) {
  if (!addresses.has(hash)) {
    addresses.set(hash, "");
    const load = async () => {
      const answer = await studio.request("GET", `/draft/pictures/${hash}`);
      addresses.set(hash, URL.createObjectURL(await answer.blob()));
      studio.redraw();
    };
    attempt(load, () => addresses.delete(hash));
  }
  const src = addresses.get(hash);
  return src ? h("img", { src, alt: "" }) : h("span.bundled-icon.unset");
}
