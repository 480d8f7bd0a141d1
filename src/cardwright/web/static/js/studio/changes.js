// The draft that follows from the server's answer to `Prefer: return=minimal`.

/** @import {DraftChanges, DraftView, PatchStep} from "../schema.js" */

/**
 * @param {DraftView} draft The revision that the request named. It is not changed.
 * @param {DraftChanges} changes
 * @returns {DraftView}
 */
export function withChanges(draft, { face_prefix: prefix, patch }) {
  const rows = prefix
    ? draft.rows.map((row) => ({ ...row, face: row.face && prefix + row.face.slice(prefix.length) }))
    : draft.rows;
  return patch.reduce((view, step) => patched(view, keysOf(step.path), step), { ...draft, rows });
}

/** @param {string} pointer */
function keysOf(pointer) {
  const [, ...keys] = pointer.split("/");
  return keys.map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
}

/**
 * A copy, which shares all that the step leaves alone.
 * @param {any} target
 * @param {string[]} keys
 * @param {PatchStep} step
 * @returns {any}
 */
function patched(target, [key, ...deeper], step) {
  if (key === undefined) return step.value;
  const op = deeper.length > 0 ? "replace" : step.op;
  const value = patched(target[key], deeper, step);
  if (Array.isArray(target))
    return target.toSpliced(Number(key), op === "add" ? 0 : 1, ...(op === "remove" ? [] : [value]));
  const { [key]: _, ...others } = target;
  return op === "remove" ? others : { ...target, [key]: value };
}
