// The frame that every game is drawn in: rivals above, the story, the centre, your hand, and what to do now.

import { byId, h, render, unseen } from "../dom.js";
import { keepingFocus, REST } from "../focus.js";
import { tr, trc } from "../i18n.js";
import { fitRows } from "./pieces.js";
import { rivals, seatChip } from "./seats.js";
import * as throws from "./throws.js";

/**
 * @import {Content} from "../dom.js"
 * @import {GameModule, Scene} from "./scene.js"
 * @import {SeatLook} from "./seats.js"
 *
 * @typedef {object} Frame
 * @property {string} story
 * @property {Content} status Shown in place of the game's prompt when no move is offered.
 * @property {Content} controls Beside the prompt.
 * @property {() => Content} [tip] A rule for a first-time player, in place of the centre.
 * @property {Content} [over] What lies on top of everything.
 * @property {(seat: number) => SeatLook} [seat] What the screen adds to the game's drawing of a seat.
 */

/** With only so much of it out of sight, a hand can still be read. */
const BEARABLE_OVERFLOW_PX = 50;

/**
 * @param {GameModule} game
 * @param {Scene} scene
 * @param {Frame} frame
 */
export function drawBoard(game, scene, frame) {
  const drawing = (scene.view.type === "throws" ? throws : game).draw(scene);
  const look = (/** @type {number} */ seat) => ({ ...drawing.seat(seat), ...frame.seat?.(seat) });
  const others = rivals(scene);
  const places = others.map((seat, place) => {
    const vars = { arc: (place - (others.length - 1) / 2) ** 2 };
    const own = look(seat);
    return h("li", { key: seat, vars }, seatChip(scene, seat, own), own.extra);
  });
  const asked = scene.offers.length > 0;
  const props = {
    "data-game": scene.view.type,
    "data-rivals": others.length,
    vars: { rivals: others.length },
    is: { asked },
  };
  showOnBoard(
    h(
      "div.layout",
      props,
      h("ul.rivals", { "aria-label": tr("Players") }, places),
      h("p.story", {}, h("span", { key: frame.story }, frame.story)),
      h(
        "div.foot",
        {},
        scene.me !== null && seatChip(scene, scene.me, look(scene.me)),
        h(
          "h2.prompt",
          { id: "prompt", ...REST },
          asked
            ? drawing.prompt
            : frame.status || drawing.status || unseen(trc("the game is going on", "Playing")),
        ),
        frame.controls,
      ),
      h("div.hand-area", {}, drawing.hand),
      drawing.over,
      h("div.centre", { "data-spot": "centre" }, drawing.centre),
      drawing.roomForTip && frame.tip?.(),
      frame.over,
    ),
  );
  fitRows();
}

/** A crowded table is taller than a phone, and a turn starts with the hand, at the bottom. */
export function showHand() {
  const board = byId("board");
  if (board.scrollHeight - board.clientHeight > BEARABLE_OVERFLOW_PX) board.scrollTop = board.scrollHeight;
}

/** @param {Content} content */
export function showOnBoard(content) {
  keepingFocus(() => render(byId("board"), content));
}
