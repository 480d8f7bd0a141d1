// What the table says and offers while this device has no move to make.

import { avatar } from "../avatar.js";
import { h, icon } from "../dom.js";
import { busy } from "../feedback.js";
import { CHOICE } from "./scene.js";

/** @import {Party} from "./local-seats.js" */

/**
 * @param {Party} party
 * @param {number | null} turn
 */
export function waitingWords(party, turn) {
  if (party.status === "lost")
    return party.line(turn)?.pending ? "Your move will be sent when you are back" : "Reconnecting…";
  if (turn === null || party.line(turn)?.pending) return "";
  const { name, stand_in } = party.lobby.seats[turn];
  if (stand_in) return `A bot plays for ${name}`;
  return party.isAway(turn) ? `Waiting for ${name}, who is away` : `${name}’s turn`;
}

/**
 * A button to take a seat back from a bot, or for the host to give an absent player's to one.
 * @param {Party} party
 * @param {number | null} turn Null while a move is being acted out.
 */
export function standInButton(party, turn) {
  const { seats, phase } = party.lobby;
  if (phase !== "playing") return null;
  /** @type {(method: string, seat: number, label: string) => import("../dom.js").Part} */
  const button = (method, seat, label) => {
    const onclick = busy(() => party.request(method, `/seats/${seat}/stand-in`, { seat }));
    return h("button.button.small.gold", { key: label, onclick }, label);
  };
  const lent = party.seats.find((seat) => seats[seat].stand_in);
  if (lent !== undefined)
    return button("DELETE", lent, party.shared ? `${seats[lent].name} is back` : "I’m back");
  const stuck =
    turn !== null && party.isHost && party.status === "online" && party.isAway(turn) && !seats[turn].stand_in;
  return stuck && button("POST", turn, "Let a bot play");
}

/**
 * Between turns on a shared device, until the next player has it in their hands.
 * @param {Party} party
 * @param {number} seat
 * @param {() => void} onclick
 * @param {() => void} stopHiding
 */
export function curtain({ lobby: { seats } }, seat, onclick, stopHiding) {
  const { name } = seats[seat];
  return h(
    "div.curtain.stack.tight",
    { key: `curtain-${seat}` },
    h("h3", {}, avatar(seats, seat), h("span", {}, "Pass it to ", h("bdi", {}, name))),
    h("button.button.primary", { ...CHOICE, onclick }, icon("eye"), `I’m ${name}: show my cards`),
    h("button.button.quiet.small", { onclick: stopHiding }, "We don’t need to hide our cards"),
  );
}
