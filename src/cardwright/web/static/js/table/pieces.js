// Things that several games put on the table.

import { back, enlarge, face, fullFace, statRows } from "../cards.js";
import { h, icon, unseen } from "../dom.js";
import { tr, trc, trn } from "../i18n.js";
import { playerName } from "../players.js";

/**
 * @import {Content, Props} from "../dom.js"
 * @import {Tagged} from "./scene.js"
 * @import {Flight, Offer, Scene} from "./scene.js"
 */

const THINNEST_ROW_PX = matchMedia("(pointer: coarse)").matches ? 24 : 18;
/** @type {Record<string, string>} Why a card wins although its figure may be the worse. */
const OUTRIGHT = { "top-card": tr("Top card"), "a-card": trc("a card whose code ends in A", "A card") };
const PILES = {
  pile: trc("the cards to draw from", "Pile"),
  stock: trc("the cards to draw from", "Stock"),
  middle: trc("the cards left by a tie", "Middle"),
  discards: tr("Discards"),
  graveyard: tr("Graveyard"),
};

/**
 * A card held up large, whose stat rows are buttons where a move names them.
 * @param {Scene} scene
 * @param {string} id
 * @param {{offers?: Offer[], marked?: string | null}} how
 */
export function heldCard({ deck }, id, { offers = [], marked }) {
  const action = (/** @type {{key: string}} */ { key }) =>
    offers.find(({ move }) => move.stat === key)?.props;
  return h("div.held", {}, fullFace(deck, deck.card[id], { action, marked }));
}

/** Where a held card's own rows are too thin to hit, they open into a list. */
export function fitRows() {
  for (const card of document.querySelectorAll(".held > .card")) {
    const row = card.querySelector("button.stat")?.parentElement;
    const height = Number(row?.style.getPropertyValue("--height") ?? 1) * card.clientHeight;
    card.toggleAttribute("data-roomy", height < THINNEST_ROW_PX);
  }
}

/**
 * The cards of one round side by side, each with its player and figure.
 * @param {Scene} scene
 * @param {{seat: number, card?: string | null, empty?: boolean, figure?: string, mark?: Content, best?: boolean}[]} slots
 * @param {string} [stat]
 */
export function showdown({ deck, seats, me }, slots, stat) {
  const items = slots.map(({ seat, card, empty, figure, mark, best }, place) => {
    const shown = card && deck.card[card];
    const rows =
      shown && stat && h("div", { "aria-hidden": "true" }, statRows(deck, shown, { marked: stat }));
    const hidden = empty ? h("div.card.gap") : back(deck);
    return h(
      "li.slot",
      { key: seat, vars: { place }, is: { best } },
      h("div.slot-card", { "data-spot": `slot-${seat}` }, shown ? face(shown, {}, rows) : hidden),
      h(
        "p.plaque",
        { is: { called: figure } },
        seat === me ? h("bdi", {}, tr("You")) : playerName(seats, seat),
        " ",
        h("strong", {}, figure),
      ),
      mark && h("span.slot-mark.tag.gold", {}, mark),
    );
  });
  return h(
    "ul.showdown",
    { "data-count": slots.length, vars: { count: slots.length }, "aria-label": tr("Cards played") },
    items,
  );
}

/**
 * The showdown of a `won` or `tied` event.
 * @param {Scene} scene
 * @param {Tagged} event
 * @param {readonly number[]} order
 */
export function reveal(scene, { cards, stat, winner, by, tied = [] }, order) {
  const slots = order
    .filter((seat) => cards[seat])
    .map((seat) => ({
      seat,
      card: cards[seat],
      figure: scene.deck.card[cards[seat]].figures[stat],
      best: seat === winner || tied.includes(seat),
      mark:
        seat === winner
          ? [icon("crown"), OUTRIGHT[by] ?? trc("on the best card", "Wins")]
          : tied.includes(seat) && tr("Tie"),
    }));
  return showdown(scene, slots, stat);
}

/**
 * The cards of a `won` or `tied` event going to their winner, or to the middle.
 * @param {Tagged} event
 * @param {string[]} middle What lay there before.
 * @returns {Flight[]}
 */
export function takings({ cards, winner }, middle) {
  const to = winner === undefined ? "middle" : `seat-${winner}`;
  const taken = [...cards.filter(Boolean), ...(winner === undefined ? [] : middle.slice(-3))];
  return taken.map((card) => ({ card, from: "middle", to }));
}

/**
 * A small labelled pile.
 * @param {Scene} scene
 * @param {keyof typeof PILES} spot Its `data-spot`.
 * @param {number} count
 * @param {string} [top] The card that lies face up on it.
 */
export function pile({ deck }, spot, count, top) {
  const spoken = top
    ? trn("{count} card, {card} on top", "{count} cards, {card} on top", count, { card: deck.card[top].name })
    : trn("{count} card", "{count} cards", count);
  const covered = count > 0 ? back(deck) : h("div.card.gap");
  return h(
    "div.pile",
    { key: spot, is: { thick: count > 1 } },
    h("div.pile-cards", { "data-spot": spot, "aria-hidden": "true" }, top ? face(deck.card[top]) : covered),
    h("p", {}, PILES[spot], " ", h("b", { "aria-hidden": "true" }, count), unseen(spoken)),
  );
}

/**
 * A hand. A card with no `action` can be tapped to read it, and why it cannot be played.
 * @param {Scene} scene
 * @param {readonly string[]} cards
 * @param {(id: string) => {action?: Props, dull?: boolean, tag?: Content}} dress
 */
export function fan({ deck, unplayable }, cards, dress) {
  const items = cards.map((id, place) => {
    const card = deck.card[id];
    const { action, dull, tag } = dress(id);
    const title = unplayable[id];
    const props = action ?? { onclick: () => enlarge(deck, card, title), "aria-haspopup": "dialog", title };
    const lean = cards.length > 1 ? place / (cards.length - 1) - 0.5 : 0;
    const body = face(card, {}, tag && h("span.fan-tag", {}, tag));
    return h("li", { key: id, vars: { lean }, is: { dull } }, h("button.fan-card", props, body));
  });
  const list = h("ul.fan", { "aria-label": tr("Your hand"), vars: { count: cards.length } }, items);
  return h("div.fan-room", {}, items.length > 0 && list);
}
