// Files on their way in: chosen, dropped, sorted and sent.

import { Refusal } from "../api.js";
import { h, render } from "../dom.js";
import { attempt, openDialog } from "../feedback.js";
import { COLON, tr } from "../i18n.js";
import { DeckFolder, droppedFiles } from "./folders.js";
import { newId } from "./ids.js";

/** @import {Photo} from "../schema.js" */

const PICTURE = /\.(jpe?g|jfif|png|webp|gif|hei[cf]|svg|bmp|tiff?|avif)$/i;
const AT_ONCE = 2;

/** @param {File[]} files */
export function sorted(files) {
  const isPhoto = (/** @type {File} */ file) =>
    !(file instanceof DeckFolder) && (file.type.startsWith("image/") || PICTURE.test(file.name));
  const photos = files.filter(isPhoto).sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  const others = files.filter((file) => !isPhoto(file) && !file.name.startsWith("."));
  return { photos, table: others.find((file) => !/\.(toml|md)$/i.test(file.name)) ?? others.at(0) };
}

/**
 * @param {{accept?: string, multiple?: boolean}} options
 * @param {(files: File[]) => unknown} chosen
 */
export function chooseFiles(options, chosen) {
  const input = Object.assign(document.createElement("input"), { type: "file", ...options });
  input.onchange = () => input.files?.length && chosen([...input.files]);
  input.click();
}

/**
 * Takes files and folders dropped anywhere on the page, which the browser would otherwise leave it to open.
 * @param {(files: File[], target: Element) => unknown} dropped
 */
export function onDrop(dropped) {
  for (const name of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(name, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", name === "dragover");
      if (name !== "drop") return;
      const arriving = droppedFiles(event.dataTransfer);
      attempt(async () => {
        const files = await arriving;
        if (files.length > 0) dropped(files, /** @type {Element} */ (event.target));
      });
    });
  }
}

/**
 * @param {Blob} file
 * @param {string} [name]
 */
export function asForm(file, name) {
  const form = new FormData();
  if (file instanceof DeckFolder)
    for (const [at, [path, each]] of file.files.entries()) form.append(at ? "folder" : "file", each, path);
  else form.set("file", file, name ?? (file instanceof File ? file.name : "picture"));
  return form;
}

/**
 * Does slow work behind a dialog that says how far it has got.
 * @template Result
 * @param {string} title
 * @param {(progress: (done: number, total: number) => void) => Promise<Result>} work
 */
export async function waitFor(title, work) {
  const dialog = openDialog(title, h("div.stack.tight", { role: "status" }));
  // After an impatient tap beside it, nothing would show that the work goes on.
  dialog.removeAttribute("data-dismiss");
  const show = (done = 0, total = 0) =>
    render(
      /** @type {Element} */ (dialog.lastChild),
      h("progress", { "aria-label": title, ...(total ? { max: total, value: done } : {}) }),
      total > 1 && h("p.soft.small", {}, tr("{done} of {total}", { done, total })),
    );
  // A reload would drop what has not been sent yet.
  const askFirst = (/** @type {Event} */ event) => event.preventDefault();
  addEventListener("beforeunload", askFirst);
  show();
  try {
    return await work(show);
  } finally {
    removeEventListener("beforeunload", askFirst);
    dialog.close();
  }
}

/**
 * One that is refused does not stop the rest.
 * @param {File[]} photos
 * @param {(path: "/draft/pictures" | "/draft/retouch", body: any) => Promise<Photo>} post To the deck.
 * @param {boolean} cutOut Whether what is plainly a drawing on paper is cut out of its photo.
 * @returns {Promise<{stored: (Photo | undefined)[], failures: string[]}>} In the order of `photos`.
 */
export function sendPhotos(photos, post, cutOut) {
  return waitFor(photos.length > 1 ? tr("Adding your photos") : tr("Adding your photo"), async (progress) => {
    const stored = Array(photos.length).fill(undefined);
    /** @type {string[]} */
    const failures = [];
    const waiting = photos.entries();
    let done = 0;
    const work = async () => {
      for (const [at, photo] of waiting) {
        try {
          const whole = await post("/draft/pictures", asForm(photo));
          stored[at] = cutOut ? await post("/draft/retouch", { hash: whole.hash, cut_out: "auto" }) : whole;
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          failures.push(
            error.message.includes(photo.name) ? error.message : photo.name + COLON + error.message,
          );
        }
        progress(++done, photos.length);
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, work));
    return { stored, failures };
  });
}

/**
 * The edit that gives each stored photo to its card, or to a new one.
 * @param {File[]} photos
 * @param {(Photo | undefined)[]} stored
 */
export function placing(photos, stored) {
  const placed = stored.flatMap((each, at) =>
    each ? { name: photos[at].name, hash: each.hash, original: each.original, row: newId("card") } : [],
  );
  return { type: /** @type {const} */ ("place-photos"), photos: placed };
}

/**
 * @param {string} title
 * @param {string[]} reasons
 */
export function showFailures(title, reasons) {
  if (reasons.length === 0) return;
  const notes = reasons.map((reason) => h("p.note.bad", {}, reason));
  openDialog(
    title,
    h("form.stack.tight", { method: "dialog" }, notes, h("div", {}, h("button.button", {}, tr("OK")))),
  );
}
