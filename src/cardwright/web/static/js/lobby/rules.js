// The game and its house rules: a form for the host, made from the game's options, and a list for the rest.

import { h, icon } from "../dom.js";
import { attempt } from "../feedback.js";
import { gameChoices } from "../game-choices.js";
import { tr, trc } from "../i18n.js";
import { ruleField } from "../rule-field.js";
import { select } from "../select.js";
import { timerField, timerWords } from "./timer.js";

/**
 * @import {GameInfo, Guide, LobbyMessage, Option, TableChanges} from "../schema.js"
 * @import {LocalSeats} from "../table/local-seats.js"
 */

export class RulesPanel {
  /**
   * Why each field's last change was refused.
   * @type {Map<string, string>}
   */
  #problems = new Map();
  /**
   * The changes that the server has not answered yet, which the form shows meanwhile.
   * @type {TableChanges[]}
   */
  #unanswered = [];
  /** One change at a time, so that the last one made is the one in force. */
  #queue = Promise.resolve();

  /**
   * @param {LocalSeats} local
   * @param {() => void} changed
   */
  constructor(local, changed) {
    this.local = local;
    this.changed = changed;
  }

  /**
   * @param {Guide} guide
   * @param {GameInfo} game
   */
  draw(guide, game) {
    const { lobby, isHost } = this.local;
    // A seat is named only for a chosen dealer.
    const options = game.options.filter(({ kind }) => kind !== "seat" || lobby.rules.dealer === "chosen");
    const agreed = options.filter((option) => lobby.rules[option.key] !== option.default);
    const tags = agreed.map((option) =>
      tr("{rule}: {value}", { rule: option.label, value: inWords(option, lobby) }),
    );
    if (lobby.turn_seconds) tags.push(tr("Turn timer: {time}", { time: timerWords(lobby.turn_seconds) }));
    return h(
      "section.rules.panel.stack",
      { "aria-labelledby": "rules-title" },
      h("h2", { id: "rules-title" }, isHost ? tr("Game and rules") : game.title),
      isHost ? this.#gameForm(guide, game) : h("p.soft", {}, game.about),
      tags.length > 0 &&
        h(
          "ul.row.agreed",
          { "aria-label": tr("Agreed rules") },
          tags.map((tag) => h("li.tag", {}, tag)),
        ),
      guide.notices.map((notice) => h("p.note", { key: notice }, icon("warning"), notice)),
      h(
        "details",
        {},
        h("summary", {}, tr("House rules")),
        isHost
          ? h(
              "div.rule-fields",
              { key: game.id },
              options.map((option) => this.#field(option)),
              timerField(
                "timer",
                this.#wanted().turn_seconds,
                (seconds) => this.#change("timer", { turn_seconds: seconds }),
                this.#complaint("timer"),
              ),
            )
          : h(
              "dl.rule-list",
              {},
              options.map((option) =>
                h("div", {}, h("dt", {}, option.label), h("dd", {}, inWords(option, lobby))),
              ),
            ),
      ),
    );
  }

  /**
   * @param {Guide} guide
   * @param {GameInfo} game
   */
  #gameForm(guide, game) {
    const { preset, rules } = this.local.lobby;
    const asked = this.#unanswered.findLast((change) => change.game)?.game;
    const askedGame = guide.games.find(({ id }) => id === asked)?.id;
    // What you play for does not depend on what you play.
    const choose = (/** @type {string} */ id) =>
      this.#change("game", { game: id, rules: { stakes: rules.stakes } });
    const presets = game.presets.map(
      ({ id, title, about }) => /** @type {const} */ ([id, tr("{title}: {about}", { title, about })]),
    );
    return [
      gameChoices(guide.games, askedGame ?? game.id, choose),
      h(
        "div.field",
        {},
        h("label", { for: "preset" }, tr("Way to play")),
        select(
          { id: "preset" },
          [[game.id, tr("The deck’s own rules")], ...presets],
          asked ?? preset ?? game.id,
          choose,
        ),
        this.#complaint("game"),
      ),
    ];
  }

  /** @param {Option} option */
  #field(option) {
    const { key } = option;
    return ruleField(
      option,
      this.#wanted(),
      (value) => this.#change(key, { rules: { [key]: value } }),
      this.#complaint(key),
    );
  }

  /** The lobby as it will be if the server agrees. */
  #wanted() {
    const { lobby } = this.local;
    const timer = this.#unanswered.findLast((change) => "turn_seconds" in change) ?? lobby;
    const rules = Object.assign({}, lobby.rules, ...this.#unanswered.map((change) => change.rules));
    return { ...lobby, rules, turn_seconds: timer.turn_seconds ?? null };
  }

  /** @param {string} key */
  #complaint(key) {
    return this.#problems.has(key) && h("p.note.bad", { role: "alert" }, this.#problems.get(key));
  }

  /**
   * @param {string} key
   * @param {TableChanges} body
   */
  #change(key, body) {
    if (key === "game") this.#problems.clear();
    this.#problems.delete(key);
    const complain = (/** @type {string} */ reason) => this.#problems.set(key, reason);
    this.#unanswered.push(body);
    this.#queue = this.#queue.then(async () => {
      await attempt(() => this.local.change(body), complain);
      this.#unanswered.shift();
      this.changed();
    });
  }
}

/**
 * @param {Option} option
 * @param {LobbyMessage} lobby
 */
function inWords({ key, kind, choices, unset_label }, { rules, seats }) {
  const value = rules[key];
  if (kind === "switch") return value ? tr("On") : tr("Off");
  if (kind === "choice") return choices[String(value)];
  if (kind === "seat") return seats[Number(value)]?.name ?? tr("Nobody yet");
  return String(value ?? unset_label ?? "") || trc("a house rule's value", "None");
}
