// What each key does in the table: as in a spreadsheet, where that is possible.

/** @typedef {{row: number, column: number}} Place */

const PAGE = 10;

/**
 * @param {KeyboardEvent} event
 * @param {Place} from
 * @param {Place} size Under its last row is an empty one, for a new card.
 * @returns {Place | "add" | "escape" | "earlier" | "later" | undefined} Nothing if the key is the field's own.
 */
export function stepFor(event, from, size) {
  const { key, shiftKey, altKey, isComposing } = event;
  const input = /** @type {HTMLInputElement} */ (event.target);
  const { selectionStart: start, selectionEnd: end, value } = input;
  const whole = !shiftKey && start === 0 && end === value.length;
  const far = event.ctrlKey || event.metaKey;
  const within = (/** @type {number} */ at, /** @type {number} */ count) =>
    Math.max(0, Math.min(at, count - 1));
  const by = (/** @type {number} */ down, across = 0) => ({
    // Only a single step leads on to the empty row.
    row: within(from.row + down, size.row + (down === 1 || down === 0 ? 1 : 0)),
    column: within(from.column + across, size.column),
  });
  if (isComposing) return;
  switch (key) {
    case "ArrowUp":
      return altKey ? "earlier" : by(far ? -size.row : -1);
    case "ArrowDown":
      return altKey ? "later" : by(far ? size.row + 1 : 1);
    case "ArrowLeft":
      return !altKey && (whole || end === 0) ? by(0, far ? -size.column : -1) : undefined;
    case "ArrowRight":
      return !altKey && (whole || (!shiftKey && start === value.length))
        ? by(0, far ? size.column : 1)
        : undefined;
    case "PageUp":
      return by(-PAGE);
    case "PageDown":
      return by(PAGE);
    case "Enter":
      return shiftKey ? by(-1) : far ? "add" : by(1);
    case "Tab":
      return tabbed(from, size, shiftKey ? -1 : 1);
    case "Escape":
      return "escape";
    case "F2":
      input.setSelectionRange(value.length, value.length);
  }
}

/**
 * On to the next row from the end of this one, and out of the table from its last cell.
 * @param {Place} from
 * @param {Place} size
 * @param {number} way
 */
function tabbed(from, size, way) {
  const at = from.row * size.column + from.column + way;
  const row = Math.floor(at / size.column);
  return at >= 0 && row <= Math.max(from.row, size.row - 1) ? { row, column: at % size.column } : undefined;
}
