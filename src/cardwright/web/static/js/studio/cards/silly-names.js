// Names for those who cannot think of one.

import { tr } from "../../i18n.js";

// Translators: these five are lists of words for funny names. Write your own, separated by commas.
const TITLES = tr(
  "Captain, Professor, Princess, Sir, Granny, Baron, Doctor, Auntie, Lord, Queen, Wizard, Baby",
);
const FRONTS = tr(
  "Wobble, Pickle, Snot, Fluffy, Thunder, Custard, Grumble, Noodle, Soggy, Turbo, Giggle, Sprout",
);
const ENDS = tr("pants, bottom, socks, chops, toes, whiskers, face, boots, belly, nose, fangs, knees");
const SORTS = tr(
  "Mega, Sneaky, Stinky, Flying, Exploding, Slimy, Giant, Ticklish, Frozen, Invisible, Bouncy, Royal",
);
const THINGS = tr(
  "Burp, Banana, Sneeze, Pillow, Pancake, Slipper, Cabbage, Hiccup, Sausage, Cuddle, Jelly, Teapot",
);

/** @param {string} list */
function any(list) {
  const words = list.split(",");
  return words[Math.floor(Math.random() * words.length)].trim();
}

/** @param {string} kind A character is somebody, and any other card is something. */
export function sillyName(kind) {
  return kind === "character"
    ? tr("{title} {front}{end}", { title: any(TITLES), front: any(FRONTS), end: any(ENDS) })
    : tr("{sort} {thing}", { sort: any(SORTS), thing: any(THINGS) });
}
