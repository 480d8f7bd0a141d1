// The lobby: where people gather and agree the rules before the deal.

import { credits, face } from "../cards.js";
import { byId, h, icon, render } from "../dom.js";
import { attempt } from "../feedback.js";
import { keepingFocus } from "../focus.js";
import { tr } from "../i18n.js";
import { connectionMark } from "../table/bar.js";
import { announce } from "../table/log.js";
import { newLinkButton } from "../table/new-address.js";
import { howToPlay, lengthTag } from "./guide.js";
import { invite } from "./invite.js";
import { PlayersPanel } from "./players.js";
import { RulesPanel } from "./rules.js";

/**
 * @import {Deck} from "../cards.js"
 * @import {Guide, GameLength} from "../schema.js"
 * @import {LocalSeats} from "../table/local-seats.js"
 */

export class LobbyScreen {
  /** @type {{guide: Guide | null, length: GameLength | null}} */
  #answers = { guide: null, length: null };
  /** The rules and the number of seats that the answers were last asked for. */
  #asked = "";

  /**
   * @param {LocalSeats} local
   * @param {Deck} deck
   */
  constructor(local, deck) {
    this.local = local;
    this.deck = deck;
    this.names = local.lobby.seats.map((seat) => seat.name);
    this.players = new PlayersPanel(local, () => this.draw());
    this.rules = new RulesPanel(local, () => this.draw());
  }

  draw() {
    const { local, deck } = this;
    if (local.lobby.phase !== "lobby") return;
    this.#refresh();
    this.#announceArrivals();
    const { guide, length } = this.#answers;
    const game = guide?.games.find(({ id }) => id === local.lobby.game);
    if (!guide || !game) return;
    const head = h(
      "header.lobby-head.felt",
      {},
      face(deck.cards.find((card) => card.top) ?? deck.cards[0], { "aria-hidden": "true" }),
      h(
        "div.stack.tight",
        {},
        h("h1", {}, h("bdi", {}, deck.title), " ", h("small", {}, game.title)),
        length ? lengthTag(length) : h("p.length"),
      ),
      connectionMark(local.status),
    );
    const how = h(
      "section.panel.stack",
      { "aria-labelledby": "how-title" },
      h("h2", { id: "how-title" }, tr("How to play")),
      howToPlay(guide),
    );
    const about = h(
      "section.panel.stack.tight",
      { "aria-labelledby": "about-title" },
      h(
        "div.row.apart",
        {},
        h("h2", { id: "about-title" }, tr("The deck")),
        h(
          "a.button.small",
          { href: `/d/${local.lobby.deck.id}`, target: "_blank" },
          icon("cards"),
          tr("See the cards"),
        ),
      ),
      deck.description && h("p", { dir: "auto", lang: deck.language }, deck.description),
      credits(deck),
    );
    const columns = [
      h(
        "div.stack",
        { key: "people" },
        this.players.draw(guide, game),
        invite(local.lobby, () => this.draw()),
        about,
      ),
      h("div.stack", { key: "game" }, this.rules.draw(guide, game), how),
    ];
    keepingFocus(() =>
      render(byId("lobby"), head, newLinkButton(local), h("div.lobby-columns", {}, columns)),
    );
  }

  #refresh() {
    const { game, rules, seats } = this.local.lobby;
    const asked = JSON.stringify([game, rules, seats.length]);
    if (asked === this.#asked) return;
    this.#asked = asked;
    for (const name of /** @type {const} */ (["guide", "length"])) {
      const ask = async () => {
        const answer = await this.local.request("GET", `/${name}`);
        if (asked !== this.#asked) return;
        Object.assign(this.#answers, { [name]: answer });
        this.draw();
      };
      // Asked again with the next message, of which a new connection brings one.
      attempt(ask, () => {
        this.#asked = "";
      });
    }
  }

  #announceArrivals() {
    const names = this.local.lobby.seats.map((seat) => seat.name);
    for (const name of names)
      if (!this.names.includes(name)) announce(tr("{player} sits down.", { player: name }));
    for (const name of this.names)
      if (!names.includes(name)) announce(tr("{player} leaves.", { player: name }));
    this.names = names;
  }
}
