// The game and its house rules: a form for the host, made from the game's options, and a list for the rest.

import { h, icon } from "../dom.js";
import { attempt } from "../feedback.js";
import { gameChoices } from "../game-choices.js";
import { ruleField } from "../rule-field.js";
import { select } from "../select.js";
import { timerField, timerWords } from "./timer.js";

/**
 * @import {Game, Guide, Lobby, Option} from "../protocol.js"
 * @import {Party} from "../table/local-seats.js"
 */

export class Rules {
  /** The last refusal, and the rule that it was about. */
  #problem = { key: "", reason: "" };

  /**
   * @param {Party} party
   * @param {() => void} changed
   */
  constructor(party, changed) {
    this.party = party;
    this.changed = changed;
  }

  /**
   * @param {Guide} guide
   * @param {Game} game
   */
  draw(guide, game) {
    const { lobby, isHost } = this.party;
    // A seat is named only for a chosen dealer.
    const options = game.options.filter(({ kind }) => kind !== "seat" || lobby.rules.dealer === "chosen");
    const agreed = options.filter((option) => lobby.rules[option.key] !== option.default);
    const tags = agreed.map((option) => `${option.label}: ${inWords(option, lobby)}`);
    if (lobby.turn_seconds) tags.push(`Turn timer: ${timerWords(lobby.turn_seconds)}`);
    return h(
      "section.rules.panel.stack",
      { "aria-labelledby": "rules-title" },
      h("h2", { id: "rules-title" }, isHost ? "Game and rules" : game.title),
      isHost ? this.#gameForm(guide, game) : h("p.soft", {}, game.about),
      tags.length > 0 &&
        h(
          "ul.row.agreed",
          { "aria-label": "Agreed rules" },
          tags.map((tag) => h("li.tag", {}, tag)),
        ),
      guide.notices.map((notice) => h("p.note", { key: notice }, icon("warning"), notice)),
      h(
        "details",
        {},
        h("summary", {}, "House rules"),
        isHost
          ? h(
              "div.rule-fields",
              { key: game.id },
              options.map((option) => this.#field(option)),
              timerField(this.party, "timer"),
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
   * @param {Game} game
   */
  #gameForm(guide, game) {
    const { preset, rules } = this.party.lobby;
    // What you play for does not depend on what you play.
    const choose = (/** @type {string} */ id) =>
      this.#change("game", { game: id, rules: { stakes: rules.stakes } });
    const presets = game.presets.map(
      ({ id, title, about }) => /** @type {const} */ ([id, `${title}: ${about}`]),
    );
    return [
      gameChoices(guide.games, game.id, choose),
      h(
        "div.field",
        {},
        h("label", { for: "preset" }, "Way to play"),
        select({ id: "preset" }, [[game.id, "The deck’s own rules"], ...presets], preset ?? game.id, choose),
        this.#complaint("game"),
      ),
    ];
  }

  /** @param {Option} option */
  #field(option) {
    const { key } = option;
    return ruleField(
      option,
      this.party.lobby,
      (value) => this.#change(key, { rules: { [key]: value } }),
      this.#complaint(key),
    );
  }

  /** @param {string} key */
  #complaint(key) {
    return this.#problem.key === key && h("p.note.bad", { role: "alert" }, this.#problem.reason);
  }

  /**
   * @param {string} key
   * @param {object} body
   */
  async #change(key, body) {
    this.#problem = { key: "", reason: "" };
    const complain = (/** @type {string} */ reason) => {
      this.#problem = { key, reason };
    };
    await attempt(() => this.party.request("PATCH", "", { body }), complain);
    this.changed();
  }
}

/**
 * @param {Option} option
 * @param {Lobby} lobby
 */
function inWords({ key, kind, choices, unset }, { rules, seats }) {
  const value = rules[key];
  if (kind === "switch") return value ? "On" : "Off";
  if (kind === "choice") return choices[String(value)];
  if (kind === "seat") return seats[Number(value)]?.name ?? "Nobody yet";
  return String(value ?? unset) || "None";
}
