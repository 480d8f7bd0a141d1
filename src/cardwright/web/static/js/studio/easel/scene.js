// A card's picture while it is worked on: paper, a photo, ink and stickers, on a square of side 1.

/**
 * @import {Photo, Sticker} from "../../schema.js"
 * @typedef {{x: number, y: number, width: number, height: number}} Area
 * @typedef {{colour: string | null, width: number, points: [number, number][]}} Stroke No colour rubs out.
 * @typedef {{photo: Photo | null, paper: string, strokes: Stroke[], stickers: Sticker[]}} Layers
 */

const SIDE = 1200;
const WHOLE_MARGIN = 0.86;

export class Scene {
  /** @type {Map<string, ImageBitmap | HTMLImageElement>} Photos by hash, and stickers by name. */
  images = new Map();
  /** @type {ImageBitmap | null} What had been drawn before. */
  oldInk = null;
  /** @type {[number, number] | null} The server's choice for a photo with no focus. Null shows it whole. */
  chosenFocus = null;
  ink = square();
  /** @type {Layers[]} */
  #earlier = [];

  /**
   * @param {Layers} layers
   * @param {Area} window What a photo is cropped to.
   * @param {Area} visible
   */
  constructor(layers, window, visible) {
    this.layers = layers;
    this.window = window;
    this.visible = visible;
  }

  get changed() {
    return this.#earlier.length > 0;
  }

  /** Call it before each change that undo should take back. */
  remember() {
    const { photo, paper, strokes, stickers } = this.layers;
    this.#earlier.push({ photo, paper, strokes: [...strokes], stickers: structuredClone(stickers) });
  }

  undo() {
    this.layers = this.#earlier.pop() ?? this.layers;
    this.redrawInk();
  }

  redrawInk() {
    this.ink.clearRect(0, 0, 1, 1);
    this.ink.globalCompositeOperation = "source-over";
    if (this.oldInk) this.ink.drawImage(this.oldInk, 0, 0, 1, 1);
    for (const stroke of this.layers.strokes) this.drawStroke(stroke, 0);
  }

  /**
   * @param {Stroke} stroke
   * @param {number} from The first point that has not been drawn.
   */
  drawStroke({ colour, width, points }, from) {
    const { ink } = this;
    ink.globalCompositeOperation = colour ? "source-over" : "destination-out";
    Object.assign(ink, {
      strokeStyle: colour ?? "#000",
      lineWidth: width,
      lineCap: "round",
      lineJoin: "round",
    });
    const [x, y] = points[Math.max(from - 1, 0)];
    ink.beginPath();
    // A line of no length would leave no dot.
    ink.moveTo(x + 1e-4, y);
    for (const point of points.slice(from)) ink.lineTo(...point);
    ink.stroke();
  }

  get hasInk() {
    return this.ink.getImageData(0, 0, SIDE, SIDE).data.some((level, at) => at % 4 === 3 && level > 0);
  }

  get showsWhole() {
    const { photo } = this.layers;
    return (
      photo?.fit === "whole" ||
      (photo?.fit === "auto" && !photo.focus && photo.zoom === 1 && !this.chosenFocus)
    );
  }

  /**
   * Where the whole photo lies, by the rule that the server crops it by.
   * @returns {Area | null}
   */
  photoArea() {
    const { photo } = this.layers;
    const image = photo && this.images.get(photo.hash);
    if (!image) return null;
    const { showsWhole } = this;
    const room = showsWhole ? this.visible : this.window;
    const ratios = [room.width / image.width, room.height / image.height];
    const scale = showsWhole ? Math.min(...ratios) * WHOLE_MARGIN : Math.max(...ratios) * (photo.zoom ?? 1);
    const [width, height] = [image.width * scale, image.height * scale];
    const focus = showsWhole ? [0.5, 0.5] : (photo.focus ?? this.chosenFocus ?? [0.5, 0.5]);
    const start = (/** @type {number} */ span, /** @type {number} */ length, /** @type {number} */ centre) =>
      showsWhole ? (span - length) / 2 : Math.min(0, Math.max(span - length, span / 2 - centre * length));
    return {
      x: room.x + start(room.width, width, focus[0]),
      y: room.y + start(room.height, height, focus[1]),
      width,
      height,
    };
  }

  /**
   * Slides the photo, and crops it if it was whole.
   * @param {number} across
   * @param {number} down
   * @param {number} [zoom]
   */
  crop(across, down, zoom) {
    const { photo } = this.layers;
    const area = this.photoArea();
    if (!photo || !area) return;
    const { x, y, width, height } = this.window;
    const share = (/** @type {number} */ part) => Math.round(Math.min(1, Math.max(0, part)) * 1e4) / 1e4;
    /** @type {[number, number]} */
    const focus = [
      share((x + width / 2 - area.x - across) / area.width),
      share((y + height / 2 - area.y - down) / area.height),
    ];
    this.layers.photo = { ...photo, focus, zoom: zoom ?? photo.zoom, fit: "crop" };
  }

  /** @param {CanvasRenderingContext2D} canvas */
  paint(canvas) {
    const { photo, paper, stickers } = this.layers;
    const [area, image] = [this.photoArea(), this.images.get(photo?.hash ?? "")];
    canvas.fillStyle = paper;
    canvas.fillRect(0, 0, 1, 1);
    if (area && image) canvas.drawImage(image, area.x, area.y, area.width, area.height);
    canvas.drawImage(this.ink.canvas, 0, 0, 1, 1);
    for (const { name, x, y, size, turn = 0 } of stickers) {
      const sticker = this.images.get(name);
      canvas.save();
      canvas.translate(x, y);
      canvas.rotate((turn * Math.PI) / 180);
      if (sticker) canvas.drawImage(sticker, -size / 2, -size / 2, size, size);
      canvas.restore();
    }
  }
}

/**
 * A canvas's context, on which the whole is 1 by 1.
 * @param {HTMLCanvasElement} canvas
 */
export function square(canvas = document.createElement("canvas")) {
  Object.assign(canvas, { width: SIDE, height: SIDE });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.scale(SIDE, SIDE);
  context.imageSmoothingQuality = "high";
  return context;
}
