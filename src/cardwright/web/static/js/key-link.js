// Showing a link that holds a token, so that another device can take over.

import { fetchFile } from "./api.js";
import { h } from "./dom.js";
import { openDialog } from "./feedback.js";
import { tr } from "./i18n.js";
import { linkField, loopbackHint } from "./link-field.js";

/**
 * @param {string} title
 * @param {{label: string, url: string, qr: string, token: string}} link `qr` is the path of its QR code.
 * @param {import("./dom.js").Content} warning What its holder can do.
 */
export async function showKeyLink(title, { label, url, qr, token }, warning) {
  const src = URL.createObjectURL(await fetchFile(qr, { token }));
  const dialog = openDialog(
    title,
    h(
      "div.key-link.stack",
      {},
      h("p", {}, tr("Scan this there, or open the link."), " ", warning),
      h("img", { src, alt: tr("QR code of the link"), width: 200, height: 200 }),
      linkField("key-link", url, label),
      loopbackHint(url),
    ),
  );
  dialog.addEventListener("close", () => URL.revokeObjectURL(src));
  return dialog;
}
