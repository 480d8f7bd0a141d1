// The end of a game: who won, the scores, the stakes, and what next.

import { credits } from "../cards.js";
import { h, icon, unseen } from "../dom.js";
import { editLink } from "../edit-link.js";
import { busy } from "../feedback.js";
import { REST } from "../focus.js";
import { listing, tr, trc, trParts } from "../i18n.js";
import { avatar, playerName } from "../players.js";

/**
 * @import {Outcome, State} from "../schema.js"
 * @import {LocalSeats} from "./local-seats.js"
 * @import {Reactions} from "./reactions.js"
 */

const CONFETTI = 28;
/** @type {Record<string, string>} */
const REASONS = {
  "last-player": tr("Everyone else is out."),
  "played-out": tr("The cards are played out."),
  "round-limit": tr("The round limit was reached, so the best score wins."),
  "ended-early": tr("The host ended the game on the score."),
  stalemate: tr("It is a stalemate, so the best score wins."),
};

/**
 * @param {LocalSeats} local
 * @param {State | undefined} state The last. It has no outcome if the game was closed unfinished.
 * @param {{deck: import("../cards.js").Deck, reactions: Reactions, replay: () => Promise<void>}} parts
 */
export function results(local, state, { deck, reactions, replay }) {
  const outcome = state?.outcome;
  const won = outcome?.winners.some((seat) => local.seats.includes(seat));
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
      h("h2", REST, outcome ? headline(local, outcome.winners) : tr("This game is closed")),
      h("p.soft", {}, outcome ? REASONS[outcome.reason] : local.lobby.closed),
      outcome && [
        scores(local, outcome, state?.score_labels ?? [], reactions),
        tally(local, outcome),
        stakes(local, outcome),
      ],
      whatNext(local, replay),
    ),
    credits(deck),
  );
}

/**
 * @param {LocalSeats} local
 * @param {number[]} seats
 */
function names({ lobby }, seats) {
  return listing(seats.map((seat) => lobby.seats[seat].name));
}

/**
 * @param {LocalSeats} local
 * @param {number[]} winners
 */
function headline(local, winners) {
  if (winners.length > 2 && winners.length === local.lobby.seats.length)
    return tr("Everyone shares the win!");
  if (winners.length > 1) return tr("{players} share the win!", { players: names(local, winners) });
  return !local.shared && local.seats.includes(winners[0])
    ? tr("You win!")
    : tr("{player} wins!", { player: names(local, winners) });
}

/**
 * @param {LocalSeats} local
 * @param {Outcome} outcome
 * @param {string[]} labels
 * @param {Reactions} reactions
 */
function scores({ lobby: { seats } }, { winners, scores }, labels, reactions) {
  const ranked = seats.map((_, seat) => seat).sort((a, b) => scores[b] - scores[a]);
  const rows = ranked.map((seat) => {
    const winner = winners.includes(seat);
    const says = reactions.of(seat);
    return h(
      "li",
      { is: { winner } },
      avatar(seats, seat),
      playerName(seats, seat),
      winner && [icon("crown"), unseen(tr("winner"))],
      says && h("span.tag", {}, says),
      h("strong", {}, labels[seat]),
    );
  });
  return h("ol.scores", { "aria-label": tr("Scores") }, rows);
}

/**
 * The wins over this game and those that it is a rematch of.
 * @param {LocalSeats} local
 * @param {Outcome} outcome
 */
function tally({ lobby: { seats } }, { winners }) {
  if (!seats.some(({ wins }) => wins > 0)) return null;
  const totals = seats
    .map(({ name, wins }, seat) => ({ name, wins: wins + Number(winners.includes(seat)) }))
    .filter(({ wins }) => wins > 0)
    .sort((a, b) => b.wins - a.wins)
    .map(({ name, wins }, place) => [place > 0 && ", ", h("bdi", {}, name), `\u00a0${wins}`]);
  return h("p.small", { key: "tally" }, trParts("Games won: {totals}", { totals: h("strong", {}, totals) }));
}

/**
 * @param {LocalSeats} local
 * @param {Outcome} outcome
 */
function stakes(local, { winners, scores }) {
  const losers = scores.flatMap((_, seat) => (winners.includes(seat) ? [] : seat));
  const sides = [
    tr("Won: {players}.", { players: names(local, winners) }),
    losers.length > 0 && [" ", tr("Lost: {players}.", { players: names(local, losers) })],
  ];
  const agreed = local.lobby.rules.stakes;
  return (
    !!agreed &&
    h(
      "div.stakes",
      {},
      h("h3", {}, trParts("The stakes: {stakes}", { stakes: h("bdi", {}, String(agreed)) })),
      h("p", {}, sides),
    )
  );
}

/**
 * @param {LocalSeats} local
 * @param {() => Promise<void>} replay
 */
function whatNext(local, replay) {
  const { rematch, deck } = local.lobby;
  const playing = local.isHost || local.seats.length > 0;
  const again = (/** @type {boolean} */ start) =>
    busy(async () =>
      rematch
        ? local.goToRematch()
        : local.moveTo((await local.request("POST", "/rematch", { body: { start } })).id),
    );
  return [
    (rematch || playing) &&
      h(
        "button.button.primary.big",
        { onclick: again(true) },
        icon("again"),
        rematch ? tr("Go to the rematch") : tr("Rematch"),
      ),
    h(
      "div.row.centred",
      {},
      h(
        "button.button.small",
        { key: "replay", onclick: busy(replay) },
        icon("play"),
        trc("a button: watch the game again", "Replay"),
      ),
      local.isHost &&
        !rematch &&
        h("button.button.small", { key: "change", onclick: again(false) }, tr("Change game or players")),
      h("a.button.quiet.small", { href: `/d/${deck.id}` }, tr("See the deck")),
      editLink(deck.id, "quiet.small"),
    ),
  ];
}
