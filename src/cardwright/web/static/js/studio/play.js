// From the studio to a game.

import { h, icon } from "../dom.js";
import { busy, openDialog } from "../feedback.js";
import { tr, trn } from "../i18n.js";
import { goToLobby, openTable, playBots, playShortGame } from "../new-table.js";
import { note } from "./advice.js";

/**
 * @import {DraftRow} from "../schema.js"
 * @import {Studio} from "./studio.js"
 */

/**
 * The deck's own game if it can be dealt, or else the first that can.
 * @param {Studio} studio
 */
async function gameToPlay(studio) {
  await studio.settled();
  const { games, game, advice } = studio.draft;
  const playable = games.filter(({ seats }) => seats.length > 0);
  const found = playable.find(({ id }) => id === game) ?? playable.at(0);
  const reasons = advice.filter(
    ({ code, row, severity }) => code === "no-games" || (!row && severity !== "note"),
  );
  if (!found) explain(studio, tr("Not ready to play yet"), reasons);
  return found;
}

/**
 * @param {Studio} studio
 * @param {string} title
 * @param {import("../schema.js").Advice[]} reasons
 */
function explain(studio, title, reasons) {
  const notes = reasons.map((reason) => note(studio, reason));
  // Any fix that is chosen makes it out of date.
  const onclick = (/** @type {Event} */ { target }) => target instanceof HTMLButtonElement && dialog.close();
  const dialog = openDialog(title, h("div.stack.tight", { onclick }, notes));
}

/** @param {number[]} seats */
function forPlayers(seats) {
  const [least, most] = [seats[0], seats[seats.length - 1]];
  return least < most
    ? trn("For {least}–{count} player.", "For {least}–{count} players.", most, { least })
    : trn("For {count} player.", "For {count} players.", most);
}

/** @param {Studio} studio */
export async function offerGames(studio) {
  const game = await gameToPlay(studio);
  if (!game) return;
  const bot = busy(() => playShortGame(studio.id, game));
  const friends = busy(async () => goToLobby(await openTable(studio.id, game)));
  openDialog(
    tr("Play {game}", { game: game.title }),
    h(
      "div.stack",
      {},
      h(
        "p.soft",
        {},
        [game.about, forPlayers(game.seats), tr("Later edits do not change a game that has begun.")].join(
          " ",
        ),
      ),
      h(
        "button.button.gold.big",
        { onclick: bot },
        icon("bot"),
        game.seats[0] > 2 ? tr("Play bots now") : tr("Play a bot now"),
      ),
      h("button.button.primary.big", { onclick: friends }, icon("people"), tr("Play with friends")),
    ),
  );
}

/**
 * @param {Studio} studio
 * @param {DraftRow} row A special.
 */
export async function trySpecial(studio, row) {
  await studio.settled();
  const { rows, advice } = studio.draft;
  if (!rows.some(({ id, card }) => id === row.id && card))
    return explain(
      studio,
      tr("This card is not ready yet"),
      advice.filter((each) => each.row === row.id),
    );
  const game = await gameToPlay(studio);
  if (game) await playBots(await studio.ask("POST", "/draft/trial", { row: row.id }), game);
}
