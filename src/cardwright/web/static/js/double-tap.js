// Every page loads this. When a tap replaces the control under the finger, the second half of a double tap
// would press a control that nobody has seen yet, close the dialog that has just opened or select a word, so
// it is dropped. A tap elsewhere, a second tap on an unchanged control and the keyboard are never held up.

const CONTROLS = 'button, a[href], summary, label, [type="checkbox"], [type="radio"], [role="button"]';
const DOUBLE_TAP_MS = 400;
const DRIFT_PX = { mouse: 4, finger: 32 };

/** @typedef {{control: Element, name: string, x: number, y: number, time: number}} Tap */

/** @type {Tap | null} */
let last = null;

/**
 * `render` may reuse an element for another purpose, so a control is known by its name too, and by the
 * `data-about` around it, which says what it acts on.
 * @param {Element} control
 */
function nameOf(control) {
  const about = control.closest("[data-about]")?.getAttribute("data-about");
  return `${control.getAttribute("aria-label") ?? control.textContent} ${about}`;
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
 * @param {Element | null} pressed
 */
function replaced({ control, name, x, y }, pressed) {
  const inPlace = pressed === control || control.contains(document.elementFromPoint(x, y));
  return !inPlace || nameOf(control) !== name;
}

/** @param {MouseEvent} event */
function controlOf({ target }) {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

/** @param {MouseEvent} event */
function isStray(event) {
  return last !== null && repeats(event, last) && replaced(last, controlOf(event));
}

addEventListener("mousedown", (event) => event.detail === 2 && isStray(event) && event.preventDefault());

addEventListener(
  "click",
  (event) => {
    // A key or a script clicks with a count of 0.
    if (event.detail === 0) return;
    const control = controlOf(event);
    if ((control || event.target instanceof HTMLDialogElement) && isStray(event)) {
      event.preventDefault();
      event.stopImmediatePropagation();
      return;
    }
    const { clientX: x, clientY: y, timeStamp: time } = event;
    last = control && { control, name: nameOf(control), x, y, time };
  },
  { capture: true },
);
