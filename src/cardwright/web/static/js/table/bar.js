// The strip along the top of the table.

import { byId, h, icon, render, unseen } from "../dom.js";
import { connectionMark } from "./connection.js";

/**
 * @param {import("./local-seats.js").Party} party
 * @param {{title: string, rounds: number | undefined, openMenu: () => void}} game
 */
export function drawBar(party, { title, rounds, openMenu }) {
  // A shared device watches through a socket of its own.
  const watchers = (party.presence?.watchers ?? 0) - Number(party.shared);
  const seated = party.seats.length > 0;
  const detail = [title, rounds !== undefined && `round ${rounds + 1}`, !seated && "watching"];
  render(
    byId("bar"),
    h(
      "a.bar-home",
      { href: "/" },
      h("img", { src: "/static/logo.svg", alt: "Cardwright home", width: 32, height: 32 }),
    ),
    h(
      "h1",
      {},
      h("bdi", {}, party.lobby.deck.title),
      " ",
      h("small", {}, detail.filter(Boolean).join(" · ")),
    ),
    watchers > 0 && h("span.watchers", { title: "Watching" }, icon("eye"), watchers, unseen(" watching")),
    connectionMark(party.status),
    seated &&
      h(
        "button.button.quiet.round",
        { key: "react", popovertarget: "reactions", "aria-label": "React" },
        icon("smile"),
      ),
    h(
      "button.button.quiet.round.log-button",
      { key: "log", popovertarget: "log", "aria-label": "Log" },
      icon("log"),
    ),
    h("button.button.quiet.round", { key: "menu", onclick: openMenu, "aria-label": "Menu" }, icon("menu")),
  );
}
