// The Look tab: theme, colours, size, the back, and the deck's own words.

import { h, pageData } from "../dom.js";
import { confirmed } from "../feedback.js";
import { languageName, tr } from "../i18n.js";
import { select } from "../select.js";
import { suitTitle, suitWord } from "../suits.js";
import { button, entered, field, setDeck, setSize, toggle, tool, typedIn, typing } from "./controls.js";
import { storePhotos } from "./dropping.js";
import { cardFace } from "./faces.js";
import { chooseFiles } from "./files.js";
import { suitIconButton } from "./icon-buttons.js";
import { sizeOption, themeDescription, themeName } from "./look-names.js";
import { textIconsPanel } from "./text-icons.js";

/** @import {Studio} from "./studio.js" */

/** @type {Record<"themes" | "sizes" | "languages", [string, string][]>} */
const { themes, sizes, languages } = pageData();
const COLOURS = {
  [tr("Red")]: "#b3261e",
  [tr("Orange")]: "#b8500a",
  [tr("Green")]: "#1b7443",
  [tr("Teal")]: "#0f6670",
  [tr("Blue")]: "#14467a",
  [tr("Purple")]: "#6a3596",
  [tr("Pink")]: "#b81f66",
  [tr("Black")]: "#24212b",
};

let isRewording = false;

/** @type {import("./studio.js").Tab} */
export const lookTab = { id: "look", label: tr("Look"), icon: tool("drop"), draw };

/** @param {Studio} studio */
function draw(studio) {
  return h(
    "div.beside-cards.look",
    {},
    h(
      "div.stack",
      {},
      themePanel(studio),
      colourPanel(studio),
      textIconsPanel(studio),
      labelsPanel(studio),
      wordsPanel(studio),
    ),
    h(
      "div.both-sides.felt",
      {},
      cardFace(studio, studio.row, { large: true }),
      cardFace(studio, null, { large: true }),
    ),
  );
}

/** @param {Studio} studio */
function themePanel(studio) {
  const { look = {} } = studio.draft.settings;
  const tiles = themes.map(([theme, about]) => {
    const trying = setDeck({ look: { theme } });
    const props = {
      key: theme,
      title: themeDescription([theme, about]),
      "aria-pressed": String(theme === (look.theme ?? "classic")),
      onclick: () => studio.edit(trying),
    };
    return h(
      "button.tile",
      props,
      h("span", { "aria-hidden": "true" }, cardFace(studio, studio.row, { trying })),
      themeName(theme),
    );
  });
  const size = look.size ?? "";
  const named = sizes.map(sizeOption);
  const own = size && !named.some(([name]) => name === size) ? [/** @type {const} */ ([size, size])] : [];
  const choose = (/** @type {string} */ chosen) => studio.edit(setSize(chosen));
  return h(
    "section.panel.stack",
    {},
    h("h2", {}, tr("Theme")),
    h("div.themes", {}, tiles),
    field(
      "size",
      tr("Card size"),
      select({ id: "size" }, [["", tr("The usual for this game")], ...named, ...own], size, choose),
    ),
  );
}

/** @param {Studio} studio */
function colourPanel(studio) {
  const { settings, battle } = studio.draft;
  const groups = battle ? studio.draft.suits : studio.draft.sets;
  const main = settings.look?.colour ?? "";
  const paint = (/** @type {string} */ colour) => studio.edit(setDeck({ look: { colour } }));
  const swatches = Object.entries(COLOURS).map(([name, colour]) =>
    h("button.swatch", {
      "aria-label": name,
      title: name,
      "aria-pressed": String(colour === main),
      vars: { colour },
      onclick: () => paint(colour),
    }),
  );
  const own = h("input.swatch.any", {
    type: "color",
    "aria-label": tr("Another colour"),
    title: tr("Another colour"),
    value: main || "#808080",
    onchange: (/** @type {Event} */ event) => paint(typedIn(event)),
  });
  const colourEach = () => studio.edit(setDeck({ look: { set_colours: groupColours(studio) } }));
  const reset = () => studio.edit(setDeck({ look: { colour: null, set_colours: null } }));
  return h(
    "section.panel.stack",
    {},
    h(
      "div.row.apart",
      {},
      h("h2", {}, tr("Colours")),
      (main || settings.look?.set_colours) && button(tool("undo"), tr("The theme’s own"), reset),
    ),
    h("div.swatches", { role: "group", "aria-label": tr("Main colour") }, swatches, own),
    h("div.set-list", {}, (battle ? suits : sets)(studio)),
    groups.length > 0 &&
      !settings.look?.set_colours &&
      h(
        "div",
        {},
        button(
          tool("drop"),
          battle ? tr("Choose a colour for each suit") : tr("Choose a colour for each set"),
          colourEach,
        ),
      ),
  );
}

/**
 * One for each set or suit, as a colour field needs it: in six digits.
 * @param {Studio} studio
 */
function groupColours({ draft }) {
  const colours = draft.settings.look?.set_colours ?? Object.values(COLOURS);
  const suited = draft.settings.look?.set_colours ? [] : draft.group_colours;
  return (draft.battle ? draft.suits : draft.sets).map((_, at) =>
    (suited[at] || colours[at % colours.length]).replace(/^#(.)(.)(.)$/, "#$1$1$2$2$3$3"),
  );
}

/**
 * @param {Studio} studio
 * @param {number} at
 * @param {string} label
 */
function groupColour(studio, at, label) {
  if (!studio.draft.settings.look?.set_colours) return null;
  const groups = groupColours(studio);
  const onchange = (/** @type {Event} */ event) =>
    studio.edit(setDeck({ look: { set_colours: groups.with(at, typedIn(event)) } }));
  return h("input.swatch", { type: "color", "aria-label": label, value: groups[at], onchange });
}

/** @param {Studio} studio */
function sets(studio) {
  return studio.draft.sets.map(({ key, name }, at) => {
    const props = {
      id: `set-${at}`,
      "aria-label": tr("Name of set {set}", { set: key }),
      placeholder: tr("Set {set}", { set: key }),
      maxlength: 60,
    };
    const named = (/** @type {string} */ text) => setDeck({ sets: { [key]: text.trim() || null } });
    return h(
      "div.joined",
      { key },
      groupColour(studio, at, tr("Colour of set {set}", { set: key })),
      typing(studio, props, name, named),
    );
  });
}

/** @param {Studio} studio */
function suits(studio) {
  return studio.draft.suits.map(({ name }, at) => {
    const props = { "aria-label": tr("Name of the suit {suit}", { suit: suitWord(name) }), maxlength: 30 };
    const input = entered(props, suitTitle(name), (text) => renameSuit(studio, name, text));
    return h(
      "div.joined",
      { key: at },
      groupColour(studio, at, tr("Colour of {suit}", { suit: suitWord(name) })),
      suitIconButton(studio, name),
      input,
    );
  });
}

/**
 * @param {Studio} studio
 * @param {string} suit
 * @param {string} typed
 */
async function renameSuit(studio, suit, typed) {
  const word = typed.trim().replace(/\s+/g, " ").toLowerCase();
  const name = studio.draft.suits.find((each) => suitTitle(each.name).toLowerCase() === word)?.name ?? word;
  if (name !== suit && studio.draft.suits.some((each) => each.name === name)) {
    const names = { old: suitTitle(suit), other: suitTitle(name) };
    const consequence = tr(
      "There is a suit called {other} already. All the cards of {old} would join it.",
      names,
    );
    if (!(await confirmed(tr("Merge {old} into {other}?", names), consequence, tr("Merge them"))))
      return studio.redraw();
  }
  studio.edit({ type: "rename-suit", suit, name });
}

/** @param {Studio} studio */
function labelsPanel(studio) {
  const { labels, settings } = studio.draft;
  const ontoggle = (/** @type {ToggleEvent} */ event) => {
    isRewording = event.newState === "open";
    studio.redraw();
  };
  const fields = Object.entries(labels).map(([key, name]) => {
    const reworded = (/** @type {string} */ text) =>
      setDeck({ look: { labels: { [key]: text.trim() || null } } });
    const props = { id: `wording-${key}`, maxlength: 40 };
    return field(props.id, name, typing(studio, props, settings.look?.labels?.[key] ?? "", reworded));
  });
  return h(
    "section.panel.stack",
    {},
    h("h2", {}, tr("Icons and labels")),
    toggle(tr("Choose icons by name"), settings.look?.automatic_icons ?? true, (on) =>
      studio.edit(setDeck({ look: { automatic_icons: on } })),
    ),
    h(
      "details",
      { open: isRewording, ontoggle },
      h("summary", {}, tr("Reword the printed labels")),
      isRewording &&
        h(
          "div.stack.tight",
          {},
          h("p.hint", {}, tr("Leave a box empty to keep the usual words.")),
          h("div.set-list", {}, fields),
        ),
    ),
  );
}

/** @param {Studio} studio */
function wordsPanel(studio) {
  const { settings, logo } = studio.draft;
  const language = settings.language ?? "en";
  /** @type {[string, string][]} */
  const otherLanguage = languages.some(([tag]) => tag === language)
    ? []
    : [[language, languageName(language)]];
  const described = (/** @type {string} */ text) => setDeck({ description: text.trim() });
  const credited = (/** @type {string} */ text) =>
    setDeck({
      credits: text
        .split("\n")
        .map((line) => line.trim())
        .filter(Boolean),
    });
  const linked = (/** @type {string} */ text) =>
    studio.edit(setDeck({ link: text.trim().replace(/^(?![a-z]+:|$)/i, "https://") }));
  const chooseLogo = () =>
    chooseFiles({ accept: "image/*" }, async (files) => {
      const [photo] = await storePhotos(studio, files, false);
      if (photo) studio.edit({ type: "set-logo", hash: photo.hash });
    });
  return h(
    "section.panel.stack",
    {},
    h("h2", {}, tr("About the deck")),
    field(
      "deck-language",
      tr("Language of the cards"),
      select({ id: "deck-language" }, [...languages, ...otherLanguage], language, (chosen) =>
        studio.edit(setDeck({ language: chosen })),
      ),
      tr("The rules cards, the labels and the box are printed in it."),
    ),
    field("about", tr("Description"), typing(studio, { id: "about" }, settings.description ?? "", described)),
    field(
      "credits",
      tr("Credits"),
      typing(
        studio,
        { id: "credits", rows: 2 },
        settings.credits?.join("\n") ?? "",
        credited,
        "textarea.input",
      ),
      tr("Who made it, and where the pictures and figures are from. One a line."),
    ),
    field(
      "link",
      tr("Link"),
      entered({ id: "link", inputmode: "url", placeholder: "https://" }, settings.link ?? "", linked),
    ),
    h(
      "div.row",
      {},
      button(
        tool("photo"),
        logo ? tr("Change the picture on the back") : tr("Put a picture on the back"),
        chooseLogo,
      ),
      logo && button(tool("bin"), tr("Remove it"), () => studio.edit({ type: "set-logo", hash: null })),
    ),
  );
}
