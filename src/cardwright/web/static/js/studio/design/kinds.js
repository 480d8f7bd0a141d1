// The fields that each kind of element has of its own.

import { h, icon } from "../../dom.js";
import { tr, trc } from "../../i18n.js";
import { select } from "../../select.js";
import { button, entered, field } from "../controls.js";
import { chooseFiles } from "../files.js";
import { pickIcon } from "../icon-picker.js";
import { gradientFields } from "./colours.js";
import { columnChoices } from "./names.js";
import { addCellPictures, addPicture } from "./uploads.js";

/**
 * @import {Content} from "../../dom.js"
 * @import {Designer, LayoutElement} from "./designer.js"
 * @import {Inputs} from "./inputs.js"
 * @typedef {[string, string][]} Options
 */

const HALF = { half: true };
const OPTIONAL = { optional: true };
/** @type {Options} */
const ALIGNMENTS = [
  ["start", tr("Start of line")],
  ["centre", tr("Centre")],
  ["end", tr("End of line")],
  ["left", tr("Left")],
  ["right", tr("Right")],
  ["justify", tr("Justified")],
];

/** @type {Record<LayoutElement["kind"], (inputs: Inputs, designer: Designer) => Content>} */
export const FIELDS = { text, picture, stats, icons, shape, qr };

/**
 * @param {Inputs} inputs
 * @param {Designer} designer
 */
function text(inputs, designer) {
  const weights = /** @type {const} */ ([
    [300, trc("a font's weight", "Light")],
    [400, tr("Regular")],
    [600, tr("Semibold")],
    [700, tr("Bold")],
    [900, tr("Heavy")],
  ]);
  /** @type {Options} */
  const heights = [
    ["top", tr("Top")],
    ["middle", tr("Middle")],
    ["bottom", tr("Bottom")],
  ];
  return [
    inputs.template("text", tr("Text")),
    inputs.choice("font", tr("Font"), fonts(designer), HALF),
    inputs.choice("weight", tr("Font weight"), [...weights], HALF),
    inputs.number("size", tr("Size (pt)"), 0.5),
    inputs.number("least_size", tr("Shrinks to (pt)"), 0.5),
    inputs.choice("align", tr("Alignment"), ALIGNMENTS, HALF),
    inputs.choice("valign", tr("Vertical position"), heights, HALF),
    inputs.colour("colour", tr("Colour")),
    inputs.colour("outline", tr("Outline"), OPTIONAL),
    designer.value("outline") && inputs.number("outline_width", tr("Outline width (mm)"), 0.05),
    inputs.toggle("italic", tr("Italic")),
    inputs.toggle("capitals", tr("Capital letters")),
    inputs.number("line_spacing", tr("Line spacing"), 0.05),
    inputs.number("letter_spacing", tr("Letter spacing"), 0.01),
  ];
}

/**
 * @param {Inputs} inputs
 * @param {Designer} designer
 */
function picture(inputs, designer) {
  const [column, file] = [designer.value("column"), designer.value("file")];
  /** @type {Options} */
  const sources = [["", tr("The card’s own picture")]];
  for (const { id, name, label, stat } of designer.view.columns)
    if (id && !stat) sources.push([name, tr("The file named in {column}", { column: label })]);
  if (file) sources.unshift([file, file.split("/").at(-1)]);
  const choose = (/** @type {string} */ name) => designer.change({ column: name, file: "" });
  const upload = () =>
    chooseFiles({ accept: "image/*", multiple: Boolean(column) }, (files) =>
      column ? addCellPictures(designer, files) : addPicture(designer, files[0], designer.selected),
    );
  return [
    field("source", tr("It shows"), select({ id: "source" }, sources, file || column, choose)),
    h("div.wide", {}, button(icon("upload"), column ? tr("Add those files") : tr("Choose a file"), upload)),
    inputs.choice(
      "fit",
      trc("how a picture fills its window", "Fit"),
      [
        ["auto", tr("Automatic")],
        ["crop", tr("Crop to fill")],
        ["whole", tr("Show it all")],
        ["stretch", tr("Stretch")],
      ],
      HALF,
    ),
    inputs.number("radius", tr("Corners (mm)"), 0.5),
    inputs.toggle("round", trc("a shape", "Round")),
  ];
}

/**
 * @param {Inputs} inputs
 * @param {Designer} designer
 */
function stats(inputs, designer) {
  const all = designer.view.columns.filter(({ stat }) => stat);
  /** @type {string[]} */
  const named = designer.value("stats");
  const listed = named.length > 0 ? named : all.flatMap(({ name, shown }) => (shown ? name : []));
  const chips = all.map(({ name, label }) => {
    const on = listed.includes(name);
    const onclick = () =>
      designer.change({ stats: on ? listed.filter((each) => each !== name) : [...listed, name] });
    return h(
      "button.design-chip",
      { key: name, "aria-pressed": String(on), onclick },
      h("span", { dir: "auto" }, label),
    );
  });
  const chosen = designer.value("icons");
  const own = chosen === true ? {} : chosen;
  const setIcon = (/** @type {string} */ name, /** @type {string} */ chosenIcon) => {
    const entries = Object.entries({ ...own, [name]: chosenIcon }).filter(([, each]) => each);
    designer.change({ icons: entries.length === 0 || Object.fromEntries(entries) });
  };
  const iconFields = all.map(
    ({ name, label }) =>
      listed.includes(name) &&
      iconField(tr("Icon of {stat}", { stat: label }), own[name] ?? "", (each) => setIcon(name, each)),
  );
  return [
    h("div.design-chips.wide", { role: "group", "aria-label": tr("Stats in the table") }, chips),
    inputs.choice(
      "style",
      tr("Style"),
      [
        ["lines", tr("Lines")],
        ["stripes", tr("Stripes")],
        ["plain", tr("Plain")],
        ["tiles", tr("Tiles")],
      ],
      HALF,
    ),
    inputs.number("columns", tr("Side by side"), 1),
    inputs.choice("font", tr("Font"), fonts(designer), HALF),
    inputs.number("size", tr("Size (pt)"), 0.5),
    inputs.colour("colour", tr("Colour")),
    inputs.colour("accent", tr("Accent")),
    inputs.colour("fill", tr("Fill"), OPTIONAL),
    inputs.toggle("bars", tr("Bars")),
    inputs.toggle("icons", tr("Icons")),
    chosen && iconFields,
  ];
}

/**
 * @param {Inputs} inputs
 * @param {Designer} designer
 */
function icons(inputs, designer) {
  const name = designer.value("icon");
  const label = name ? tr("Repeat it by the number in") : tr("Show the icons named in");
  return [
    iconField(tr("Icon"), name, (chosen) => designer.change({ icon: chosen })),
    inputs.choice("column", label, [["", tr("No column")], ...columnChoices(designer)]),
    inputs.colour("colour", tr("Colour")),
    inputs.choice("align", tr("Alignment"), ALIGNMENTS, HALF),
    inputs.number("gap", tr("Gap (mm)"), 0.1),
  ];
}

/**
 * @param {Inputs} inputs
 * @param {Designer} designer
 */
function shape(inputs, designer) {
  const graded = designer.value("gradient").length > 0;
  return [
    inputs.choice(
      "shape",
      tr("Shape"),
      [
        ["rectangle", tr("Rectangle")],
        ["ellipse", tr("Ellipse")],
        ["diamond", tr("Diamond")],
        ["hexagon", tr("Hexagon")],
        ["shield", tr("Shield")],
        ["banner", tr("Banner")],
      ],
      HALF,
    ),
    inputs.number("radius", tr("Corners (mm)"), 0.5),
    !graded && inputs.colour("fill", tr("Fill"), OPTIONAL),
    gradientFields(designer),
    graded && inputs.number("angle", tr("Direction (°)"), 1),
    inputs.colour("line", tr("Border"), OPTIONAL),
    designer.value("line") && inputs.number("line_width", tr("Border width (mm)"), 0.1),
  ];
}

/** @param {Inputs} inputs */
function qr(inputs) {
  return [
    inputs.template("address", tr("Address")),
    inputs.colour("colour", tr("Colour")),
    inputs.colour("fill", tr("Fill"), OPTIONAL),
  ];
}

/**
 * @param {Designer} designer
 * @returns {Options}
 */
function fonts({ view }) {
  const families = [...new Set([...Object.values(view.own_fonts), ...view.fonts])];
  return [
    ["", tr("Text font")],
    ["title", tr("Title font")],
    ...families.map((each) => /** @type {[string, string]} */ ([each, each])),
  ];
}

/**
 * @param {string} label
 * @param {string} name
 * @param {(name: string) => void} change
 */
function iconField(label, name, change) {
  const pick = async () => {
    const chosen = await pickIcon({ search: name.replaceAll("-", " "), chosen: name });
    if (chosen) change(chosen);
  };
  const typed = entered({ "aria-label": label, maxlength: 200 }, name, (text) => change(text.trim()));
  const search = h(
    "button.button.small",
    { "aria-label": tr("Search: {label}", { label }), onclick: pick },
    tr("Search"),
  );
  return h(
    "div.field",
    { key: label },
    h("label", { "aria-hidden": "true" }, label),
    h("div.field-row", {}, typed, search),
  );
}
