// Pentadd: the sets that you hold and miss. Tap a card, then a player, to ask.

import { enlarge, face } from "../cards.js";
import { h, icon, unseen } from "../dom.js";
import { tr, trn } from "../i18n.js";
import { avatar, playerName } from "../players.js";
import { cardChoice, dealing } from "../table/scene.js";

/**
 * @import {Tagged} from "../table/scene.js"
 * @import {Drawing, Moment, Scene} from "../table/scene.js"
 * @typedef {{key: string, name: string, cards: string[], codes: string[]}} CardSet
 * @typedef {{sets: CardSet[], laid: (number | null)[], hand: string[], hands: number[], scores: number[]}} View
 */

/** So many fit on a phone, and keep their places. Of more, the player's own come first. */
const SETS_IN_SIGHT = 6;
const HIDDEN = { "aria-hidden": "true" };

/**
 * @param {Tagged} event
 * @param {View} before
 * @param {View} after
 * @returns {Moment<View>[]}
 */
export function act(event, before, after) {
  switch (event.type) {
    case "dealt":
      return [{ view: { ...after, hand: [] }, ms: 1100, flights: dealing("centre", after.hands.length) }];
    case "asked": {
      const flights = [{ card: event.card, from: `seat-${event.asked}`, to: `seat-${event.asker}` }];
      return [
        { view: before, ms: 1800 },
        ...(event.given ? [{ view: after, ms: 700, flights, event: null }] : []),
      ];
    }
    case "laid": {
      const flights = event.set.cards.map(() => ({ from: `seat-${event.seat}`, to: `set-${event.set.key}` }));
      return [{ view: after, ms: 1400, flights }];
    }
    default:
      return [];
  }
}

/**
 * @param {Scene<View>} scene
 * @returns {Drawing}
 */
export function draw(scene) {
  const { view, event, picked, offers, deck } = scene;
  const sets = view.sets.map((set, place) => ({
    set,
    owner: view.laid[place],
    held: set.cards.filter((card) => view.hand.includes(card)).length,
  }));
  const standing = (/** @type {typeof sets[0]} */ { owner, held }) =>
    owner === null ? Number(held === 0) : 2;
  if (sets.length > SETS_IN_SIGHT) sets.sort((a, b) => standing(a) - standing(b));
  const rows = sets.map(({ set, owner, held }) => setRow(scene, set, owner, held));
  const vars = { size: view.sets[0].cards.length, rows: Math.min(sets.length, SETS_IN_SIGHT) };
  const ask = event?.type === "asked" ? event : null;
  return {
    prompt: picked.card
      ? tr("Who has {card}? Choose a player", { card: deck.card[picked.card].name })
      : tr("Your turn: choose a card to ask for"),
    centre: h("ul.sets", { "aria-label": tr("Sets"), tabindex: 0, vars }, rows),
    seat: (seat) => {
      const offer = offers.find(({ move }) => move.card === picked.card && move.seat === seat);
      const answer = seat === ask?.asked && (ask.given ? tr("Here you are") : tr("No, sorry"));
      return {
        cards: view.hands[seat],
        note: trn("{count} set", "{count} sets", view.scores[seat]),
        says: seat === ask?.asker ? tr("Got {code}?", { code: ask.code }) : answer,
        action: offer && { ...offer.props, "data-next": true, "aria-label": offer.label },
      };
    },
  };
}

/**
 * @param {Scene<View>} scene
 * @param {CardSet} set
 * @param {number | null} owner
 * @param {number} held
 */
function setRow(scene, set, owner, held) {
  const { seats, me } = scene;
  const standing =
    owner === null
      ? me !== null && h("span.set-count", {}, tr("{held} of {size}", { held, size: set.cards.length }))
      : h(
          "span.set-owner",
          {},
          avatar(seats, owner),
          unseen(owner === me ? tr("Laid by you") : tr("Laid by {player}", { player: seats[owner].name })),
          owner === me ? h("bdi", HIDDEN, tr("You")) : playerName(seats, owner, "bdi", HIDDEN),
          icon("tick"),
        );
  const tiles = set.cards.map((card, place) =>
    h("li", { key: card }, tile(scene, card, set.codes[place], owner !== null)),
  );
  return h(
    "li.set",
    { key: set.key, "data-spot": `set-${set.key}`, is: { laid: owner !== null } },
    h("div.set-head", {}, h("h3", { dir: "auto" }, setName(set)), standing),
    h("ul.set-cards", {}, tiles),
  );
}

/**
 * @param {Scene<View>} scene
 * @param {string} id
 * @param {string} code
 * @param {boolean} laid
 */
function tile(scene, id, code, laid) {
  const { deck, view, event } = scene;
  const card = deck.card[id];
  const is = { wanted: event?.card === id };
  if (laid || view.hand.includes(id)) {
    const props = { is, onclick: () => enlarge(deck, card), "aria-haspopup": "dialog" };
    return h(
      "button.tile",
      props,
      unseen(laid ? code : tr("You hold {code}", { code })),
      face(card),
      h("span.tile-label", { "aria-hidden": "true" }, h("b", {}, code), ` ${card.name}`),
    );
  }
  const words = [h("b", {}, code), " ", h("span", { dir: "auto", lang: deck.language }, card.name)];
  const ask = cardChoice(scene, id);
  const named = { code, card: card.name };
  if (ask)
    return h(
      "button.tile.missing",
      { ...ask, key: "ask", "aria-label": tr("Ask for {code} {card}", named) },
      words,
    );
  return h("div.tile.missing", { is, role: "img", "aria-label": tr("Missing {code} {card}", named) }, words);
}

/**
 * The rules call a set that has no name "Set 3" for every reader.
 * @param {{key: string, name: string}} set
 */
function setName({ key, name }) {
  return name === `Set ${key}` ? tr("Set {key}", { key }) : name;
}
