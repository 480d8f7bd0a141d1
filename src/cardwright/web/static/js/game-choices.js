// Choosing between the games that a deck can play.

import { h } from "./dom.js";
import { tr, trn } from "./i18n.js";

/** @param {number[]} seats The numbers of players that a game allows. */
function playerRange(seats) {
  const most = seats.at(-1) ?? 0;
  return seats.length > 1
    ? trn("{least}–{count} player", "{least}–{count} players", most, { least: seats[0] })
    : trn("{count} player", "{count} players", most);
}

/**
 * @param {import("./schema.js").GameInfo[]} games
 * @param {string} chosen
 * @param {(id: string) => void} choose
 */
export function gameChoices(games, chosen, choose) {
  const tiles = games.map(({ id, title, about, seats }) =>
    h(
      "label.choice",
      { key: id },
      h("input", { type: "radio", name: "game", checked: id === chosen, onchange: () => choose(id) }),
      h(
        "span",
        {},
        h("strong", {}, title),
        " ",
        seats.length > 0 && h("span.soft.small", {}, playerRange(seats)),
      ),
      h("span.hint", {}, about),
    ),
  );
  return h("fieldset", { key: "games" }, h("legend.unseen", {}, tr("Game")), h("div.choices", {}, tiles));
}
