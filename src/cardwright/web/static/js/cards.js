// A deck as the pages draw and speak it. A card is the printer's picture over the same words as text.

import { api } from "./api.js";
import { h } from "./dom.js";
import { openDialog } from "./feedback.js";
import { COLON, tr } from "./i18n.js";
import { suitWord } from "./suits.js";

/**
 * @import {Content, Props} from "./dom.js"
 * @import {FaceBox, FaceCard, DeckFaces, FaceStat} from "./schema.js"
 * @typedef {DeckFaces & {card: Record<string, FaceCard>, stat: Record<string, FaceStat>}} Deck
 */

const PRELOAD_LANES = 3;
/** A bigger deck would cost a phone more data than a game of it shows. */
const MOST_PRELOADED = 200;

/**
 * @param {string} id
 * @param {string} [version]
 * @returns {Promise<Deck>}
 */
export async function loadDeck(id, version) {
  const faces = await api("GET", `/api/decks/${id}/faces`, { query: { version: version || null } });
  document.documentElement.style.setProperty("--aspect", String(faces.aspect));
  return {
    ...faces,
    card: Object.fromEntries(faces.cards.map((card) => [card.id, card])),
    stat: Object.fromEntries(faces.stats.map((stat) => [stat.key, stat])),
  };
}

/**
 * Fetches the pictures in the deck's own order, so that no card turns over blank.
 * @param {Deck} deck
 */
export function preload(deck) {
  const waiting = [deck.back, ...deck.cards.slice(0, MOST_PRELOADED).map((card) => card.image)];
  const next = () => {
    const src = waiting.shift();
    if (src) Object.assign(new Image(), { onload: next, onerror: next, fetchPriority: "low", src });
  };
  for (let lane = 0; lane < PRELOAD_LANES; lane++) next();
}

/**
 * A card's face, with its name and particulars as text under the picture.
 * @param {FaceCard} card
 * @param {Props} props
 * @param {...Content} over What lies on top of it.
 */
export function face(card, props = {}, ...over) {
  const { loading, ...rest } = props;
  const loaded = (/** @type {Event} */ { target }) =>
    /** @type {Element} */ (target).toggleAttribute("data-loaded", true);
  return h(
    "div.card",
    { key: card.id, "data-card": card.id, ...rest },
    h("span.card-words", {}, h("span.card-name", { dir: "auto" }, card.name), " ", particulars(card)),
    h("img", { loading, src: card.image, alt: "", draggable: "false", onload: loaded }),
    over,
  );
}

/**
 * @param {Deck} deck
 * @param {Props} props
 */
export function back(deck, props = {}) {
  return h("div.card.back", props, h("img", { src: deck.back, alt: "", draggable: "false" }));
}

/**
 * The stat rows of a face, as text, or as buttons where `action` gives one something to do.
 * @param {Deck} deck
 * @param {FaceCard} card
 * @param {{action?: (stat: FaceStat) => Props | undefined, marked?: string | null}} how
 */
export function statRows(deck, card, { action, marked } = {}) {
  const stats = deck.stats.filter((stat) => card.rows[stat.key]);
  const rows = stats.map((stat) => {
    const props = action?.(stat);
    const words = [
      h(
        "span.stat-label",
        {},
        stat.label,
        stat.wins === "low" && h("span.stat-low", {}, " ", tr("(lowest wins)")),
      ),
      " ",
      h("strong", {}, card.figures[stat.key]),
    ];
    const row = props ? h("button.stat", props, words) : h("span.stat", {}, words);
    const { drawn, ...box } = /** @type {FaceBox} */ (card.rows[stat.key]);
    return h("li", { key: stat.key, vars: box, is: { marked: stat.key === marked, undrawn: !drawn } }, row);
  });
  return h("ul.stats", { "aria-label": card.name }, rows);
}

/**
 * What a face shows besides its name and stats.
 * @param {FaceCard} card
 */
export function particulars(card) {
  const role = card.battle;
  const suit = suitWord(role?.suit ?? "");
  const marks = [
    card.code,
    card.top && tr("top card"),
    card.admin && tr("admin"),
    role?.kind === "character" && tr("{suit} character", { suit }),
    // Translators: a number card, as "hearts 7".
    role?.kind === "number" && tr("{suit} {amount}", { suit, amount: role.amount ?? 0 }),
    role?.text || (role?.kind === "special" && card.description),
    role?.weak_to && tr("weak to {suit}", { suit: suitWord(role.weak_to) }),
    role?.resists && tr("resists {suit}", { suit: suitWord(role.resists) }),
    role?.evolves_from && tr("evolves from {card}", { card: role.evolves_from }),
  ];
  return marks.filter(Boolean).join(", ");
}

/**
 * A face with all its words, for a card that is there to be read.
 * @param {Deck} deck
 * @param {FaceCard} card
 * @param {Parameters<typeof statRows>[2]} [how]
 */
export function fullFace(deck, card, how) {
  const texts = cardTexts(card).join(" ");
  return face(
    card,
    {},
    texts && h("span.unseen", { lang: deck.language }, texts),
    deck.stats.length > 0 && statRows(deck, card, how),
  );
}

/**
 * Its fields, each after its label.
 * @param {FaceCard} card
 */
function cardTexts({ fields }) {
  return fields.map(([label, text]) => (label ? label + COLON + text : text).replace(/(?<![.!?])$/, "."));
}

/**
 * @param {Deck} deck
 * @param {FaceCard} card
 * @param {string} [note] Shown above it.
 */
export function enlarge(deck, card, note) {
  const about = card.description && h("p.soft", { lang: deck.language, dir: "auto" }, card.description);
  openDialog(
    card.name,
    h("div.enlarged.stack", {}, note && h("p.note", {}, note), fullFace(deck, card), about),
  );
}

/** @param {Deck} deck */
export function credits({ credits: lines, link }) {
  const site =
    link &&
    h("a", { href: link, rel: "noopener noreferrer", target: "_blank" }, link.replace(/^https?:\/\//, ""));
  const items = [...lines, site].filter(Boolean).map((line) => h("li", {}, line));
  return items.length > 0 && h("ul.credits.soft.small", { "aria-label": tr("Credits") }, items);
}
