// The fields for printing and exporting. Each purpose shows only those that bear on it.

import { download } from "../api.js";
import { hasMembers } from "../community/organiser.js";
import { h, icon, pageData } from "../dom.js";
import { busy } from "../feedback.js";
import { capitalised } from "../words.js";
import { choices, takesEveryCard } from "./print-choices.js";

/**
 * @import {Studio} from "../studio/studio.js"
 * @import {Form} from "./form.js"
 */

const PURPOSES = {
  home: ["At home", "Sheets to cut out"],
  shop: ["Print shop", "CMYK, checked"],
  proof: ["Proof", "Every card, small"],
  box: ["Tuck box", "To fold and glue"],
  labels: ["Labels", "For a plain pack"],
  pictures: ["Pictures", "For other sites"],
  files: ["Deck files", "Zip or spreadsheet"],
};
const PAPERS = { a4: "A4", letter: "US Letter", a3: "A3", legal: "Legal", tabloid: "Tabloid" };
const BACKS = {
  "long-edge": "Two-sided, long edge",
  "short-edge": "Two-sided, short edge",
  fold: "One-sided, fold and glue",
  none: "No backs",
};
const SHOPS = { press: "Any print shop", drivethru: "DriveThruCards" };
const PICTURES = {
  png: "A PNG of each card",
  mpc: "MakePlayingCards",
  gamecrafter: "The Game Crafter",
  tts: "Tabletop Simulator",
  vtt: "VirtualTabletop.io",
};
/** @type {[boolean | null, string][]} */
const ALWAYS = [
  [null, "Add"],
  [false, "Leave out"],
];
const FILES = { zip: "Zip: the whole deck, with pictures", xlsx: "Excel spreadsheet", csv: "CSV table" };

/**
 * @param {Studio} studio
 * @param {Form} form
 */
export function purposeTiles({ draft }, form) {
  const offered = Object.entries(PURPOSES).filter(([purpose]) => purpose !== "labels" || draft.battle);
  const tiles = offered.map(([purpose, [title, hint]]) => {
    const radio = { type: "radio", name: "purpose", onchange: () => form.set("purpose", purpose) };
    return h(
      "label.choice",
      { key: purpose },
      h("input", { ...radio, checked: purpose === choices.purpose }),
      h("strong", {}, title),
      h("span.hint", {}, hint),
    );
  });
  return h("fieldset", {}, h("legend.unseen", {}, "What to make"), h("div.purposes", {}, tiles));
}

/**
 * @param {Studio} studio
 * @param {Form} form
 */
export function choiceFields(studio, form) {
  const { purpose } = choices;
  if (purpose === "files") return form.choice("file", "Kind of file", Object.entries(FILES));
  return [
    h("div.job-fields", {}, mainFields(form)),
    (hasMembers(studio) || choices.approved) &&
      form.toggle("approved", "Only the cards that members have approved"),
    h(
      "details",
      {},
      h("summary", {}, "More choices"),
      h(
        "div.job-fields",
        {},
        cardFields(studio, form),
        purpose !== "labels" && extraFields(studio, form),
        fit(studio, form),
      ),
    ),
  ];
}

/** @param {Form} form */
function mainFields(form) {
  const paper = form.choice("paper", "Paper", Object.entries(PAPERS));
  const thickness = { min: 0.05, max: 2, step: 0.01, placeholder: 0.32 };
  const hosting = "Where you will put the sheets, so that other players see the cards.";
  switch (choices.purpose) {
    case "home":
      return [paper, form.choice("backs", "Backs", Object.entries(BACKS))];
    case "shop":
      return [
        form.choice("shop", "Shop", Object.entries(SHOPS)),
        form.choice("shopBacks", "Backs", [
          [true, "A back with every card"],
          [false, "No backs"],
        ]),
      ];
    case "box":
      return [paper, form.number("thickness", "A card’s thickness, in mm", thickness)];
    case "pictures":
      return [
        form.choice("picturesFor", "For", Object.entries(PICTURES)),
        choices.picturesFor === "tts" &&
          form.text("hosted_at", "Web address", { type: "url", placeholder: "https://" }, hosting),
      ];
    default:
      return paper;
  }
}

/**
 * @param {Studio} studio
 * @param {Form} form
 */
function cardFields({ draft }, form) {
  /** @type {{themes: [string, string][], sizes: [string, string][]}} */
  const { themes, sizes } = pageData();
  /** @type {[string, string][]} */
  const parts = draft.sets.map(({ key, name }) => [key, `Set ${name || key}`]);
  for (const { card, name } of draft.rows) if (card) parts.push([card, name]);
  return [
    form.choice("size", "Card size", [
      ["", "The deck’s own"],
      ...sizes.map(([key, size]) => /** @type {const} */ ([key, `${capitalised(key)}, ${size}`])),
    ]),
    form.choice("theme", "Theme", [
      ["", "The deck’s own"],
      ...themes.map(([key]) => /** @type {const} */ ([key, capitalised(key)])),
    ]),
    form.several("only", "Only these cards", choices.only.length > 0 ? "Add another…" : "All of them", parts),
  ];
}

/**
 * @param {Studio} studio
 * @param {Form} form
 */
function extraFields({ draft }, form) {
  const spare = takesEveryCard() && ["home", "box"].includes(choices.purpose);
  /** @type {[boolean | null, string][]} */
  const whether = [
    [null, spare ? "If there is room" : "Leave out"],
    [true, "Add"],
  ];
  if (spare) whether.push([false, "Leave out"]);
  return [
    form.choice("rules", "Rules cards", spare && draft.battle ? ALWAYS : whether),
    form.choice("credits", "Credits card", whether),
    form.number("blanks", "Blank cards", {
      min: 0,
      max: 200,
      placeholder: spare ? "To fill a sheet" : 0,
    }),
  ];
}

/**
 * @param {Studio} studio
 * @param {Form} form
 */
function fit({ id, token }, form) {
  const { purpose, paper, backs, size, bleed } = choices;
  const limits = { min: 0, max: 6, step: "any", placeholder: purpose === "shop" ? "The shop’s own" : 0 };
  const shift = { min: -10, max: 10, step: "any", placeholder: 0 };
  const sheet = `/api/decks/${id}/calibration?${new URLSearchParams({ paper, backs, size, bleed: bleed ?? 0 })}`;
  const fetchSheet = { type: "button", onclick: busy(() => download(sheet, "Test sheet.pdf", { token })) };
  return [
    ["home", "shop"].includes(purpose) && form.number("bleed", "Bleed, in mm", limits),
    purpose === "home" &&
      backs.endsWith("-edge") && [
        form.number("right", "Backs right, in mm", shift),
        form.number("down", "Backs down, in mm", shift),
        h(
          "div.row.calibration",
          {},
          h("p.hint", {}, "Do the backs miss the fronts? The test sheet gives you these two numbers."),
          h("button.button.small", fetchSheet, icon("download"), "Test sheet"),
        ),
      ],
  ];
}
