// Rock, paper, scissors for the deal, which may open any game.

import { h, icon } from "../dom.js";
import { tr, trc } from "../i18n.js";
import { playerName } from "../players.js";

/**
 * @import {Tagged} from "./scene.js"
 * @import {Drawing, Moment, Scene} from "./scene.js"
 * @typedef {{throw: number, left: number[], ready: number[], sign: string | null}} View
 */

export const EVENTS = ["sign-chosen", "signs-shown"];
/** @type {Record<string, string>} */
const SIGNS = {
  rock: trc("a hand sign", "Rock"),
  paper: trc("a hand sign", "Paper"),
  scissors: trc("a hand sign", "Scissors"),
};

/**
 * @param {Tagged} event
 * @param {View} before
 * @returns {Moment<View>[]}
 */
export function act(event, before) {
  if (event.type === "signs-shown") return [{ view: before, ms: 2600 }];
  return [{ view: { ...before, ready: [...before.ready, event.seat] }, ms: 250 }];
}

/**
 * @param {Scene<View>} scene
 * @returns {Drawing}
 */
export function draw(scene) {
  const { view, offers } = scene;
  const buttons = offers.map(({ move, label, props }) =>
    h("button.button.sign-button", props, icon(move.sign), label),
  );
  return {
    prompt: tr("Choose your sign"),
    centre: [
      h("h3", {}, tr("Who deals? Throw {number}", { number: view.throw })),
      h(
        "ul.signs",
        {},
        view.left.map((seat) => sign(scene, seat)),
      ),
    ],
    hand: h("div.sign-buttons", {}, buttons),
    seat: (seat) => ({ note: !view.left.includes(seat) && tr("Not dealing") }),
  };
}

/**
 * @param {Scene<View>} scene
 * @param {number} seat
 */
function sign({ view, event, me, seats }, seat) {
  const shown = event?.type === "signs-shown" ? event : null;
  const thrown = shown?.signs[seat] ?? (seat === me ? view.sign : null);
  const ready = view.ready.includes(seat);
  const beaten = shown && !shown.left.includes(seat);
  const words = thrown ? SIGNS[thrown] : ready ? tr("Ready") : tr("Choosing");
  return h(
    "li",
    { key: seat, is: { shown: thrown, beaten } },
    h("span.sign", { key: words, "aria-hidden": "true" }, thrown || ready ? icon(thrown ?? "tick") : "?"),
    seat === me ? h("bdi", {}, tr("You")) : playerName(seats, seat),
    h("strong", {}, beaten ? tr("{sign}: out", { sign: words }) : words),
  );
}
