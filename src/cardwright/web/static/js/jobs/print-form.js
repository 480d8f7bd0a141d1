// The fields for printing and exporting. Each purpose shows only those that apply to it.

import { download } from "../api.js";
import { hasMembers } from "../community/organiser.js";
import { h, icon, pageData } from "../dom.js";
import { busy } from "../feedback.js";
import { tr, trc } from "../i18n.js";
import { sizeOption, themeName } from "../studio/look-names.js";
import { moreChoices } from "./form.js";
import { choices, form, printOrder, takesEveryCard, USUAL_THICKNESS } from "./print-choices.js";

/** @import {Studio} from "../studio/studio.js" */

const PURPOSES = {
  home: [tr("At home"), tr("Sheets to cut out")],
  shop: [tr("Print shop"), tr("CMYK, checked")],
  proof: [trc("a test print", "Proof"), tr("Every card, small")],
  box: [tr("Tuck box"), tr("To fold and glue")],
  labels: [trc("stickers", "Labels"), tr("For a plain pack")],
  pictures: [tr("Pictures"), tr("For other sites")],
  files: [tr("Deck files"), tr("Zip or spreadsheet")],
};
const PAPERS = {
  a4: "A4",
  letter: trc("a paper size", "US Letter"),
  a3: "A3",
  legal: trc("a paper size", "Legal"),
  tabloid: trc("a paper size", "Tabloid"),
};
const BACKS = {
  "long-edge": tr("Two-sided, long edge"),
  "short-edge": tr("Two-sided, short edge"),
  fold: tr("One-sided, fold and glue"),
  none: tr("No backs"),
};
const SHOPS = { press: tr("Any print shop"), drivethru: "DriveThruCards" };
const PICTURES = {
  png: tr("A PNG of each card"),
  mpc: "MakePlayingCards",
  gamecrafter: "The Game Crafter",
  tts: "Tabletop Simulator",
  vtt: "VirtualTabletop.io",
};
const FILES = {
  zip: tr("Zip: the whole deck, with pictures"),
  xlsx: tr("Excel spreadsheet"),
  csv: tr("CSV table"),
};

/** @param {Studio} studio */
export function purposeTiles({ draft }) {
  const legend = tr("What to make");
  const offered = Object.entries(PURPOSES).filter(
    ([purpose]) => purpose !== "labels" || draft.battle || purpose === choices.purpose,
  );
  const tiles = offered.map(([purpose, [title, hint]]) => {
    const checked = purpose === choices.purpose;
    const radio = { type: "radio", name: "purpose", onchange: () => form.set("purpose", purpose) };
    return h(
      "label.choice",
      { key: purpose },
      h("input", { ...radio, checked, id: checked && form.idFor("purpose", legend) }),
      h("strong", {}, title),
      h("span.hint", {}, hint),
    );
  });
  return h("fieldset", {}, h("legend.unseen", {}, legend), h("div.purposes", {}, tiles));
}

/** @param {Studio} studio */
export function choiceFields(studio) {
  const { purpose } = choices;
  if (purpose === "files")
    return [
      form.choice("file", tr("Kind of file"), Object.entries(FILES)),
      choices.file === "zip" &&
        form.toggle("private", tr("Include unused columns and left-out cards"), "checkbox"),
    ];
  const { size, theme, only = [], rules, credits, blanks, bleed, offset = [] } = printOrder();
  const inUse = [
    size,
    theme,
    only.length,
    rules != null,
    credits != null,
    blanks != null,
    bleed != null,
    ...offset,
  ];
  return [
    h("div.job-fields", {}, mainFields()),
    (hasMembers(studio) || choices.approved) &&
      form.toggle("approved", tr("Only the cards that members have approved"), "switch"),
    moreChoices(
      tr("More choices"),
      inUse.filter(Boolean).length,
      cardFields(studio),
      purpose !== "labels" && extraCardFields(studio),
      alignmentFields(studio),
    ),
  ];
}

function mainFields() {
  const paper = () => form.choice("paper", tr("Paper"), Object.entries(PAPERS));
  const thickness = { min: 0.05, max: 2, step: "any", placeholder: USUAL_THICKNESS };
  const hosting = tr("Where you will put the sheets, so that other players see the cards.");
  switch (choices.purpose) {
    case "home":
      return [paper(), form.choice("backs", tr("Backs"), Object.entries(BACKS))];
    case "shop":
      return [
        form.choice("shop", tr("Shop"), Object.entries(SHOPS)),
        form.choice("shopBacks", tr("Backs"), [
          [true, tr("A back with every card")],
          [false, tr("No backs")],
        ]),
      ];
    case "box":
      return [paper(), form.number("thickness", tr("A card’s thickness, in mm"), thickness)];
    case "pictures":
      return [
        form.choice("picturesFor", trc("what pictures are exported for", "For"), Object.entries(PICTURES)),
        choices.picturesFor === "tts" &&
          form.text("hosted_at", tr("Web address"), { type: "url", placeholder: "https://" }, hosting),
      ];
    default:
      return paper();
  }
}

/** @param {Studio} studio */
function cardFields({ draft }) {
  /** @type {{themes: [string, string][], sizes: [string, string][]}} */
  const { themes, sizes } = pageData();
  /** @type {[string, string][]} */
  const parts = draft.sets.map(({ key, name }) => [key, tr("Set {name}", { name: name || key })]);
  for (const { card, name } of draft.rows) if (card) parts.push([card, name]);
  const prompt = choices.only.length > 0 ? tr("Add another…") : tr("All of them");
  return [
    form.choice("size", tr("Card size"), [["", tr("The deck’s own")], ...sizes.map(sizeOption)]),
    form.choice("theme", tr("Theme"), [
      ["", tr("The deck’s own")],
      ...themes.map(([key]) => /** @type {const} */ ([key, themeName(key)])),
    ]),
    form.several("only", tr("Only these cards"), prompt, parts),
  ];
}

/** @param {Studio} studio */
function extraCardFields({ draft }) {
  const fillsSheets = takesEveryCard() && ["home", "box"].includes(choices.purpose);
  /**
   * @param {"rules" | "credits"} key
   * @param {string} label
   * @param {boolean | null} usual What null comes to: added, left out, or added if there is room.
   */
  const whether = (key, label, usual) => {
    const standingFor = (/** @type {boolean} */ added) =>
      usual === added && choices[key] !== added ? null : added;
    return form.choice(key, label, [
      ...(usual === null ? [/** @type {const} */ ([null, tr("If there is room")])] : []),
      [standingFor(true), tr("Add")],
      [standingFor(false), trc("do not print this part", "Leave out")],
    ]);
  };
  const blanks = { min: 0, max: 200, placeholder: fillsSheets ? tr("To fill a sheet") : 0 };
  return [
    whether("rules", tr("Rules cards"), fillsSheets && (draft.battle || null)),
    whether("credits", tr("Credits card"), fillsSheets && null),
    form.number("blanks", tr("Blank cards"), blanks),
  ];
}

/** @param {Studio} studio */
function alignmentFields({ id, token }) {
  const { purpose, paper, backs, size, bleed } = choices;
  const limits = { min: 0, max: 6, step: "any", placeholder: purpose === "shop" ? tr("The shop’s own") : 0 };
  const shift = { min: -10, max: 10, step: "any", placeholder: 0 };
  const extras = { token, query: { paper, backs, size, bleed } };
  const onclick = busy(() => download(`/api/decks/${id}/calibration`, `${tr("Test sheet")}.pdf`, extras));
  return [
    ["home", "shop"].includes(purpose) && form.number("bleed", tr("Bleed, in mm"), limits),
    purpose === "home" &&
      backs.endsWith("-edge") && [
        form.number("right", tr("Backs right, in mm"), shift),
        form.number("down", tr("Backs down, in mm"), shift),
        h(
          "div.row.calibration",
          {},
          h("p.hint", {}, tr("Do the backs miss the fronts? The test sheet gives you these two numbers.")),
          h("button.button.small", { type: "button", onclick }, icon("download"), tr("Test sheet")),
        ),
      ],
  ];
}
