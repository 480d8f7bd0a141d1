// A tap outside a dialog closes it, if it has `data-dismiss`. The browser's own `closedby="any"` will not do:
// Safari lacks it, and elsewhere the second half of a double tap closes what the first has opened.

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
  const closes = dialog.hasAttribute("data-dismiss") && isOutside(press, dialog);
  dialog.onclick = (click) => {
    if (closes && isOutside(click, dialog)) dialog.close();
  };
}

addEventListener("pointerdown", closeIfTappedOutside, true);
