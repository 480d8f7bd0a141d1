// Showing a link that holds a token, so that another device can take over.

import { fetchFile } from "./api.js";
import { h, render } from "./dom.js";
import { attempt, openDialog } from "./feedback.js";
import { tr } from "./i18n.js";
import { linkField, loopbackHint } from "./link-field.js";
import { sharedLink, watchSharing } from "./owner/sharing.js";
import { isShared, sharingControl } from "./owner/sharing-control.js";

/**
 * @param {string} title
 * @param {{label: string, url: string, qr: string, token: string}} link `qr` is the path of its QR code.
 * @param {import("./dom.js").Content} warning What its holder can do.
 */
export async function showKeyLink(title, { label, url, qr, token }, warning) {
  const fetchCode = async () => ({
    link: sharedLink(url),
    src: URL.createObjectURL(await fetchFile(qr, { token })),
  });
  let shown = await fetchCode();
  const dialog = openDialog(title, h("div.key-link.stack"));
  const draw = () => {
    const sharing = watchSharing("key-link", changed);
    const ways = [
      h("img", { src: shown.src, alt: tr("QR code of the link"), width: 200, height: 200 }),
      linkField("key-link", shown.link, label),
    ];
    const needsLeave =
      url.includes("/studio/") &&
      sharing &&
      !sharing.visitors_may_make &&
      (sharing.tunnel || !sharing.always_on_wifi);
    const advice =
      needsLeave && h("p.note", {}, tr("To edit on the other device, turn on the switch below."));
    render(
      /** @type {Element} */ (dialog.lastElementChild),
      h("p", {}, tr("Scan this there, or open the link."), " ", warning),
      sharing
        ? sharingControl("key-link", changed, isShared(sharing) && [ways, advice])
        : [ways, loopbackHint(url)],
    );
  };
  const changed = () =>
    attempt(async () => {
      if (dialog.open && shown.link !== sharedLink(url)) {
        const earlier = shown.src;
        shown = await fetchCode();
        URL.revokeObjectURL(earlier);
      }
      draw();
    });
  draw();
  dialog.addEventListener("close", () => URL.revokeObjectURL(shown.src));
  return dialog;
}
