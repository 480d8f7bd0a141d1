// What the table says and offers while this device has no move to make.

import { h, icon } from "../dom.js";
import { busy } from "../feedback.js";
import { tr, trParts } from "../i18n.js";
import { avatar } from "../players.js";
import { newLinkButton } from "./new-address.js";
import { CHOICE } from "./scene.js";

/** @import {LocalSeats} from "./local-seats.js" */

/**
 * @param {LocalSeats} local
 * @param {number | null} turn
 */
export function waitingWords(local, turn) {
  if (local.status === "lost")
    return local.socket(turn)?.pending ? tr("Your move will be sent when you are back") : tr("Reconnecting…");
  if (turn === null || local.socket(turn)?.pending) return "";
  const { name: player, stand_in } = local.lobby.seats[turn];
  if (stand_in) return tr("A bot plays for {player}", { player });
  return local.isAway(turn)
    ? tr("Waiting for {player}, who is away", { player })
    : tr("{player}’s turn", { player });
}

/**
 * A button to take a seat back from a bot, or for the host to give an absent player's to one.
 * @param {LocalSeats} local
 * @param {number | null} turn Null while a move is being acted out.
 */
export function standInButton(local, turn) {
  const { seats, phase } = local.lobby;
  if (phase !== "playing") return null;
  const follow = newLinkButton(local);
  if (follow) return follow;
  /** @type {(method: "POST" | "DELETE", seat: number, label: string) => import("../dom.js").Part} */
  const button = (method, seat, label) => {
    const onclick = busy(() => local.request(method, `/seats/${seat}/stand-in`, { seat }));
    return h("button.button.small.gold", { key: label, onclick }, label);
  };
  const lent = local.seats.find((seat) => seats[seat].stand_in);
  if (lent !== undefined)
    return button(
      "DELETE",
      lent,
      local.shared ? tr("{player} is back", { player: seats[lent].name }) : tr("I’m back"),
    );
  const stuck =
    turn !== null && local.isHost && local.status === "online" && local.isAway(turn) && !seats[turn].stand_in;
  return stuck && button("POST", turn, tr("Let a bot play"));
}

/**
 * Between turns on a shared device, until the next player has it in their hands.
 * @param {LocalSeats} local
 * @param {number} seat
 * @param {() => void} onclick
 * @param {() => void} stopHiding
 */
export function passDevicePrompt({ lobby: { seats } }, seat, onclick, stopHiding) {
  const { name } = seats[seat];
  return h(
    "div.curtain.stack.tight",
    { key: `curtain-${seat}` },
    h(
      "h3",
      {},
      avatar(seats, seat),
      h("span", {}, trParts("Pass it to {player}", { player: h("bdi", {}, name) })),
    ),
    h(
      "button.button.primary",
      { ...CHOICE, onclick },
      icon("eye"),
      tr("I’m {player}: show my cards", { player: name }),
    ),
    h("button.button.quiet.small", { onclick: stopHiding }, tr("We don’t need to hide our cards")),
  );
}
