// The end of a game: who won, the scores, the stakes, and what next.

import { api } from "../api.js";
import { avatar } from "../avatar.js";
import { credits } from "../cards.js";
import { h, icon, unseen } from "../dom.js";
import { editLink } from "../edit-link.js";
import { busy } from "../feedback.js";
import { REST } from "../focus.js";
import { counted, listed } from "../words.js";

/**
 * @import {Outcome} from "../protocol.js"
 * @import {Party} from "./local-seats.js"
 * @import {Reactions} from "./reactions.js"
 */

const CONFETTI = 28;
/** @type {Record<string, string>} */
const REASONS = {
  "last-player": "Everyone else is out.",
  "played-out": "The cards are played out.",
  "round-limit": "The round limit was reached, so the best score wins.",
  "ended-early": "The host ended the game on the score.",
  stalemate: "It is a stalemate, so the best score wins.",
};

/**
 * @param {Party} party
 * @param {Outcome | null} outcome None for a game that was closed unfinished.
 * @param {{deck: import("../cards.js").Deck, score: string, reactions: Reactions, replay: () => Promise<void>}} room
 */
export function ending(party, outcome, { deck, score, reactions, replay }) {
  const won = outcome?.winners.some((seat) => party.seats.includes(seat));
  const confetti = Array.from({ length: CONFETTI }, (_, piece) =>
    h("i", { "data-seat": piece % 6, vars: { x: (piece * 37) % 100, wait: (piece * 13) % 10 } }),
  );
  return h(
    "div.ending",
    {},
    won && h("div.confetti", { "aria-hidden": "true" }, confetti),
    h(
      "section.ending-sheet.stack",
      {},
      h("span.trophy", {}, icon(outcome ? "crown" : "flag")),
      h("h2", REST, outcome ? headline(party, outcome.winners) : "This game is closed"),
      h("p.soft", {}, outcome ? REASONS[outcome.reason] : party.lobby.closed),
      outcome && [scores(party, outcome, score, reactions), tally(party, outcome), stakes(party, outcome)],
      whatNext(party, replay),
    ),
    credits(deck),
  );
}

/**
 * @param {Party} party
 * @param {number[]} seats
 */
function names({ lobby }, seats) {
  return listed(seats.map((seat) => lobby.seats[seat].name));
}

/**
 * @param {Party} party
 * @param {number[]} winners
 */
function headline(party, winners) {
  if (winners.length > 2 && winners.length === party.lobby.seats.length) return "Everyone shares the win!";
  if (winners.length > 1) return `${names(party, winners)} share the win!`;
  return !party.shared && party.seats.includes(winners[0]) ? "You win!" : `${names(party, winners)} wins!`;
}

/**
 * @param {Party} party
 * @param {Outcome} outcome
 * @param {string} noun
 * @param {Reactions} reactions
 */
function scores({ lobby: { seats } }, { winners, scores }, noun, reactions) {
  const ranked = seats.map((_, seat) => seat).sort((a, b) => scores[b] - scores[a]);
  const rows = ranked.map((seat) => {
    const winner = winners.includes(seat);
    const says = reactions.of(seat);
    return h(
      "li",
      { is: { winner } },
      avatar(seats, seat),
      h("bdi", {}, seats[seat].name),
      winner && [icon("crown"), unseen("winner")],
      says && h("span.tag", {}, says),
      h("strong", {}, counted(scores[seat], noun)),
    );
  });
  return h("ol.scores", { "aria-label": "Scores" }, rows);
}

/**
 * The wins over this game and those that it is a rematch of.
 * @param {Party} party
 * @param {Outcome} outcome
 */
function tally({ lobby: { seats } }, { winners }) {
  if (!seats.some(({ wins }) => wins > 0)) return null;
  const totals = seats
    .map(({ name, wins }, seat) => ({ name, wins: wins + Number(winners.includes(seat)) }))
    .filter(({ wins }) => wins > 0)
    .sort((a, b) => b.wins - a.wins)
    .map(({ name, wins }, place) => [place > 0 && ", ", h("bdi", {}, name), `\u00a0${wins}`]);
  return h("p.small", { key: "tally" }, h("strong", {}, "Games won: "), totals);
}

/**
 * @param {Party} party
 * @param {Outcome} outcome
 */
function stakes(party, { winners, scores }) {
  const losers = scores.flatMap((_, seat) => (winners.includes(seat) ? [] : seat));
  const sides = `Won: ${names(party, winners)}.${losers.length > 0 ? ` Lost: ${names(party, losers)}.` : ""}`;
  const agreed = party.lobby.rules.stakes;
  return (
    !!agreed &&
    h("div.stakes", {}, h("h3", {}, "The stakes: ", h("bdi", {}, String(agreed))), h("p", {}, sides))
  );
}

/**
 * A latecomer has the link of the first game, and the others may be several games on.
 * @param {string} id
 * @returns {Promise<string>}
 */
async function lastRematch(id) {
  const { rematch } = await api("GET", `/api/tables/${id}`);
  return rematch ? lastRematch(rematch.id) : id;
}

/**
 * @param {Party} party
 * @param {() => Promise<void>} replay
 */
function whatNext(party, replay) {
  const { rematch, deck } = party.lobby;
  const playing = party.isHost || party.seats.length > 0;
  const again = (/** @type {boolean} */ start) =>
    busy(async () =>
      party.moveTo(
        rematch
          ? await lastRematch(rematch.id)
          : (await party.request("POST", "/rematch", { body: { start } })).id,
      ),
    );
  return [
    (rematch || playing) &&
      h(
        "button.button.primary.big",
        { onclick: again(true) },
        icon("again"),
        rematch ? "Go to the rematch" : "Rematch",
      ),
    h(
      "div.row.centred",
      {},
      h("button.button.small", { key: "replay", onclick: busy(replay) }, icon("play"), "Replay"),
      party.isHost &&
        !rematch &&
        h("button.button.small", { key: "change", onclick: again(false) }, "Change game or players"),
      h("a.button.quiet.small", { href: `/d/${deck.id}` }, "See the deck"),
      editLink(deck.id, "quiet.small"),
    ),
  ];
}
