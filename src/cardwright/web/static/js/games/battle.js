// Battle: characters with their hit points and the cards on them, the graveyard, stuns and PayBack.

import { enlarge, face, particulars } from "../cards.js";
import { h, icon } from "../dom.js";
import { listing, tr, trn } from "../i18n.js";
import { fan, pile } from "../table/pieces.js";
import { CHOICE, cardChoice, dealing } from "../table/scene.js";

/**
 * @import {Tagged} from "../table/scene.js"
 * @import {Drawing, Moment, Offer, Scene} from "../table/scene.js"
 * @typedef {{card: string, hit_points: number, full: number, hits: string[], heals: string[]}} Fighter
 * @typedef {{hand: string[], teams: Fighter[][], hands: number[], stuns: number[], graveyard: string[],
 *   pile: number, discards: number, attack: Tagged | null, stalemate_in: number | null}} View
 */

const STALEMATE_WARNING_TURNS = 8;
/** @type {Record<string, string>} The selector after each asks for text, not an emoji. */
const SUIT_SIGNS = { hearts: "♥\ufe0e", diamonds: "♦\ufe0e", clubs: "♣\ufe0e", spades: "♠\ufe0e" };

/**
 * @param {Tagged} event
 * @param {View} before
 * @param {View} after
 * @returns {Moment<View>[]}
 */
export function act(event, before, after) {
  const from = `seat-${event.seat}`;
  switch (event.type) {
    case "dealt":
      return [{ view: { ...after, hand: [] }, ms: 1300, flights: dealing("pile", after.teams.length) }];
    case "drew":
      return [
        {
          view: { ...before, hands: after.hands, pile: after.pile },
          ms: 300,
          flights: [{ from: "pile", to: from }],
        },
      ];
    case "attacked":
      return [played(event, { ...before, attack: event }, after)];
    case "hit":
      return hit(event, before, after);
    case "reinforced":
      return [{ view: after, ms: 1100, flights: [{ card: event.fighter.card, from, to: from }] }];
    case "healed":
      return [played(event, { ...before, teams: after.teams }, after)];
    case "passed":
    case "sat-out":
    case "out":
      return [{ view: { ...before, stuns: after.stuns }, ms: event.type === "passed" ? 350 : 900 }];
    default:
      return event.card ? [played(event, before, after)] : [];
  }
}

/**
 * A card goes from its player's hand to the centre.
 * @param {Tagged} event
 * @param {View} before
 * @param {View} after
 * @returns {Moment<View>}
 */
function played({ seat, card, bonus }, before, after) {
  const cards = [card, bonus].filter(Boolean);
  const hand = before.hand.filter((each) => !cards.includes(each));
  const flights = cards.map((each) => ({ card: each, from: `seat-${seat}`, to: "centre" }));
  return { view: { ...before, hand, stuns: after.stuns }, ms: 1400, flights };
}

/**
 * @param {Tagged} event
 * @param {View} before
 * @param {View} after
 * @returns {Moment<View>[]}
 */
function hit({ seat, fighter }, before, after) {
  const teams = before.teams.map((team) => team.map((each) => (each.card === fighter.card ? fighter : each)));
  const blow = { card: before.attack?.card, from: "centre", to: `fighter-${fighter.card}` };
  const struck = { view: { ...before, teams, attack: null }, ms: 1200, flights: [blow] };
  if (fighter.hit_points > 0) return [struck];
  const view = { ...struck.view, teams: after.teams, graveyard: after.graveyard };
  return [
    struck,
    { view, ms: 700, flights: [{ card: fighter.card, from: `seat-${seat}`, to: "graveyard" }], event: null },
  ];
}

/**
 * @param {Scene<View>} given
 * @returns {Drawing}
 */
export function draw(given) {
  // An attack leaves no time to hunt for the card that answers it.
  const answer = given.offers.find(({ move }) => move.type === "pay-back");
  const scene = answer && !given.picked.card ? { ...given, picked: { card: answer.move.card } } : given;
  const { view, me } = scene;
  return {
    prompt: prompt(scene),
    roomForTip: !view.attack && !scene.picked.card,
    hand: me !== null && [h("div.own-side", {}, team(scene, me), actions(scene)), hand(scene)],
    centre: [
      h("div.piles", {}, pile(scene, "pile", view.pile), pile(scene, "discards", view.discards)),
      inPlay(scene),
      pile(scene, "graveyard", view.graveyard.length, view.graveyard.at(-1)),
    ],
    seat: (seat) => {
      const offer = aimed(scene).find(({ move }) => move.seat === seat);
      return {
        cards: view.hands[seat],
        out: view.teams[seat].length === 0,
        note:
          view.stuns[seat] > 0 &&
          h("span.stun", {}, icon("bolt"), tr("Stunned {turns}", { turns: view.stuns[seat] })),
        action: offer && target(offer),
        extra: team(scene, seat),
      };
    },
  };
}

/**
 * The moves that the chosen cards allow.
 * @param {Scene<View>} scene
 */
function aimed({ offers, picked }) {
  return offers.filter(
    ({ move }) => picked.card && move.card === picked.card && (move.bonus ?? null) === (picked.bonus ?? null),
  );
}

/** @param {Offer} offer */
function target({ props, label }) {
  return { ...props, "data-next": true, "aria-label": label };
}

/** @param {Scene<View>} scene */
function prompt(scene) {
  const { view, offers, picked, deck } = scene;
  if (view.attack) {
    const threat = { card: deck.card[view.attack.target].name, damage: view.attack.damage };
    return offers.length > 1
      ? tr("{card} is attacked for {damage}: choose who it bounces back at, or take the hit", threat)
      : tr("{card} is attacked for {damage}", threat);
  }
  if (!picked.card)
    return offers.length > 1
      ? tr("Your turn: choose a card, or pass")
      : tr("Nothing to play this turn: pass");
  const moves = aimed(scene).map(({ move }) => move);
  const [attack, heal] = ["attack", "heal"].map((type) => moves.some((move) => move.type === type));
  if (attack) return heal ? tr("Choose who to attack or heal") : tr("Choose who to attack");
  if (heal) return tr("Choose who to heal");
  if (moves.some((move) => move.target)) return tr("Choose a character to play it on");
  return moves.some((move) => move.seat != null)
    ? tr("Choose a player to play it on")
    : tr("Play it, or choose another card");
}

/**
 * @param {Scene<View>} scene
 * @param {number} seat
 */
function team(scene, seat) {
  const { teams } = scene.view;
  // The rivals' characters are all drawn at one size.
  const alike = seat === scene.me ? [teams[seat]] : teams.filter((_, each) => each !== scene.me);
  const size = Math.max(2, ...alike.map((each) => each.length));
  const fighters = teams[seat].map((each) => fighter(scene, each));
  return (
    fighters.length > 0 &&
    h(
      "ul.team",
      {
        "aria-label": tr("{player}’s characters", { player: scene.seats[seat].name }),
        vars: { size },
      },
      fighters,
    )
  );
}

/**
 * @param {Scene<View>} scene
 * @param {Fighter} fighter
 */
function fighter(scene, { card: id, hit_points, full, hits, heals }) {
  const { deck, event, view } = scene;
  const card = deck.card[id];
  const suit = card.battle?.suit;
  const offer = aimed(scene).find(({ move }) => move.target === id);
  const change =
    event?.fighter?.card === id && (event.damage ? `−${event.damage}` : event.gain && `+${event.gain}`);
  const lying = [...hits, ...heals].map((each) => deck.card[each]);
  const health = trn("{left} of {count} hit point", "{left} of {count} hit points", full, {
    left: hit_points,
  });
  const burden = lying.length > 0 && tr("under {cards}", { cards: listing(lying.map((each) => each.name)) });
  const props = offer
    ? { ...target(offer), "aria-label": `${offer.label}, ${health}` }
    : {
        onclick: () => enlarge(deck, card),
        "aria-label": [card.name, particulars(card), health, burden].filter(Boolean).join(", "),
      };
  const chips = lying.map((each, place) => {
    const healing = place >= hits.length;
    return h("span", { is: { healing } }, `${healing ? "+" : "−"}${each.battle?.amount}`);
  });
  const is = {
    threatened: (event ?? view.attack)?.target === id,
    struck: change && event?.damage,
    healable: offer?.move.type === "heal",
    low: hit_points * 3 <= full,
  };
  return h(
    "li",
    { key: id, is, "data-spot": `fighter-${id}` },
    h(
      "button.fighter",
      props,
      face(card),
      h("span.fighter-name", { dir: "auto" }, card.name),
      suit &&
        h(
          "span.fighter-suit",
          { is: { red: card.battle?.colour === "red" } },
          Object.hasOwn(SUIT_SIGNS, suit) ? SUIT_SIGNS[suit] : suit,
        ),
      is.healable && icon("plus"),
      h("span.lying", {}, chips),
      h("span.health", { vars: { share: hit_points / full } }, h("b", {}, hit_points), `/${full}`),
      change && h("span.change", { is: { healing: !event?.damage } }, change),
    ),
  );
}

/**
 * The centre: the card being played, or the one that you are thinking of playing.
 * @param {Scene<View>} scene
 */
function inPlay({ deck, view, event, picked, offers, unplayable }) {
  const source = event?.card ? event : (view.attack ?? picked);
  const cards = [source.card, source.bonus].filter(Boolean).map((id) => deck.card[id]);
  const left = view.stalemate_in;
  const [idle, reason] = Object.entries(unplayable).at(-1) ?? [];
  const note =
    cards[0]?.battle?.text ||
    (left !== null &&
      left <= STALEMATE_WARNING_TURNS &&
      trn(
        "Stalemate in {count} turn, unless someone is hurt or healed",
        "Stalemate in {count} turns, unless someone is hurt or healed",
        left,
      )) ||
    (!view.attack &&
      offers.length === 1 &&
      idle &&
      reason &&
      tr("{card}: {reason}", { card: deck.card[idle].name, reason }));
  return h(
    "div.in-play",
    {},
    cards.map((card) => face(card)),
    note && h("p", {}, note),
  );
}

/**
 * The props that add each bonus to the chosen card, or take it off again, by the bonus's id.
 * @param {Scene<View>} scene
 */
function boosts({ offers, picked, pick }) {
  /** @type {string[]} */
  const bonuses = offers.flatMap(({ move }) => (move.card === picked.card && move.bonus) || []);
  const toggles = bonuses.map((bonus) => {
    const added = picked.bonus === bonus;
    const onclick = () => pick({ ...picked, bonus: added ? null : bonus });
    return /** @type {const} */ ([bonus, { "aria-pressed": String(added), onclick }]);
  });
  return new Map(toggles);
}

/**
 * Buttons for adding a bonus, and for the moves that have nothing to aim at.
 * @param {Scene<View>} scene
 */
function actions(scene) {
  const { offers, picked, deck } = scene;
  const toggles = [...boosts(scene)].map(([bonus, toggle]) => {
    const props = { ...CHOICE, ...toggle, key: bonus, "data-next": true };
    return h(
      "button.button.small.gold",
      props,
      icon(picked.bonus === bonus ? "tick" : "plus"),
      deck.card[bonus].name,
    );
  });
  const unaimed = aimed(scene)
    .filter(({ move }) => !move.target && move.seat == null)
    .map((offer) => h("button.button.small.gold", { key: offer.label, ...target(offer) }, offer.label));
  const cardless = offers
    .filter(({ move }) => !move.card)
    .map(({ move, props, label }) =>
      h("button.button", { key: label, ...props, "data-next": move.type === "take-hit" }, label),
    );
  return h("div.actions", {}, toggles, unaimed, cardless);
}

/** @param {Scene<View>} scene */
function hand(scene) {
  const { view, offers } = scene;
  const toggles = boosts(scene);
  return fan(scene, view.hand, (card) => {
    const action = cardChoice(scene, card) ?? toggles.get(card);
    return { action, dull: offers.length > 0 && !action };
  });
}
