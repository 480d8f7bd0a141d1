// What the Design tab is working on, and the edits that it makes.

import { toast } from "../../feedback.js";
import { tr } from "../../i18n.js";
import { placementOf } from "./geometry.js";

/**
 * @import {DesignView, Layout} from "../../schema.js"
 * @import {Edit, Studio} from "../studio.js"
 * @import {Snapped} from "./geometry.js"
 * @typedef {NonNullable<Layout["front"]>[number]} LayoutElement
 * @typedef {Record<string, unknown>} Changes
 * @typedef {Record<string, string | null>} Files
 */

export class Designer {
  #layout = 0;
  /** @type {"front" | "back"} */
  side = "front";
  /** The chosen element's place in its side, or -1. */
  selected = -1;
  /** @type {"add" | "layers" | "settings"} The one on show where there is no room for all. */
  pane = "add";
  guides = true;
  snapping = true;
  /** Whether the ways to begin a new layout are on show. */
  beginning = false;
  /** @type {Snapped | null} Where the chosen element has been dragged to so far. */
  dragged = null;
  /** @type {{key: string, text: string} | null} Typed text that cannot be saved as it is. */
  held = null;
  /** Changes with all that `view` depends on: anything in the draft but its elements and pictures. */
  viewKey = "";

  /**
   * @param {Studio} studio
   * @param {DesignView} view
   */
  constructor(studio, view) {
    this.studio = studio;
    this.view = view;
  }

  get layouts() {
    return this.studio.draft.layouts;
  }

  /** Undo may have taken away the one that was open. */
  get layoutIndex() {
    return Math.min(this.#layout, this.layouts.length - 1);
  }

  get layout() {
    return this.layouts[this.layoutIndex];
  }

  get elements() {
    return this.layout?.[this.side] ?? [];
  }

  /** @returns {LayoutElement | undefined} */
  get element() {
    return this.elements[this.selected];
  }

  /** The rows whose cards take this side from this layout. */
  get users() {
    const taken = this.view[this.side];
    return this.studio.draft.rows.filter(({ id }) => taken[id] === this.layout?.name);
  }

  /** The rows to try it on. */
  get rows() {
    const { users } = this;
    return users.length > 0 ? users : this.studio.draft.rows.filter(({ card }) => card);
  }

  get row() {
    const { rows, studio } = this;
    return rows.find(({ id }) => id === studio.row.id) ?? rows[0] ?? studio.row;
  }

  /** What the server needs to draw the open side as it is here. */
  get asked() {
    const { draft, unsaved } = this.studio;
    return { revision: draft.revision, edits: unsaved, layout: this.layoutIndex, side: this.side };
  }

  /** @param {number} at */
  placement(at = this.selected) {
    return (at === this.selected && this.dragged) || placementOf(this.elements[at], this.view.card);
  }

  /**
   * A key of the chosen element, whether it is set or not.
   * @param {string} key
   * @returns {any}
   */
  value(key) {
    const element = /** @type {LayoutElement & Changes} */ (this.element);
    return element[key] ?? this.view.keys[element.kind][key].default;
  }

  /** @param {Partial<Pick<Designer, "side" | "pane" | "guides" | "snapping" | "beginning">>} choices */
  show(choices) {
    Object.assign(this, choices);
    this.studio.redraw();
  }

  /** @param {number} at */
  select(at) {
    if (at === this.selected) return;
    // Text that is still in a field belongs to the element that is being left.
    this.studio.unentered?.blur();
    [this.selected, this.held] = [at, null];
    this.studio.commit();
  }

  /**
   * @param {number} at
   * @param {"front" | "back"} side
   */
  open(at, side = this.side) {
    this.select(-1);
    this.#layout = at;
    this.show({ side, beginning: false });
  }

  /**
   * @param {Layout | null} layout Null removes the open one.
   * @param {Files} files
   * @returns {Edit}
   */
  withLayout(layout, files = {}) {
    const layouts = this.layouts.toSpliced(this.layoutIndex, 1, ...(layout ? [layout] : []));
    return { type: "set-layouts", layouts, files };
  }

  /**
   * @param {LayoutElement[]} elements
   * @param {Files} [files]
   */
  withElements(elements, files) {
    return this.withLayout({ ...this.layout, [this.side]: elements }, files);
  }

  /**
   * Keys at their defaults are left out, as the server will leave them.
   * @param {Changes} changes
   * @param {{at?: number, files?: Files}} more
   */
  withChanges(changes, { at = this.selected, files } = {}) {
    const keys = this.view.keys[this.elements[at].kind];
    const set = Object.entries({ ...this.elements[at], ...changes }).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(keys[key]?.default),
    );
    return this.withElements(this.elements.with(at, /** @type {any} */ (Object.fromEntries(set))), files);
  }

  /**
   * @param {Changes} changes
   * @param {{at?: number, files?: Files}} [more]
   */
  change(changes, more) {
    this.studio.edit(this.withChanges(changes, more));
  }

  /**
   * On top of the others.
   * @param {LayoutElement} element
   * @param {Files} [files]
   */
  add(element, files) {
    const most = this.view.most_elements;
    if (this.elements.length >= most)
      return toast(tr("A side of a card has {most} elements at most.", { most }));
    this.select(this.elements.length);
    this.studio.edit(this.withElements([...this.elements, element], files));
  }

  duplicate() {
    const [x, y, width, height] = this.placement().box;
    if (this.element) this.add({ ...this.element, locked: false, box: [x + 2, y + 2, width, height] });
  }

  remove() {
    this.studio.edit(this.withElements(this.elements.toSpliced(this.selected, 1)));
    this.select(-1);
  }

  /** @param {number} to The chosen element's new place. */
  reorder(to) {
    const { elements, selected } = this;
    this.selected = to;
    this.studio.edit(this.withElements(elements.toSpliced(selected, 1).toSpliced(to, 0, elements[selected])));
  }

  /**
   * It goes before any layout that is for every card, which would otherwise hide it.
   * @param {Layout} layout
   * @param {Files} files
   * @param {...Edit} more
   */
  addLayout(layout, files = {}, ...more) {
    const most = this.view.most_layouts;
    if (this.layouts.length >= most) return toast(tr("A deck has {most} layouts at most.", { most }));
    const taken = new Set(this.layouts.map(({ name }) => name.toLowerCase()));
    let name = layout.name;
    for (let count = 2; taken.has(name.toLowerCase()); count++) name = `${layout.name} ${count}`;
    const general = this.layouts.findIndex(({ when }) => !when);
    const at = general < 0 ? this.layouts.length : general;
    const layouts = this.layouts.toSpliced(at, 0, { ...layout, name });
    this.studio.edit(...more, { type: "set-layouts", layouts, files });
    this.open(at, "front");
    if (layouts.length > 1) this.show({ pane: "settings" });
  }
}
