// Battle: the table, the hand, and the buttons for what has no target.

import { face } from "../cards.js";
import { h, icon } from "../dom.js";
import { tr, trn } from "../i18n.js";
import { fan, pile } from "../table/pieces.js";
import { CHOICE, cardChoice } from "../table/scene.js";
import { aimAt, aimsOf, chosenAims, prompt, stillOpen, usablePowers } from "./battle/aiming.js";
import { shownCards } from "./battle/shown-cards.js";
import { team } from "./battle/team.js";

export { act } from "./battle/moments.js";

/**
 * @import {Drawing, Scene} from "../table/scene.js"
 * @import {View} from "./battle/moments.js"
 */

const STALEMATE_WARNING_TURNS = 8;

/**
 * @param {Scene<View>} given
 * @returns {Drawing}
 */
export function draw(given) {
  // An attack leaves no time to hunt for the card that answers it.
  const answer = given.view.attack && given.offers.find(({ move }) => move.card);
  const scene = answer && !given.picked.card ? { ...given, picked: { card: answer.move.card } } : given;
  const { view, me } = scene;
  const over = shownCards(scene);
  return {
    prompt: prompt(scene),
    roomForTip: !view.attack && !scene.picked.card && !over,
    hand: me !== null && [h("div.own-side", {}, team(scene, me), actions(scene)), hand(scene)],
    centre: [
      h("div.piles", {}, pile(scene, "pile", view.pile), pile(scene, "discards", view.discards)),
      inPlay(scene),
      pile(scene, "graveyard", view.graveyard.length, view.graveyard.at(-1)),
    ],
    over,
    seat: (seat) => {
      const offer = aimAt(scene, seat);
      return {
        cards: view.hands[seat],
        out: view.teams[seat].length === 0,
        note:
          view.stuns[seat] > 0 &&
          h("span.stun", {}, icon("bolt"), tr("Stunned {turns}", { turns: view.stuns[seat] })),
        action: offer && { ...offer.props, "aria-label": offer.label },
        extra: team(scene, seat),
      };
    },
  };
}

/**
 * The centre: the card being played, or the one that you are thinking of playing.
 * @param {Scene<View>} scene
 */
function inPlay(scene) {
  const { deck, view, event, picked, offers, unplayable } = scene;
  const acting = event && view.acting && { card: view.acting, bonus: null };
  const answer = picked.card && stillOpen(scene)[0]?.move.type === "play" && picked;
  const source = event?.card ? event : acting || answer || view.attack || picked;
  const cards = [source.card, source.bonus].filter(Boolean).map((id) => deck.card[id]);
  const left = view.stalemate_in;
  const [idle, reason] = Object.entries(unplayable).at(-1) ?? [];
  const note =
    cards.map((card) => card.battle?.text).find(Boolean) ||
    (cards[0]?.battle?.kind === "special" && cards[0].description) ||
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
    const onclick = () => pick({ card: picked.card, bonus: added ? null : bonus });
    return /** @type {const} */ ([bonus, { "aria-pressed": String(added), onclick }]);
  });
  return new Map(toggles);
}

/**
 * Buttons for adding a bonus, for choosing a power, and for the moves that have nothing more to aim at.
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
  const unaimed = stillOpen(scene)
    .filter(({ move }) => aimsOf(move).length === chosenAims(scene).length)
    .map(({ label, props }) =>
      h("button.button.small.gold", { key: label, ...props, "data-next": true }, label),
    );
  const cardless = offers
    .filter(({ move }) => !move.card)
    .map(({ move, props, label }) =>
      h("button.button", { key: label, ...props, "data-next": move.type === "take-hit" }, label),
    );
  // A character that may be its own target cannot also be tapped to put its power back.
  const begun = chosenAims(scene).length > 0 || aimAt(scene, picked.card);
  const cancel =
    begun && h("button.button.small", { key: "cancel", onclick: () => scene.pick({}) }, tr("Cancel"));
  return h("div.actions", {}, toggles, powerButtons(scene), unaimed, cancel || cardless);
}

/**
 * For a chosen character that has several powers to use.
 * @param {Scene<View>} scene
 */
function powerButtons(scene) {
  const { card, power: chosen } = scene.picked;
  const powers = card ? usablePowers(scene, card) : [];
  const buttons = powers.map((power) => {
    const onclick = () => scene.pick({ card, power });
    const props = {
      ...CHOICE,
      key: power,
      "data-next": true,
      "aria-pressed": String(power === chosen),
      onclick,
    };
    const label = tr("Power {number}", { number: power + 1 });
    return h("button.button.small", props, power === chosen && icon("tick"), label);
  });
  return powers.length > 1 && buttons;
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
