// How players are shown: their marks, their names, and the list in the lobby and the table's menu.

import { h, icon } from "./dom.js";
import { tr, trn } from "./i18n.js";

/**
 * @import {Content} from "./dom.js"
 * @import {SeatView} from "./schema.js"
 * @import {LocalSeats} from "./table/local-seats.js"
 */

/** So many letters of a name show even where six players share a phone's width. */
const ALWAYS_SHOWN = 4;
const LETTERS = new Intl.Segmenter();

/** @param {string} name */
function letters(name) {
  return Array.from(LETTERS.segment(name), ({ segment }) => segment);
}

/**
 * The seat's colour, with an initial or a bot's face.
 * @param {SeatView[]} seats
 * @param {number} seat
 */
export function avatar(seats, seat) {
  const { name, bot, stand_in } = seats[seat];
  const mark = bot || stand_in ? icon("bot") : letters(name)[0].toUpperCase();
  return h("span.avatar", { "data-seat": seat, "aria-hidden": "true" }, mark);
}

/**
 * A name that may be cut short. One that begins like another loses its beginning first, not its end.
 * @param {SeatView[]} seats
 * @param {number} seat
 * @param {string} selector
 * @param {import("./dom.js").Props} props
 */
export function playerName(seats, seat, selector = "bdi", props = {}) {
  const { name } = seats[seat];
  const own = letters(name);
  const shared = seats.map((other, each) => {
    const theirs = letters(other.name.toLowerCase());
    const differs = own.findIndex((letter, at) => letter.toLowerCase() !== theirs[at]);
    return each === seat ? 0 : differs < 0 ? own.length - 1 : differs;
  });
  const alike = Math.max(...shared);
  if (alike < ALWAYS_SHOWN) return h(selector, props, name);
  const word = own.lastIndexOf(" ", alike) + 1;
  const cut = word > 0 && alike - word < ALWAYS_SHOWN - 1 ? word : alike - 1;
  const parts = [own.slice(0, cut), own.slice(cut)].map((part) => h("span", {}, part.join("")));
  return h(`${selector}.split-name`, props, parts);
}

/** @param {string} kind */
export function botLabel(kind) {
  /** @type {Record<string, string>} */
  const labels = { random: tr("Random bot"), casual: tr("Casual bot"), expert: tr("Expert bot") };
  return labels[kind] ?? kind;
}

/**
 * @param {LocalSeats} local
 * @param {(seat: number) => Content} button What may be done about a seat.
 */
export function playerList(local, button) {
  const { seats, host } = local.lobby;
  const rows = seats.map(({ name, bot, stand_in, wins }, seat) => {
    const notes = [
      local.seats.includes(seat) && (local.shared ? tr("On this device") : tr("You")),
      seat === host && tr("Host"),
      bot && botLabel(bot),
      local.isAway(seat) && tr("Away"),
      stand_in && tr("A bot stands in"),
      wins > 0 && trn("{count} win", "{count} wins", wins),
    ];
    const note = h("span.hint", {}, notes.filter(Boolean).join(" · "));
    const words = h("span.player-words", {}, h("bdi", {}, name), note);
    return h("li", { key: name }, avatar(seats, seat), words, button(seat));
  });
  return rows.length > 0 && h("ul.players", {}, rows);
}
