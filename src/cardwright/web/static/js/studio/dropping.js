// Photos and newer spreadsheets, dropped on the studio or chosen in it.

import { attempt, confirmed, toast } from "../feedback.js";
import { listing, tr, trn } from "../i18n.js";
import { placing, sendPhotos, showFailures, sorted } from "./files.js";
import { offerUpdate } from "./update.js";

/** @import {Studio} from "./studio.js" */

/**
 * @param {Studio} studio
 * @param {File[]} files
 * @param {string} [row] The card that they were dropped on, which takes a lone photo.
 */
export function takeFiles(studio, files, row) {
  const { table, photos } = sorted(files);
  return attempt(async () => {
    if (table) await offerUpdate(studio, table);
    if (row && photos.length === 1) await putOnCard(studio, photos[0], row);
    else if (photos.length > 0) await placePhotos(studio, photos);
  });
}

/**
 * @param {Studio} studio
 * @param {File} file
 * @param {string} row
 */
async function putOnCard(studio, file, row) {
  if (studio.draft.rows.some(({ id, drawing }) => id === row && drawing)) {
    const consequence = tr(
      "This card has a drawing. To put a photo under it instead, choose Draw, then Photo.",
    );
    if (!(await confirmed(tr("Replace the drawing?"), consequence, tr("Replace it")))) return;
  }
  const [photo] = await storePhotos(studio, [file]);
  if (!photo) return;
  studio.chosen = row;
  studio.edit({ type: "set-picture", row, photo });
}

/**
 * @param {Studio} studio
 * @param {File[]} files
 */
async function placePhotos(studio, files) {
  const stored = await storePhotos(studio, files);
  const first = stored.find(Boolean);
  const drawn = new Set(studio.draft.rows.flatMap(({ id, drawing }) => (drawing ? id : [])));
  if (!first || !(await studio.edit(placing(files, stored)))) return;
  const { rows } = studio.draft;
  // Its card may be far down the deck.
  studio.chosen = (rows.find(({ photo }) => photo?.hash === first.hash) ?? studio.row).id;
  studio.redraw();
  const replaced = rows.filter(({ id, drawing }) => drawn.has(id) && !drawing).map(({ name }) => name);
  if (replaced.length === 0) return;
  toast(
    trn(
      "A photo has replaced the drawing on {cards}. Undo brings it back.",
      "Photos have replaced the drawings on {cards}. Undo brings them back.",
      replaced.length,
      { cards: listing(replaced) },
    ),
  );
}

/**
 * @param {Studio} studio
 * @param {File[]} photos
 * @param {boolean} cutOut
 */
export async function storePhotos(studio, photos, cutOut = studio.draft.battle) {
  const { stored, failures } = await sendPhotos(
    photos,
    (path, body) => studio.ask("POST", path, body),
    cutOut,
  );
  showFailures(
    trn("{count} picture was not added", "{count} pictures were not added", failures.length),
    failures,
  );
  return stored;
}
