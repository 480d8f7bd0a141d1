// The strip along the top of the table, and its mark of whether the page is connected.

import { byId, h, icon, render, staticAddress } from "../dom.js";
import { tr, trn } from "../i18n.js";

const LOW_ROUND_LIMIT = 100;
const CONNECTION = {
  online: tr("Connected"),
  connecting: tr("Connecting…"),
  lost: tr("Reconnecting…"),
  parked: tr("Open in other tabs"),
};

/** @param {keyof typeof CONNECTION} status */
export function connectionMark(status) {
  const props = { role: "status", "data-status": status, title: CONNECTION[status] };
  const mark = icon(status === "online" ? "signal" : "no-signal");
  return h("span.connection", props, mark, h("span", {}, CONNECTION[status]));
}

/**
 * @param {import("./local-seats.js").LocalSeats} local
 * @param {{title: string, rounds: number | undefined, openMenu: () => void}} game
 */
export function drawBar(local, { title, rounds, openMenu }) {
  // A shared device watches through a socket of its own.
  const watchers = (local.presence?.watchers ?? 0) - Number(local.shared);
  const watching = trn("{count} watching", "{count} watching", watchers);
  const seated = local.seats.length > 0;
  const detail = [
    title,
    rounds !== undefined && roundName(rounds + 1, Number(local.lobby.rules.round_limit)),
    !seated && tr("watching"),
  ];
  render(
    byId("bar"),
    h(
      "a.bar-home",
      { href: "/" },
      h("img", { src: staticAddress("logo.svg"), alt: tr("Cardwright home"), width: 32, height: 32 }),
    ),
    h(
      "h1",
      {},
      h("bdi", {}, local.lobby.deck.title),
      " ",
      h("small", {}, detail.filter(Boolean).join(" · ")),
    ),
    local.lobby.phase === "playing" && local.hostChange.draw("bar-notice"),
    watchers > 0 &&
      h("span.watchers", { title: watching, role: "img", "aria-label": watching }, icon("eye"), watchers),
    connectionMark(local.status),
    seated &&
      h(
        "button.button.quiet.round",
        { key: "react", popovertarget: "reactions", "aria-label": tr("React") },
        icon("smile"),
      ),
    h(
      "button.button.quiet.round.log-button",
      { key: "log", popovertarget: "log", "aria-label": tr("Log") },
      icon("log"),
    ),
    h(
      "button.button.quiet.round",
      { key: "menu", onclick: openMenu, "aria-label": tr("Menu") },
      icon("menu"),
    ),
  );
}

/**
 * @param {number} number
 * @param {number} limit A high one only stops an endless game, and is not worth showing.
 */
function roundName(number, limit) {
  return limit < LOW_ROUND_LIMIT
    ? tr("round {number} of {limit}", { number: Math.min(number, limit), limit })
    : tr("round {number}", { number });
}
