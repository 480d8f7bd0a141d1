// The names of the bundled themes and card sizes, in the page's language.

import { tr, trc } from "../i18n.js";

/** @type {Record<string, string>} */
const THEMES = {
  classic: trc("a theme", "Classic"),
  heritage: trc("a theme", "Heritage"),
  kids: trc("a theme", "Kids"),
  "low-ink": trc("a theme", "Low ink"),
  modern: trc("a theme", "Modern"),
  pixel: trc("a theme", "Pixel"),
};
/** @type {Record<string, string>} */
const ABOUT = {
  classic: tr("The toy-shop quartet: a bold frame in the set's colour, one big picture and a striped table."),
  heritage: tr("A collector's plate: cream paper, an arched window, serif type and engraved rosettes."),
  kids: tr(
    "A sticker book: spots, thick outlines, a wonky name tag, and a monster for each card without a picture.",
  ),
  "low-ink": tr(
    "An index card: white, with fine lines, a small picture and large figures. Good in black and white.",
  ),
  modern: tr(
    "A magazine page: the picture runs off the edges, over big figures with a bar for how each ranks.",
  ),
  pixel: tr(
    "A 16-bit status screen: stepped windows on midnight blue, power bars, and a sprite for each card.",
  ),
};
/** @type {Record<string, string>} */
const SIZES = {
  trump: trc("a card size", "Trump"),
  poker: trc("a card size", "Poker"),
  euro: trc("a card size", "Euro"),
  bridge: trc("a card size", "Bridge"),
  tarot: trc("a card size", "Tarot"),
  mini: trc("a card size", "Mini"),
};

/** @param {string} theme */
export function themeName(theme) {
  return THEMES[theme] ?? theme;
}

/** @param {[string, string]} theme Its key, and the comment with which its file opens. */
export function themeDescription([key, comment]) {
  return ABOUT[key] ?? comment;
}

/**
 * @param {[string, string]} size Its key and its measures.
 * @returns {[string, string]} Its key and its label.
 */
export function sizeOption([key, measures]) {
  const upright = key.replace(/-landscape$/, "");
  const names = { size: SIZES[upright] ?? upright, measures };
  return [
    key,
    upright === key ? tr("{size}, {measures}", names) : tr("{size}, landscape, {measures}", names),
  ];
}
