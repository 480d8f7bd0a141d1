// The form for the open layout, and for what all of a deck's layouts share.

import { h, icon } from "../../dom.js";
import { tr, trn } from "../../i18n.js";
import { button, entered, field, iconButton, segments, setSize, tool } from "../controls.js";
import { chooseFiles } from "../files.js";
import { colourField } from "./colours.js";
import { conditionFields } from "./condition.js";
import { addFonts, fileStem } from "./uploads.js";

/** @import {Designer} from "./designer.js" */

/** @param {Designer} designer */
export function layoutSettings(designer) {
  const { layout, layouts, layoutIndex, studio, users, view } = designer;
  const save = (/** @type {Partial<typeof layout>} */ changes) =>
    studio.edit(designer.withLayout({ ...layout, ...changes }));
  const shift = (/** @type {number} */ by) => {
    const to = layoutIndex + by;
    const move = () => {
      studio.edit({ type: "set-layouts", layouts: layouts.with(layoutIndex, layouts[to]).with(to, layout) });
      designer.open(to);
    };
    return to in layouts && move;
  };
  const rename = (/** @type {string} */ name) => save({ name: fileStem(name) || layout.name });
  const { width, height } = view.card;
  const turn = (/** @type {boolean} */ wide) =>
    wide !== width > height && studio.edit(setSize(`${height}x${width}`));
  return h(
    "section.panel.stack.tight.pane-settings",
    { key: "layout", "aria-label": tr("Settings") },
    h("h2", {}, tr("This layout")),
    h(
      "div.design-form",
      {},
      field(
        "layout-name",
        tr("Layout name"),
        entered({ id: "layout-name", maxlength: 50 }, layout.name, rename),
      ),
      conditionFields(designer, tr("Use it for"), layout.when, (when) => save({ when })),
      colourField(
        designer,
        { id: "layout-colour", label: tr("Main colour"), main: true },
        layout.colour ?? "set",
        (colour) => save({ colour }),
      ),
    ),
    designer.elements.length > 0 &&
      h(
        "p.hint",
        {},
        trn("{count} card takes this side from it.", "{count} cards take this side from it.", users.length),
      ),
    layouts.length > 1 &&
      h(
        "div.pane-head",
        { key: "order" },
        h(
          "p.hint",
          {},
          tr("A card takes the first layout that suits it. This is number {number}.", {
            number: layoutIndex + 1,
          }),
        ),
        iconButton(icon("up"), tr("Move the layout earlier"), shift(-1)),
        iconButton(icon("down"), tr("Move the layout later"), shift(1)),
      ),
    h("h3", { key: "size" }, tr("Every card is {width} x {height} mm", { width, height })),
    segments(
      tr("Orientation"),
      [
        [false, tr("Upright")],
        [true, tr("Landscape")],
      ],
      width > height,
      turn,
    ),
    h("h3", { key: "fonts" }, tr("Your own fonts")),
    fonts(designer),
    h(
      "div.row.pane-foot",
      {},
      button(tool("copy"), tr("Duplicate the layout"), () => designer.addLayout(layout)),
      button(tool("bin"), tr("Delete the layout"), () => studio.edit(designer.withLayout(null))),
    ),
  );
}

/** @param {Designer} designer */
function fonts(designer) {
  const own = Object.entries(designer.view.own_fonts).map(([path, family]) => {
    const name = path.split("/").at(-1) ?? path;
    const remove = () => designer.studio.edit({ type: "set-layouts", files: { [path]: null } });
    return h(
      "div.pane-head",
      { key: path },
      h("p", { title: name }, family),
      iconButton(icon("close"), tr("Remove {name}", { name }), remove),
    );
  });
  const choose = () =>
    chooseFiles({ accept: ".ttf,.otf,.ttc", multiple: true }, (files) => addFonts(designer, files));
  return [own, h("div", { key: "add font" }, button(icon("upload"), tr("Add a font"), choose))];
}
