// A player's characters in play, with their hit points and all that lies on them.

import { enlarge, face, particulars } from "../../cards.js";
import { h, icon } from "../../dom.js";
import { listing, tr, trn } from "../../i18n.js";
import { CHOICE } from "../../table/scene.js";
import { aimAt, chosenAims, usablePowers } from "./aiming.js";

/**
 * @import {FaceCard} from "../../schema.js"
 * @import {Scene} from "../../table/scene.js"
 * @import {Fighter, View} from "./moments.js"
 * @typedef {{kind: string, sign: string, figure?: number, words: string}} Marker
 */

/** @type {Record<string, string>} The selector after each asks for text, not an emoji. */
const SUIT_SIGNS = { hearts: "♥\ufe0e", diamonds: "♦\ufe0e", clubs: "♣\ufe0e", spades: "♠\ufe0e" };

/**
 * @param {Scene<View>} scene
 * @param {number} seat
 */
export function team(scene, seat) {
  const { teams } = scene.view;
  // The rivals' characters are all drawn at one size.
  const alike = seat === scene.me ? [teams[seat]] : teams.filter((_, each) => each !== scene.me);
  const size = Math.max(2, ...alike.map((each) => each.length));
  const fighters = teams[seat].map((each) => fighter(scene, each, seat));
  const label = tr("{player}’s characters", { player: scene.seats[seat].name });
  return fighters.length > 0 && h("ul.team", { "aria-label": label, vars: { size } }, fighters);
}

/**
 * @param {Scene<View>} scene
 * @param {Fighter} shown
 * @param {number} seat
 */
function fighter(scene, shown, seat) {
  const own = seat === scene.me;
  const { deck, event, view, picked } = scene;
  const { card: id, hit_points, full, hits, heals } = shown;
  const card = deck.card[id];
  const suit = card.battle?.suit;
  const offer = aimAt(scene, id);
  const marks = markers(card, shown, new Map(view.lasting_armour).get(id) ?? 0);
  const concerned = event?.fighter?.card === id;
  const struck = concerned && event?.type === "hit";
  const change = struck ? `−${event?.damage}` : concerned && event?.gain && `+${event.gain}`;
  const chips = [...hits, ...heals].map((each, place) => {
    const healing = place >= hits.length;
    return h("span", { is: { healing } }, `${healing ? "+" : "−"}${deck.card[each].battle?.amount}`);
  });
  const places = chosenAims(scene).flatMap((aim, place) => (aim === id ? place + 1 : []));
  const is = {
    threatened: (event ?? view.attack)?.target === id,
    struck,
    targeted: offer && !own,
    befriended: offer && own,
    acting: view.acting === id || picked.card === id,
    "aimed-at": places.length > 0,
    low: hit_points * 3 <= full,
  };
  return h(
    "li",
    { key: id, is, "data-spot": `fighter-${id}` },
    h(
      "button.fighter",
      fighterProps(scene, shown, offer, marks),
      face(card),
      h("span.fighter-name", { dir: "auto" }, card.name),
      suit &&
        h(
          "span.fighter-suit",
          { is: { red: card.battle?.colour === "red" } },
          Object.hasOwn(SUIT_SIGNS, suit) ? SUIT_SIGNS[suit] : suit,
        ),
      is.befriended && icon(offer?.move.type === "heal" ? "plus" : "down"),
      h("span.lying", {}, chips),
      h("span.health", { vars: { share: hit_points / full } }, h("b", {}, hit_points), `/${full}`),
      marks.length > 0 &&
        h(
          "span.markers",
          {},
          marks.map(({ kind, sign, figure, words }) =>
            h(`span.${kind}`, { title: words }, icon(sign), figure),
          ),
        ),
      places.length > 0 && h("span.aim-place", {}, places.join(" ")),
      change && h("span.change", { is: { healing: !struck } }, change),
    ),
  );
}

/**
 * A tap aims at it, or else takes up its power, or else shows its card.
 * @param {Scene<View>} scene
 * @param {Fighter} shown
 * @param {ReturnType<typeof aimAt>} offer
 * @param {Marker[]} marks
 */
function fighterProps(scene, { card: id, hit_points, full, hits, heals }, offer, marks) {
  const { deck, picked } = scene;
  const card = deck.card[id];
  const health = trn("{left} of {count} hit point", "{left} of {count} hit points", full, {
    left: hit_points,
  });
  const state = [health, ...marks.map(({ words }) => words)];
  if (offer) return { ...offer.props, "aria-label": [offer.label, ...state].join(", ") };
  const lying = [...hits, ...heals].map((each) => deck.card[each].name);
  const burden = lying.length > 0 && tr("under {cards}", { cards: listing(lying) });
  const label = [card.name, particulars(card), ...state, burden].filter(Boolean).join(", ");
  const [power] = usablePowers(scene, id);
  const pressed = picked.card === id;
  if (power === undefined || (picked.card && !pressed))
    return { onclick: () => enlarge(deck, card), "aria-label": label };
  const onclick = () => scene.pick(pressed ? {} : { card: id, power });
  return { ...CHOICE, "aria-pressed": String(pressed), "aria-label": label, onclick };
}

/**
 * @param {FaceCard} card
 * @param {Fighter} shown
 * @param {number} lasting Its armour from `always` powers.
 * @returns {Marker[]}
 */
function markers(
  card,
  { poison = 0, poison_turns = 0, shields = 0, armour: given = 0, spent = [] },
  lasting,
) {
  const powers = card.battle?.powers ?? [];
  const armour = given + lasting;
  const once = powers.filter(({ when }) => when === "once");
  const poisoned = trn(
    "{poison} poison for {count} turn",
    "{poison} poison for {count} turns",
    poison_turns,
    {
      poison,
    },
  );
  const counted = [
    { kind: "poison", sign: "poison", figure: poison, words: poisoned },
    {
      kind: "shields",
      sign: "shield",
      figure: shields,
      words: trn("{count} shield", "{count} shields", shields),
    },
    { kind: "armour", sign: "helmet", figure: armour, words: tr("{amount} armour", { amount: armour }) },
  ];
  return [
    ...counted.filter(({ figure }) => figure > 0),
    ...once.map((_, power) =>
      spent.includes(power)
        ? { kind: "spent", sign: "bolt", words: tr("power used") }
        : { kind: "ready", sign: "bolt", words: tr("power not used yet") },
    ),
  ];
}
