// Safari does not know `closedby="any"`, by which a tap outside a dialog closes it.

/**
 * The backdrop counts as part of its dialog, so only the place tells them apart.
 * @param {MouseEvent} event
 * @param {HTMLDialogElement} dialog
 */
function isOutside({ target, clientX: x, clientY: y }, dialog) {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return target === dialog && (x < left || x > right || y < top || y > bottom);
}

/** @param {PointerEvent} press */
function closeIfTappedOutside(press) {
  const dialog = press.target instanceof Element && press.target.closest("dialog");
  if (!dialog) return;
  // A drag that selects text may end outside, so the press must begin there too.
  const closes = dialog.getAttribute("closedby") === "any" && isOutside(press, dialog);
  dialog.onclick = (click) => {
    if (closes && isOutside(click, dialog)) dialog.close();
  };
}

if (!("closedBy" in HTMLDialogElement.prototype)) addEventListener("pointerdown", closeIfTappedOutside, true);
