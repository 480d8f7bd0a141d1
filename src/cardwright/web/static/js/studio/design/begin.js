// The ways to begin a layout: from a frame, from a starter, or from nothing.

import { h, icon } from "../../dom.js";
import { confirmed } from "../../feedback.js";
import { tr } from "../../i18n.js";
import { button, setDeck, tool } from "../controls.js";
import { cardFace } from "../faces.js";
import { chooseFrame, fileStem } from "./uploads.js";

/** @import {Designer} from "./designer.js" */

/** @param {Designer} designer */
export function beginning(designer) {
  const blank = () =>
    designer.addLayout({
      name: tr("My layout"),
      front: [{ kind: "shape", box: "bleed", fill: "white", locked: true }],
    });
  return h(
    "div.design-begin.stack",
    {},
    designer.layout &&
      h(
        "div",
        {},
        button(tool("earlier"), tr("Back to the editor"), () => designer.show({ beginning: false })),
      ),
    h(
      "section.frame-drop",
      {},
      tool("layout"),
      h("h2", {}, tr("Drop your own frame here")),
      h(
        "p",
        {},
        tr(
          "A PNG, JPEG or SVG of an empty card. Your pictures, names, text and stats go into its window and panels.",
        ),
      ),
      h(
        "div.row.centred",
        {},
        h(
          "button.button.primary",
          { onclick: () => chooseFrame(designer) },
          icon("upload"),
          tr("Choose a frame"),
        ),
        h("button.button", { onclick: blank }, tr("Begin with a blank card")),
      ),
    ),
    h("h2", {}, tr("Or begin from a starter")),
    h(
      "div.starter-tiles",
      {},
      designer.view.starters.map((starter) => starterTile(designer, starter)),
    ),
  );
}

/**
 * @param {Designer} designer
 * @param {import("../../schema.js").Starter} starter
 */
function starterTile(designer, { label, layout, size, card: { width, height } }) {
  const { studio, view } = designer;
  const resize = setDeck({ look: { size } });
  const onclick = async () => {
    const consequence = tr(
      "Every card will be {width} x {height} mm, and your other layouts will need adjusting.",
      { width, height },
    );
    const harmless = !designer.layout || (width === view.card.width && height === view.card.height);
    if (harmless || (await confirmed(tr("Change the size of the cards?"), consequence, tr("Change it"))))
      designer.addLayout({ ...layout, name: fileStem(label) }, {}, resize);
  };
  const face = cardFace(studio, studio.row, { trying: [resize, { type: "set-layouts", layouts: [layout] }] });
  return h(
    "button.tile",
    { key: label, vars: { aspect: width / height }, onclick },
    h("span", { "aria-hidden": "true" }, face),
    label,
  );
}
