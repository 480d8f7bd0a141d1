// Moving, resizing and rotating a box, with snapping. Lengths are millimetres from the cut's top left.

/**
 * @typedef {[number, number, number, number]} Rectangle Left, top, width and height.
 * @typedef {[number, number]} Point
 * @typedef {{box: Rectangle, rotate: number}} Placement
 * @typedef {{width: number, height: number, bleed: number, safe: number}} CardSize
 * @typedef {{lines: [number[], number[]], reach: number}} Snaps Upright lines, then level ones.
 * @typedef {Placement & {snappedTo?: (number | undefined)[]}} Snapped
 */

const SMALLEST = 1;
const LARGEST = 250;
const SNAP_ANGLE = 15;

/**
 * @param {{box: Rectangle | "card" | "bleed", rotate?: number}} element
 * @param {CardSize} card
 * @returns {Placement}
 */
export function placementOf({ box, rotate = 0 }, { width, height, bleed }) {
  const past = box === "bleed" ? bleed : 0;
  return { box: Array.isArray(box) ? box : [-past, -past, width + 2 * past, height + 2 * past], rotate };
}

/**
 * @param {Rectangle} box
 * @returns {Point}
 */
export function centreOf([x, y, width, height]) {
  return [x + width / 2, y + height / 2];
}

/**
 * The card's middle, cut, bleed and safe area, and the sides and middles of other boxes.
 * @param {CardSize} card
 * @param {Rectangle[]} others
 * @returns {Snaps["lines"]}
 */
export function snapLines({ width, height, bleed, safe }, others) {
  const [upright, level] = [width, height].map((side, axis) => [
    ...[side / 2, safe, side - safe, 0, side, -bleed, side + bleed],
    ...others.flatMap((box) => [0, 0.5, 1].map((share) => box[axis] + share * box[axis + 2])),
  ]);
  return [upright, level];
}

/**
 * Its middle stays on the card or its bleed, so that it cannot be lost.
 * @param {Placement} from
 * @param {Point} by
 * @param {CardSize} card
 * @param {Snaps} [snaps]
 * @returns {Snapped}
 */
export function moved({ box, rotate }, by, card, snaps) {
  const [across, down] = [card.width, card.height].map((side, axis) => {
    const half = box[axis + 2] / 2;
    const middle = clamped(box[axis] + half + by[axis], -card.bleed, side + card.bleed);
    const reach = rotate % 180 === 0 ? half : rotate % 90 === 0 ? box[3 - axis] / 2 : 0;
    const { line, shift } = nearest([middle, middle - reach, middle + reach], axis, snaps);
    return { line, start: rounded(middle - half + shift, line === undefined ? 10 : 100) };
  });
  return { box: [across.start, down.start, box[2], box[3]], rotate, snappedTo: [across.line, down.line] };
}

/**
 * The side opposite the handle stays where it is, however the box is turned.
 * @param {Placement} from
 * @param {Point} handle Each is -1, 0 or 1.
 * @param {Point} by
 * @param {{snaps?: Snaps, keepShape?: boolean}} how
 * @returns {Snapped}
 */
export function resized({ box, rotate }, handle, by, { snaps, keepShape } = {}) {
  const own = turned(by, -rotate);
  const centre = centreOf(box);
  const sides = handle.map((way, axis) => {
    const edge = centre[axis] + (way * box[axis + 2]) / 2 + own[axis];
    const { line, shift } = nearest(way && !rotate && !keepShape ? [edge] : [], axis, snaps);
    return { line, length: box[axis + 2] + way * (own[axis] + shift) };
  });
  const scale = Math.max(
    ...sides.flatMap(({ length }, axis) => (handle[axis] ? length / box[axis + 2] : [])),
  );
  const [width, height] = sides.map(({ length, line }, axis) =>
    rounded(
      clamped(keepShape ? box[axis + 2] * scale : length, SMALLEST, LARGEST),
      line === undefined ? 10 : 100,
    ),
  );
  const shift = turned([(handle[0] * (width - box[2])) / 2, (handle[1] * (height - box[3])) / 2], rotate);
  const [x, y] = [width, height].map((side, axis) => rounded(centre[axis] + shift[axis] - side / 2, 100));
  return { box: [x, y, width, height], rotate, snappedTo: sides.map(({ line }) => line) };
}

/**
 * With its top towards a point.
 * @param {Placement} from
 * @param {Point} point
 * @param {boolean} snapping
 * @returns {Placement}
 */
export function facing({ box }, point, snapping) {
  const [x, y] = centreOf(box);
  const angle = (Math.atan2(point[0] - x, y - point[1]) * 180) / Math.PI;
  const neat = Math.round(angle / SNAP_ANGLE) * SNAP_ANGLE;
  return { box, rotate: snapping && Math.abs(neat - angle) < SNAP_ANGLE / 3 ? neat : Math.round(angle) };
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamped(value, least, most) {
  return Math.min(Math.max(value, least), most);
}

/**
 * @param {number[]} edges
 * @param {number} axis
 * @param {Snaps} [snaps]
 * @returns {{line?: number, shift: number}}
 */
function nearest(edges, axis, snaps) {
  const offers = (snaps?.lines[axis] ?? []).flatMap((line) =>
    edges.map((edge) => ({ line, shift: line - edge })),
  );
  const near = offers.filter(({ shift }) => Math.abs(shift) <= (snaps?.reach ?? 0));
  return near.sort((a, b) => Math.abs(a.shift) - Math.abs(b.shift))[0] ?? { shift: 0 };
}

/**
 * @param {Point} point
 * @param {number} degrees
 * @returns {Point}
 */
function turned([x, y], degrees) {
  const [sine, cosine] = [Math.sin, Math.cos].map((ratio) => ratio((degrees * Math.PI) / 180));
  return [x * cosine - y * sine, x * sine + y * cosine];
}

/**
 * @param {number} length
 * @param {number} parts Of a millimetre.
 */
function rounded(length, parts) {
  return Math.round(length * parts) / parts;
}
