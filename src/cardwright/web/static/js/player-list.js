// A player in a list: in the lobby, and in the table's menu.

import { avatar } from "./avatar.js";
import { h } from "./dom.js";
import { capitalised, counted } from "./words.js";

/**
 * @param {import("./table/local-seats.js").Party} party
 * @param {(seat: number) => import("./dom.js").Content} button What may be done about a seat.
 */
export function playerList(party, button) {
  const { seats, host } = party.lobby;
  const rows = seats.map(({ name, bot, stand_in, wins }, seat) => {
    const notes = [
      party.seats.includes(seat) && (party.shared ? "on this device" : "you"),
      seat === host && "host",
      bot && `${bot} bot`,
      party.isAway(seat) && "away",
      stand_in && "a bot stands in",
      wins > 0 && counted(wins, "win"),
    ];
    const note = h("span.hint", {}, capitalised(notes.filter(Boolean).join(", ")));
    const words = h("span.player-words", {}, h("bdi", {}, name), note);
    return h("li", { key: name }, avatar(seats, seat), words, button(seat));
  });
  return rows.length > 0 && h("ul.players", {}, rows);
}
