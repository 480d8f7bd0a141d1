// A chosen or dropped folder, as files that the studio takes.

import { Refusal } from "../api.js";
import { attempt } from "../feedback.js";
import { tr } from "../i18n.js";

/** @typedef {[path: string, file: File]} Found The path starts with the folder's name. */

/** As in routes/uploads.py. */
const MOST_FILES = 5000;

/** A folder that has a deck.toml. It stands where a table would, and all its files are sent together. */
export class DeckFolder extends File {
  /**
   * @param {string} name
   * @param {Found[]} files
   */
  constructor(name, files) {
    super([], name);
    this.files = files;
  }
}

/** @param {(files: File[]) => unknown} chosen */
export function chooseFolder(chosen) {
  const input = Object.assign(document.createElement("input"), { type: "file", webkitdirectory: true });
  input.onchange = () =>
    attempt(async () =>
      chosen(contents([...(input.files ?? [])].map((file) => [file.webkitRelativePath, file]))),
    );
  input.click();
}

/**
 * Call it before the drop's handler first waits, after which the browser forgets what was dropped.
 * @param {DataTransfer} dropped
 */
export async function droppedFiles(dropped) {
  const files = [...dropped.files];
  const entries = [...dropped.items]
    .filter(({ kind }) => kind === "file")
    .map((item) => item.webkitGetAsEntry());
  const each = entries.map(async (entry, at) =>
    entry?.isDirectory ? contents(await within(entry)) : [files[at]],
  );
  return (await Promise.all(each)).flat();
}

/**
 * @param {FileSystemEntry} entry
 * @param {Found[]} found
 */
async function within(entry, found = []) {
  if (entry.isFile) {
    const file = await new Promise((done, failed) =>
      /** @type {FileSystemFileEntry} */ (entry).file(done, failed),
    );
    found.push([entry.fullPath.slice(1), file]);
    return found;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  // It gives a hundred entries at a time.
  while (found.length <= MOST_FILES) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((done, failed) => reader.readEntries(done, failed));
    if (batch.length === 0) break;
    for (const inner of batch) if (!inner.name.startsWith(".")) await within(inner, found);
  }
  return found;
}

/** @param {Found[]} found */
function contents(found) {
  const shown = found.filter(([path]) => !path.includes("/."));
  if (shown.length === 0) throw new Refusal(tr("That folder is empty. Choose the one with the deck in it."));
  const [name] = shown[0][0].split("/");
  if (shown.length > MOST_FILES)
    throw new Refusal(
      tr("{folder} holds more than {most:,} files. Choose the deck’s own folder.", {
        folder: name,
        most: MOST_FILES,
      }),
    );
  if (!shown.some(([path]) => path === `${name}/deck.toml`)) return shown.map(([, file]) => file);
  return [new DeckFolder(name, shown)];
}
