// What to ask of the balance report: the game, the players, and other rules to try.

import { h, icon } from "../dom.js";
import { tr } from "../i18n.js";
import { JobForm } from "./form.js";
import { startButton } from "./progress.js";
import { JobTracker } from "./tracker.js";

/**
 * @import {BalanceRequest} from "../schema.js"
 * @import {Studio} from "../studio/studio.js"
 * @typedef {Studio["draft"]["games"][number]} Game
 */

/** @type {[number | null, string][]} */
const EFFORTS = [
  [200, tr("Quick: 200 games")],
  [null, tr("Usual: up to 4,000 games")],
  [20_000, tr("Thorough: 20,000 games")],
];

export const balanceJob = new JobTracker("balance");
/** @type {Required<Pick<BalanceRequest, "game" | "players" | "compare" | "minutes" | "games">>} */
const question = { game: null, players: null, compare: [], minutes: null, games: null };
export const balanceForm = new JobForm("balance", question, {
  valuesOf: ({ game, players, compare, minutes, games }) => ({ game, players, compare, minutes, games }),
});

/** @param {Studio} studio */
export function balancePanel(studio) {
  const form = balanceForm;
  form.prepare(studio, balanceJob.job);
  const { games, game: own } = studio.draft;
  const game = games.find(({ id }) => id === (question.game ?? own)) ?? games[0];
  // A game that is not named is the deck's own, with the preset that it may have.
  const named = (/** @type {string} */ id) => (id === own ? null : id);
  question.game = named(game.id);
  if (!game.seats.includes(question.players ?? 0)) question.players = game.seats[0];
  const length = tr("Leave it empty, or say how long a game should last, and rules will be found for that.");
  return h(
    "form.panel.stack",
    { onsubmit: form.submit(() => balanceJob.start(studio, { kind: "balance", ...question })) },
    h("h2", {}, tr("Is it fun and fair?")),
    h(
      "p.soft",
      {},
      tr("Bots play your deck thousands of times, by the real rules, and tell you how it went."),
    ),
    h(
      "div.job-fields",
      {},
      form.choice(
        "game",
        tr("Game"),
        games.map(({ id, title }) => [named(id), title]),
      ),
      form.choice(
        "players",
        tr("Players"),
        game.seats.map((count) => [count, String(count)]),
      ),
    ),
    form.several(
      "compare",
      tr("Compare with other house rules"),
      tr("Add a rule to try…"),
      otherRules(studio, game),
    ),
    form.number("minutes", tr("Wanted length, in minutes"), { min: 1, max: 1440 }, length),
    form.choice("games", tr("Effort"), EFFORTS),
    startButton(balanceJob, "primary.big", icon("bot"), tr("Play the games")),
  );
}

/**
 * The game's presets, and each rule with a value that it does not have now.
 * @param {Studio} studio
 * @param {Game} game
 * @returns {[string, string][]}
 */
function otherRules({ draft }, game) {
  const rules = (game.id === draft.game ? draft.rules : draft.settings.rules?.[game.id]) ?? {};
  const ofPlay = game.options.filter(({ key }) => !["dealer", "direction"].includes(key));
  /** @type {[string, string][]} */
  const found = game.presets.map(({ id, title }) => [id, title]);
  for (const option of ofPlay)
    for (const [value, words] of otherValues(option, rules[option.key] ?? option.default))
      found.push([`${option.key}=${value}`, tr("{rule} ({value})", { rule: option.label, value: words })]);
  return found;
}

/**
 * @param {Game["options"][number]} option
 * @param {unknown} now
 * @returns {[unknown, string][]}
 */
function otherValues({ kind, choices, least, most }, now) {
  if (kind === "switch") return [[!now, now ? tr("off") : tr("on")]];
  if (kind === "choice") return Object.entries(choices).filter(([value]) => value !== now);
  if (kind !== "number") return [];
  const near = now ? [0.5, 1.5, 2].map((times) => Math.round(Number(now) * times)) : [3, 5, 10];
  return [...new Set(near)].filter((n) => n !== now && n >= least && n <= most).map((n) => [n, String(n)]);
}
