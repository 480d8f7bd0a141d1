// Cropping and drawing on the card itself: the picture lies behind a cut-out of the real thing.

import { h, icon, render } from "../../dom.js";
import { attempt, busy, confirmed, openDialog } from "../../feedback.js";
import { tr } from "../../i18n.js";
import { button, tool } from "../controls.js";
import { storePhotos } from "../dropping.js";
import { chooseFiles, sorted } from "../files.js";
import { palette } from "./palette.js";
import { Pointer } from "./pointer.js";
import { square } from "./scene.js";
import { loadScene, retouch, showPhoto, storeScene } from "./storing.js";

/**
 * @import {Studio} from "../studio.js"
 * @typedef {{row: string, layers: import("./scene.js").Layers}} UnsavedPicture
 */

/**
 * Kept for this tab alone, so that it is there again after a reload, or after Back and Forward.
 * @param {Studio} studio
 * @param {UnsavedPicture | null} [work] Null forgets it.
 * @returns {UnsavedPicture | null}
 */
function unsavedPicture({ id }, work) {
  const key = `cardwright.picture.${id}`;
  try {
    if (work !== undefined) sessionStorage.setItem(key, JSON.stringify(work));
    return JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Goes on with a picture that was being worked on when the page was left.
 * @param {Studio} studio
 */
export function reopenEasel(studio) {
  const work = unsavedPicture(studio);
  if (work && studio.draft.rows.some(({ id }) => id === work.row))
    attempt(() => openEasel(studio, work.row, "marker", work.layers));
}

/**
 * @param {Studio} studio
 * @param {string} id The card's row.
 * @param {import("./pointer.js").Tool} first
 * @param {import("./scene.js").Layers} [unsaved]
 */
export async function openEasel(studio, id, first, unsaved) {
  await studio.settled();
  const row = studio.draft.rows.find((each) => each.id === id) ?? studio.row;
  const { scene, easel, stickers } = await loadScene(studio, row, unsaved);
  const pointer = new Pointer(scene, first);
  let complaint = "";
  /** Turns are made one after another, and Done waits for the last. */
  let retouched = Promise.resolve();

  const [x, y, width, height] = easel.square;
  const label = tr("The picture. Drag on it, or use the arrow keys to move the photo or the sticker.");
  const card = h(
    "div.easel-card.card",
    { vars: { aspect: studio.draft.aspect, x, y, width, height } },
    h("canvas", { id: "easel", tabindex: 0, role: "img", "aria-label": label }),
    h("img", { src: easel.frame, alt: "", draggable: "false" }),
  );
  const stage = h(
    "div.easel-stage.felt",
    { vars: { aspect: studio.draft.aspect, seen: easel.visible[1] + easel.visible[3] } },
    card,
  );
  const dialog = openDialog(row.name || tr("This card"), h("div.easel", {}, stage, h("div.easel-side")));
  dialog.classList.add("roomy");
  const canvas = square(/** @type {HTMLCanvasElement} */ (dialog.querySelector("canvas")));

  const save = async () => {
    await retouched;
    const saved = scene.changed ? studio.edit(await storeScene(studio, scene, row.id)) : true;
    dialog.close();
    if (!(await saved) && studio.saving.refusal) await openEasel(studio, row.id, pointer.tool, scene.layers);
  };
  const complain = (/** @type {string} */ reason) => {
    complaint = `${reason} ${tr("Your picture is still here.")}`;
    draw();
  };
  const usePhoto = async (/** @type {File[]} */ files) => {
    const [photo] = files.length > 0 ? await storePhotos(studio, files.slice(0, 1)) : [];
    if (photo) await attempt(() => showPhoto(studio, scene, photo).then(draw), complain);
  };
  const choosePhoto = () => chooseFiles({ accept: "image/*" }, usePhoto);
  dialog.ondrop = ({ dataTransfer }) => usePhoto(sorted([...(dataTransfer?.files ?? [])]).photos);
  const retouching = (/** @type {"turn" | "cut"} */ how) =>
    busy(async () => {
      const work = retouched.then(() => retouch(studio, scene, how));
      retouched = work.catch(() => {});
      await work;
      complaint = "";
      draw();
    }, complain);
  const photoWork = { choose: choosePhoto, turn: retouching("turn"), cut: retouching("cut") };

  function draw() {
    scene.paint(canvas);
    if (pointer.sticker) ring(canvas, pointer.sticker);
    canvas.canvas.dataset.tool = pointer.tool;
    render(
      /** @type {Element} */ (dialog.querySelector(".easel-side")),
      palette(pointer, stickers, photoWork),
      h("p.note.bad", { role: "alert" }, complaint),
      h(
        "div.easel-foot",
        {},
        button(tool("undo"), tr("Undo"), () => scene.undo()),
        h("button.button.primary", { onclick: busy(save, complain) }, icon("tick"), tr("Done")),
      ),
    );
  }

  follow(canvas.canvas, pointer, draw);
  for (const name of ["click", "input", "keydown"]) dialog.addEventListener(name, draw);
  guardClosing(dialog, () => scene.changed);
  guardLeaving(studio, dialog, () => (scene.changed ? { row: row.id, layers: scene.layers } : null));
  draw();
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Pointer} pointer
 * @param {() => void} draw
 */
function follow(canvas, pointer, draw) {
  canvas.onpointerdown = (event) => {
    pointer.down(event);
    draw();
  };
  canvas.onpointermove = (event) => pointer.moved(event) && draw();
  canvas.onpointerup = canvas.onpointercancel = (event) => pointer.up(event);
  canvas.onkeydown = (event) => pointer.press(event);
}

/**
 * @param {CanvasRenderingContext2D} canvas
 * @param {import("../../schema.js").Sticker} sticker
 */
function ring(canvas, { x, y, size }) {
  for (const [strokeStyle, lineWidth] of [
    ["#fff", 0.011],
    ["#1a5cb8", 0.005],
  ]) {
    Object.assign(canvas, { strokeStyle, lineWidth }).beginPath();
    canvas.arc(x, y, size * 0.62, 0, 2 * Math.PI);
    canvas.stroke();
  }
}

/**
 * @param {Studio} studio
 * @param {HTMLDialogElement} dialog
 * @param {() => UnsavedPicture | null} work
 */
function guardLeaving(studio, dialog, work) {
  const open = new AbortController();
  const { signal } = open;
  // A phone may close a hidden page with no further word.
  for (const name of ["pagehide", "visibilitychange"])
    addEventListener(name, () => unsavedPicture(studio, work()), { signal });
  addEventListener("beforeunload", (event) => work() && event.preventDefault(), { signal });
  dialog.addEventListener("close", () => {
    open.abort();
    unsavedPicture(studio, null);
  });
}

/**
 * A stray tap outside, on the cross, or on a phone's Back must not cost a child their drawing.
 * @param {HTMLDialogElement} dialog
 * @param {() => boolean} changed
 */
function guardClosing(dialog, changed) {
  const ask = async (/** @type {Event} */ event) => {
    if (!changed()) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    // The browser closes it at the second Esc or Back, whatever is said here, so it is opened again first.
    if (!event.cancelable) {
      const reopen = (/** @type {Event} */ closing) => {
        closing.stopImmediatePropagation();
        dialog.showModal();
      };
      return dialog.addEventListener("close", reopen, { capture: true, once: true });
    }
    const consequence = tr("The card keeps the picture that it had.");
    if (await confirmed(tr("Throw these changes away?"), consequence, tr("Throw them away"))) dialog.close();
  };
  dialog.removeAttribute("data-dismiss");
  dialog.addEventListener("cancel", ask);
  dialog
    .querySelector(".dialog-head")
    ?.addEventListener(
      "click",
      (event) => /** @type {Element} */ (event.target).closest("button") && ask(event),
      true,
    );
}
