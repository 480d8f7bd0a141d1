// Frames, pictures and fonts on their way into a layout.

import { h } from "../../dom.js";
import { answerTo, attempt, openDialog, toast } from "../../feedback.js";
import { tr } from "../../i18n.js";
import { setDeck } from "../controls.js";
import { storePhotos, takeFiles } from "../dropping.js";
import { asForm, chooseFiles, sorted, waitFor } from "../files.js";

/** @import {Designer} from "./designer.js" */

const FONT = /\.(ttf|otf|ttc)$/i;
const NOT_IN_NAMES = /[\p{Cc}\\:*?<>|\x22\x2f]+/gu;
const SUFFIX = /\.\w+$/;

/**
 * Without what a file's name may not hold.
 * @param {string} name
 */
export function fileStem(name) {
  return name
    .replace(NOT_IN_NAMES, " ")
    .replace(/^[\s.]+/, "")
    .slice(0, 50)
    .trim();
}

/**
 * One picture is for the design. Several are the cards' photos, as on any other tab.
 * @param {Designer} designer
 * @param {File[]} files
 */
export async function takeDropped(designer, files) {
  const fonts = files.filter(({ name }) => FONT.test(name));
  if (fonts.length > 0) return addFonts(designer, fonts);
  if (files.length > 1 || sorted(files).photos.length === 0) return takeFiles(designer.studio, files);
  const use = designer.beginning || designer.elements.length === 0 ? "frame" : await askForUse();
  if (use) await (use === "frame" ? useFrame : addPicture)(designer, files[0]);
}

function askForUse() {
  const buttons = [
    h("button.button.primary", { value: "frame" }, tr("Use it as the frame")),
    h("button.button", { value: "picture" }, tr("Add it as a picture")),
  ];
  const about = h("p", {}, tr("A frame replaces all that is on this side. Undo brings it back."));
  const form = h("form.stack", { method: "dialog" }, about, h("div.row", {}, buttons));
  return answerTo(openDialog(tr("What is this picture for?"), form));
}

/** @param {Designer} designer */
export function chooseFrame(designer) {
  chooseFiles({ accept: "image/*" }, ([file]) => useFrame(designer, file));
}

/**
 * @param {Designer} designer
 * @param {File} file
 */
function useFrame(designer, file) {
  const { studio, layouts, layout } = designer;
  const fresh = designer.beginning || !layout;
  const side = fresh ? "front" : designer.side;
  const form = asForm(file);
  form.set("side", side);
  form.set("keep_size", String(layouts.length > (fresh ? 0 : 1) || side === "back"));
  return attempt(async () => {
    const { elements, files, size, found } = await waitFor(tr("Looking at your frame"), async () => {
      await studio.settled();
      return studio.ask("POST", "/draft/design/frame", form);
    });
    const resize = setDeck({ look: { size } });
    const name = fileStem(file.name.replace(SUFFIX, "")) || tr("My layout");
    if (fresh) designer.addLayout({ name, front: elements }, files, resize);
    else studio.edit(resize, designer.withElements(elements, files));
    designer.select(-1);
    toast(found);
  });
}

/**
 * @param {Designer} designer
 * @param {File} file
 * @param {number} [at] The element that is to show it. Without it, one is added.
 */
export async function addPicture(designer, file, at) {
  const [photo] = await storePhotos(designer.studio, [file], false);
  if (!photo) return;
  const path = `pictures/layout/${photo.hash.slice(0, 8)}/${fileStem(file.name.replace(SUFFIX, "")) || "picture"}.png`;
  const files = { [path]: photo.hash };
  const { width, height } = designer.view.card;
  if (at !== undefined) designer.change({ file: path, column: "" }, { at, files });
  else
    designer.add(
      { kind: "picture", file: path, fit: "whole", box: [width / 2 - 12, height / 2 - 12, 24, 24] },
      files,
    );
}

/**
 * For a column whose cells name files.
 * @param {Designer} designer
 * @param {File[]} files
 */
export async function addCellPictures({ studio }, files) {
  const stored = await storePhotos(studio, files, false);
  const paths = stored.flatMap((photo, at) => (photo ? [[`pictures/${files[at].name}`, photo.hash]] : []));
  studio.edit({ type: "set-layouts", files: Object.fromEntries(paths) });
}

/**
 * @param {Designer} designer
 * @param {File[]} fonts
 */
export function addFonts({ studio }, fonts) {
  const store = async () => {
    for (const font of fonts) {
      const { hash } = await studio.ask("POST", "/draft/pictures", asForm(font));
      const path = `fonts/${fileStem(font.name.replace(SUFFIX, "")) || "font"}${SUFFIX.exec(font.name)}`;
      if (!(await studio.edit({ type: "set-layouts", files: { [path]: hash } }))) return;
    }
    toast(tr("Your font is now in the Font list of every text."));
  };
  return attempt(() => waitFor(tr("Adding your font"), store));
}
