// What a finger, a pen, a mouse or the keys do to the picture.

/**
 * @import {Sticker} from "../../schema.js"
 * @import {Scene} from "./scene.js"
 * @typedef {"move" | "marker" | "eraser" | "stickers"} Tool
 */

const MOST_STICKERS = 60;
const NEW_STICKER = 0.3;
const NUDGE = 0.02;
/** @type {Record<string, [number, number]>} */
const ARROWS = {
  ArrowLeft: [-NUDGE, 0],
  ArrowRight: [NUDGE, 0],
  ArrowUp: [0, -NUDGE],
  ArrowDown: [0, NUDGE],
};

export class Pointer {
  colour = "#2b1d2e";
  width = 0.02;
  /** The place in the scene's list of the sticker that is held, or -1. */
  held = -1;
  /** @type {{id: number, at: [number, number]} | null} The one pointer that is followed: a palm is not. */
  #pointer = null;

  /**
   * @param {Scene} scene
   * @param {Tool} tool
   */
  constructor(scene, tool) {
    this.scene = scene;
    this.tool = tool;
  }

  get draws() {
    return this.tool === "marker" || this.tool === "eraser";
  }

  /** @returns {Sticker | undefined} */
  get sticker() {
    return this.draws ? undefined : this.scene.layers.stickers[this.held];
  }

  /** @param {PointerEvent} event */
  down(event) {
    if (this.#pointer || event.button !== 0) return;
    const { scene } = this;
    const at = placeOf(event, event);
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    this.#pointer = { id: event.pointerId, at };
    this.held = scene.layers.stickers.findLastIndex(
      ({ x, y, size }) => Math.hypot(x - at[0], y - at[1]) < size * 0.55,
    );
    if (this.draws || this.sticker || (this.tool === "move" && scene.layers.photo)) scene.remember();
    if (!this.draws) return;
    const stroke = { colour: this.tool === "marker" ? this.colour : null, width: this.width, points: [at] };
    scene.layers.strokes.push(stroke);
    scene.drawStroke(stroke, 0);
  }

  /**
   * @param {PointerEvent} event
   * @returns {boolean} Whether anything changed.
   */
  moved(event) {
    if (this.#pointer?.id !== event.pointerId) return false;
    const [from, at] = [this.#pointer.at, placeOf(event, event)];
    const stroke = this.scene.layers.strokes.at(-1);
    this.#pointer.at = at;
    if (this.draws && stroke) {
      // A quick line has more points than frames.
      const steps = event.getCoalescedEvents?.() ?? [];
      const drawn = stroke.points.length;
      stroke.points.push(...steps.map((step) => placeOf(step, event)), at);
      this.scene.drawStroke(stroke, drawn);
    } else this.#slide(at[0] - from[0], at[1] - from[1]);
    return true;
  }

  /** @param {PointerEvent} event */
  up(event) {
    if (this.#pointer?.id === event.pointerId) this.#pointer = null;
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (event.key in ARROWS && !this.draws) {
      event.preventDefault();
      this.scene.remember();
      this.#slide(...ARROWS[event.key]);
    } else if (["Delete", "Backspace"].includes(event.key)) this.removeSticker();
  }

  /** @param {string} name */
  addSticker(name) {
    const { visible, layers } = this.scene;
    if (layers.stickers.length >= MOST_STICKERS) return;
    this.scene.remember();
    // Round the middle, so that each new one can be seen.
    const [turn, out] = [layers.stickers.length * 2.4, layers.stickers.length ? 0.25 : 0];
    const x = visible.x + visible.width * (0.5 + out * Math.cos(turn));
    const y = visible.y + visible.height * (0.5 + out * Math.sin(turn));
    this.held = layers.stickers.push({ name, x, y, size: NEW_STICKER, turn: 0 }) - 1;
  }

  removeSticker() {
    if (!this.sticker) return;
    this.scene.remember();
    this.scene.layers.stickers.splice(this.held, 1);
    this.held = -1;
  }

  /**
   * @param {number} across
   * @param {number} down
   */
  #slide(across, down) {
    const { sticker } = this;
    const inside = (/** @type {number} */ at) => Math.min(1, Math.max(0, at));
    if (sticker) Object.assign(sticker, { x: inside(sticker.x + across), y: inside(sticker.y + down) });
    else if (this.tool === "move") this.scene.crop(across, down);
  }
}

/**
 * @param {PointerEvent} step
 * @param {PointerEvent} event
 * @returns {[number, number]}
 */
function placeOf({ clientX, clientY }, { currentTarget }) {
  const { left, top, width, height } = /** @type {Element} */ (currentTarget).getBoundingClientRect();
  return [(clientX - left) / width, (clientY - top) / height];
}
