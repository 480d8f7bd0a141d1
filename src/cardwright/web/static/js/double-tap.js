// Every page loads this. When a tap replaces the control under the finger, the second half of a double tap
// would press a control that nobody has seen yet, so it is dropped. A tap elsewhere, a second tap on an
// unchanged control and the keyboard are never held up.

const CONTROLS = 'button, a[href], summary, label, [type="checkbox"], [type="radio"], [role="button"]';
const DOUBLE_TAP_MS = 400;
const DRIFT_PX = { mouse: 4, finger: 32 };

/** @typedef {{control: Element, name: string, x: number, y: number, time: number}} Tap */

/** @type {Tap | null} */
let last = null;

/**
 * `render` may reuse an element for another purpose, so a control is known by its name too.
 * @param {Element} control
 */
function nameOf(control) {
  return control.getAttribute("aria-label") ?? control.textContent ?? "";
}

/**
 * @param {MouseEvent} event
 * @param {Tap} first
 */
function repeats(event, { x, y, time }) {
  const mouse = event instanceof PointerEvent && event.pointerType === "mouse";
  // `detail` follows the system's double-click speed, but some phones leave it at 1.
  const soon = event.detail === 2 || event.timeStamp - time < DOUBLE_TAP_MS;
  return soon && Math.hypot(event.clientX - x, event.clientY - y) <= DRIFT_PX[mouse ? "mouse" : "finger"];
}

/**
 * @param {Tap} first
 * @param {Element} pressed
 */
function replaced({ control, name, x, y }, pressed) {
  const inPlace = pressed === control || control.contains(document.elementFromPoint(x, y));
  return !inPlace || nameOf(control) !== name;
}

addEventListener(
  "click",
  (event) => {
    // A key or a script clicks with a count of 0.
    if (event.detail === 0) return;
    const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
    if (control && last && repeats(event, last) && replaced(last, control)) {
      event.preventDefault();
      event.stopImmediatePropagation();
      return;
    }
    const { clientX: x, clientY: y, timeStamp: time } = event;
    last = control && { control, name: nameOf(control), x, y, time };
  },
  { capture: true },
);
