// The owner's choice of who can reach this computer, and what has come of it.

import { h, icon } from "../dom.js";
import { attempt, busy, confirmed } from "../feedback.js";
import { tr } from "../i18n.js";
import { changeSharing, watchSharing } from "./sharing.js";

/** @import {SharingView} from "../schema.js" */

/** Why the last choice was refused. */
let problem = "";

/**
 * Null in any browser but the owner's.
 * @param {string} place As for `watchSharing`.
 * @param {() => void} redraw
 * @param {import("../dom.js").Content} [links] They go between the state and the lesser controls.
 */
export function sharingControl(place, redraw, links) {
  const view = watchSharing(place, redraw);
  if (!view) return null;
  const complain = (/** @type {string} */ reason) => {
    problem = reason;
    redraw();
  };
  const choosing = (/** @type {SharingView["reach"]} */ reach) =>
    busy(async ({ target }) => {
      const control = /** @type {Element} */ (target).closest(".sharing");
      complain("");
      await choose(view, reach);
      // The link is about to appear below it.
      if (control && control.getBoundingClientRect().top > innerHeight / 2)
        control.scrollIntoView({ block: "center" });
    }, complain);
  /** @type {(reach: "wifi" | "anywhere", symbol: string, label: string) => import("../dom.js").Part} */
  const choice = (reach, symbol, label) =>
    h(
      "button.button",
      { key: reach, "aria-pressed": String(view.reach === reach), onclick: choosing(reach) },
      icon(view.reach === reach ? "tick" : symbol),
      label,
    );
  const canStop = view.reach === "anywhere" || (view.reach === "wifi" && !view.always_on_wifi);
  return h(
    "div.sharing.stack.tight",
    { key: "sharing" },
    h(
      "div.sharing-choices",
      { role: "group", "aria-label": tr("Where the others are") },
      choice("wifi", "wifi", tr("On this Wi-Fi")),
      choice("anywhere", "globe", tr("Anywhere")),
    ),
    h("p.note.bad", { key: "problem", role: "alert" }, problem),
    h("div.stack.tight", { key: "state", role: "status" }, stateNotes(view)),
    links,
    view.tunnel === "failed" &&
      h("button.button", { key: "again", onclick: choosing("anywhere") }, icon("again"), tr("Try again")),
    canStop && makingSwitch(view, redraw),
    canStop &&
      h(
        "div",
        { key: "stop" },
        h("button.button.small", { onclick: choosing("computer") }, icon("close"), tr("Stop sharing")),
      ),
  );
}

/**
 * Whether links work on other devices.
 * @param {SharingView} view
 */
export function isShared({ reach, tunnel }) {
  return reach === "wifi" || tunnel === "open";
}

/** @param {SharingView} view */
function stateNotes({ reach, tunnel, moved, service }) {
  /** @type {(kind: string, symbol: string, words: string) => import("../dom.js").Part} */
  const note = (kind, symbol, words) => h(`p.note${kind}`, { key: words }, icon(symbol), words);
  const named = { service: service?.name ?? "" };
  if (reach === "computer")
    return h("p.hint", {}, tr("Choose where the others are. Until then, links open on this computer only."));
  if (tunnel === "starting") return note("", "clock", tr("Getting an address from {service}…", named));
  if (tunnel === "reconnecting")
    return note(".bad", "no-signal", tr("The connection to {service} is lost. Reconnecting…", named));
  if (tunnel === "failed")
    return note(
      ".bad",
      "no-signal",
      tr(
        "No address has come from {service}. Check that this computer is online. Cardwright keeps trying.",
        named,
      ),
    );
  return [
    moved &&
      note(
        "",
        "warning",
        tr("The address has changed. Links that you sent before no longer work: send them again."),
      ),
    tunnel
      ? note(
          ".good",
          "signal",
          tr(
            "Open to anyone with the link, through {service}. The address lasts only while Cardwright runs.",
            named,
          ),
        )
      : note(".good", "signal", tr("Open to devices on this Wi-Fi, while Cardwright runs.")),
    h(
      "p.hint",
      {},
      tunnel
        ? tr("A new address can take a minute to start working.")
        : tr(
            "If the link does not open, allow Cardwright in this computer’s firewall, or choose “Anywhere”.",
          ),
    ),
  ];
}

/**
 * @param {SharingView} view
 * @param {() => void} redraw
 */
function makingSwitch(view, redraw) {
  const onchange = async (/** @type {Event} */ { target }) => {
    const { checked } = /** @type {HTMLInputElement} */ (target);
    await attempt(() => changeSharing({ visitors_may_make: checked }));
    redraw();
  };
  return h(
    "label.switch.small",
    { key: "making" },
    tr("Let visitors make, change and print decks"),
    h("input", { type: "checkbox", role: "switch", checked: view.visitors_may_make, onchange }),
  );
}

/**
 * @param {SharingView} view
 * @param {SharingView["reach"]} reach
 */
async function choose({ service, tunnel }, reach) {
  const agree = reach === "anywhere" && service !== null && !service.agreed;
  if (agree) {
    const consequence = tr(
      "Visitors will reach this computer through {service}. That outside service gives it an address on the internet, and can read all that passes through: cards, names and pictures. You are asked only once.",
      { service: service.name },
    );
    if (!(await confirmed(tr("Use an outside service?"), consequence, tr("Agree and go on")))) return;
  }
  if (reach !== "anywhere" && tunnel === "open") {
    const consequence = tr(
      "Those who came by it are cut off, and the links that you sent will never work again.",
    );
    if (!(await confirmed(tr("Close the address on the internet?"), consequence, tr("Close it")))) return;
  }
  await changeSharing({ reach, agree });
}
