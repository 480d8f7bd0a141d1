// Narrowing the server's moves down to one: a card, perhaps a bonus, then each target in turn.

import { tr } from "../../i18n.js";
import { CHOICE } from "../../table/scene.js";

/**
 * @import {Props} from "../../dom.js"
 * @import {Scene, Tagged} from "../../table/scene.js"
 * @import {View} from "./moments.js"
 * @typedef {string | number} Aim A character in play, or a seat.
 */

/**
 * @param {Tagged} move
 * @returns {Aim[]}
 */
export function aimsOf(move) {
  return move.targets ?? [move.target ?? move.seat].filter((aim) => aim != null);
}

/**
 * @param {Scene<View>} scene
 * @returns {Aim[]}
 */
export function chosenAims({ picked }) {
  return picked.aims ?? [];
}

/**
 * The moves that all the choices so far allow.
 * @param {Scene<View>} scene
 */
export function stillOpen(scene) {
  const { card, bonus = null, power = 0 } = scene.picked;
  return scene.offers.filter(
    ({ move }) =>
      card &&
      move.card === card &&
      (move.bonus ?? null) === bonus &&
      (move.power ?? 0) === power &&
      chosenAims(scene).every((aim, place) => aimsOf(move)[place] === aim),
  );
}

/**
 * What a tap on a character or a player would do: make the move if this is its last target, or else note it.
 * @param {Scene<View>} scene
 * @param {Aim} aim
 * @returns {{move: Tagged, label: string, props: Props} | undefined}
 */
export function aimAt(scene, aim) {
  const aims = [...chosenAims(scene), aim];
  const offer = stillOpen(scene).find(({ move }) => aimsOf(move)[aims.length - 1] === aim);
  if (!offer) return undefined;
  const { move } = offer;
  if (aimsOf(move).length === aims.length) return { ...offer, props: { ...offer.props, "data-next": true } };
  const name = typeof aim === "string" ? scene.deck.card[aim].name : scene.seats[aim].name;
  const onclick = () => scene.pick({ ...scene.picked, aims });
  return {
    move,
    label: tr("Choose {target}", { target: name }),
    props: { ...CHOICE, "data-next": true, onclick },
  };
}

/**
 * The numbers of a character's powers that may be used now.
 * @param {Scene<View>} scene
 * @param {string} card
 * @returns {number[]}
 */
export function usablePowers({ offers }, card) {
  return [...new Set(offers.flatMap(({ move }) => (move.card === card ? (move.power ?? 0) : [])))];
}

/**
 * What to do now.
 * @param {Scene<View>} scene
 */
export function prompt(scene) {
  const { view, offers, picked } = scene;
  const moves = stillOpen(scene).map(({ move }) => move);
  const has = (/** @type {string} */ type) => moves.some((move) => move.type === type);
  if (view.attack) return answerPrompt(scene, view.attack, moves);
  if (!picked.card)
    return offers.length > 1
      ? tr("Your turn: choose a card, or pass")
      : tr("Nothing to play this turn: pass");
  if (has("attack")) return has("heal") ? tr("Choose who to attack or heal") : tr("Choose who to attack");
  if (has("heal")) return tr("Choose who to heal");
  if (has("evolve")) return tr("Choose who evolves");
  return targetPrompt(scene, moves) ?? tr("Play it, or choose another card");
}

/**
 * @param {Scene<View>} scene
 * @param {Tagged} attack
 * @param {Tagged[]} moves
 */
function answerPrompt(scene, { target, damage }, moves) {
  const threat = { card: scene.deck.card[target].name, damage };
  if (moves.length === 0) return tr("{card} is attacked for {damage}", threat);
  if (moves[0].type === "pay-back")
    return tr("{card} is attacked for {damage}: choose who it bounces back at, or take the hit", threat);
  if (aimsOf(moves[0]).length === 0)
    return tr("{card} is attacked for {damage}: answer it, or take the hit", threat);
  return chosenAims(scene).length > 0
    ? targetPrompt(scene, moves)
    : tr("{card} is attacked for {damage}: choose a target for your answer, or take the hit", threat);
}

/**
 * @param {Scene<View>} scene
 * @param {Tagged[]} moves
 */
function targetPrompt(scene, moves) {
  const done = chosenAims(scene).length;
  const next = moves.flatMap((move) => aimsOf(move)[done] ?? []);
  if (next.length === 0) return undefined;
  const place = { number: done + 1, count: aimsOf(moves[0]).length };
  const player = typeof next[0] === "number";
  if (place.count === 1)
    return player ? tr("Choose a player to play it on") : tr("Choose a character to play it on");
  if (player) return tr("Target {number} of {count}: choose a player", place);
  return scene.view.teams[scene.me ?? 0].some(({ card }) => card === next[0])
    ? tr("Target {number} of {count}: choose one of your characters", place)
    : tr("Target {number} of {count}: choose an enemy", place);
}
