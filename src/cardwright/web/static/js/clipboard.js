// Copying a link.

import { byId } from "./dom.js";
import { toast } from "./feedback.js";
import { tr } from "./i18n.js";

/** @param {string} id The field that holds it. */
export async function copyLink(id) {
  const field = /** @type {HTMLInputElement} */ (byId(id));
  field.select();
  // A page on a home network is not secure, and so has only the old way to the clipboard.
  const copied = await (navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  ) ?? document.execCommand("copy"));
  toast(copied ? tr("The link is copied.") : tr("The link is selected: copy it from there."));
}
