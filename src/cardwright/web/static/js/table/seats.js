// A player's place at the table.

import { back } from "../cards.js";
import { h, icon, unseen } from "../dom.js";
import { tr, trc, trn } from "../i18n.js";
import { avatar, playerName } from "../players.js";

/**
 * @import {Scene, SeatDrawing} from "./scene.js"
 * @typedef {SeatDrawing & {away?: boolean}} SeatLook
 */

/**
 * The others, from this player's left.
 * @param {Scene} scene
 */
export function rivals({ seats, me }) {
  const all = seats.map((_, seat) => seat);
  return me === null ? all : [...all.slice(me + 1), ...all.slice(0, me)];
}

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {SeatLook} look
 */
export function seatChip(scene, seat, { cards, note, out, says, action, away }) {
  const { stand_in } = scene.seats[seat];
  const turn = seat === scene.turn;
  const absence = stand_in ? [icon("bot"), tr("Stand-in")] : away && [icon("moon"), tr("Away")];
  return h(
    action ? "button.seat" : "div.seat",
    { ...action, is: { turn, out } },
    h(
      "span.seat-marks",
      { "data-spot": `seat-${seat}` },
      avatar(scene.seats, seat),
      cards !== undefined &&
        h("span.seat-cards", { "aria-hidden": "true" }, cards > 0 && back(scene.deck), h("b", {}, cards)),
    ),
    h(
      "span.seat-words",
      {},
      playerName(scene.seats, seat, "bdi.seat-name"),
      unseen(
        [
          seat === scene.me && tr("(you)"),
          cards !== undefined && trn("{count} card", "{count} cards", cards),
          turn && tr("to play"),
        ]
          .filter(Boolean)
          .join(", "),
      ),
      (out || note) && h("span.seat-note", {}, out ? trc("of a player", "Out") : note),
      absence && h("span.seat-note.absent", { key: "absent" }, absence),
    ),
    says && h("span.bubble", { key: says, "aria-hidden": "true" }, says),
  );
}
