// Pages describe what they want with `h`, and `render` changes only what differs, so that focus,
// scrolling and half-typed words survive a redraw. Strings always become text, never markup.
//
// A field that has a handler shows what it is told at every drawing, so a change that was refused
// goes back. A field with none belongs to its form: `value` and `checked` only say how it starts.

/**
 * Attributes, `on...` handlers, `key` (which element this is from one drawing to the next),
 * `is` (classes to switch on or off) and `vars` (CSS custom properties).
 * @typedef {{key?: string | number, is?: Record<string, unknown>, vars?: Record<string, string | number>,
 *   [name: string]: unknown}} Props
 * @typedef {{tag: string, props: Props, children: (Part | string)[]}} Part
 * @typedef {Part | string | number | false | null | undefined | Content[]} Content
 */

const SVG_TAGS = new Set(["svg", "path", "use"]);
const LIVE_PROPERTIES = new Set(["value", "checked", "selected"]);
/** @type {WeakMap<Node, Part>} */
const drawn = new WeakMap();
/** @type {EventTarget | null} The field whose text has been changed, and not yet entered. */
let edited = null;

addEventListener("input", ({ target }) => (edited = target), true);
addEventListener("change", () => (edited = null), true);

/**
 * @param {string} selector A tag and its classes, as "button.button.primary".
 * @param {Props} props
 * @param {...Content} children
 * @returns {Part}
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const { is = {}, ...rest } = props;
  classes.push(...Object.keys(is).filter((name) => is[name]));
  return { tag, props: { ...rest, class: classes.join(" ") || null }, children: flatten(children) };
}

/**
 * In the same version as the scripts, which the browser keeps.
 * @param {string} path Inside the `static` folder.
 */
export function staticAddress(path) {
  return new URL(`../${path}`, import.meta.url).href;
}

/** @param {string} name A symbol in icons.svg. */
export function icon(name) {
  return h("svg.icon", { "aria-hidden": "true" }, h("use", { href: staticAddress(`icons.svg#${name}`) }));
}

/**
 * Words for screen readers alone.
 * @param {string} text
 */
export function unseen(text) {
  return h("span.unseen", {}, text);
}

/**
 * @param {Element} parent
 * @param {...Content} content
 */
export function render(parent, ...content) {
  const wanted = flatten(content);
  const spare = [...parent.childNodes];
  const nodes = wanted.map((part) => {
    const at = spare.findIndex((node) => fits(node, part));
    return at < 0 ? create(part) : spare.splice(at, 1)[0];
  });
  for (const node of spare) node.remove();
  nodes.forEach((node, place) => {
    update(node, wanted[place]);
    if (parent.childNodes[place] !== node) parent.insertBefore(node, parent.childNodes[place] ?? null);
  });
}

/**
 * An element that is drawn once.
 * @param {Part} part
 */
export function build(part) {
  const node = create(part);
  update(node, part);
  return /** @type {HTMLElement} */ (node);
}

/** The field that has the caret, if it holds text that has not been entered yet. */
export function fieldBeingEdited() {
  return edited === document.activeElement ? document.activeElement : null;
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/** What the template passed to `page_data`. */
export function pageData() {
  return JSON.parse(byId("page-data").textContent ?? "");
}

/**
 * @param {Content[]} content
 * @returns {(Part | string)[]}
 */
function flatten(content) {
  return content.flatMap((each) => {
    if (Array.isArray(each)) return flatten(each);
    if (typeof each === "number") return [String(each)];
    return each ? [each] : [];
  });
}

/**
 * @param {Node} node
 * @param {Part | string} part
 */
function fits(node, part) {
  if (typeof part === "string") return node instanceof Text;
  const old = drawn.get(node);
  return old?.tag === part.tag && identity(old) === identity(part);
}

/**
 * Without a key, an element is known by its first class.
 * @param {Part} part
 */
function identity({ props }) {
  return props.key ?? String(props.class).split(" ")[0];
}

/** @param {Part | string} part */
function create(part) {
  if (typeof part === "string") return new Text(part);
  if (SVG_TAGS.has(part.tag)) return document.createElementNS("http://www.w3.org/2000/svg", part.tag);
  return document.createElement(part.tag);
}

/**
 * @param {Node} node
 * @param {Part | string} part
 */
function update(node, part) {
  if (typeof part === "string") {
    if (node.nodeValue !== part) node.nodeValue = part;
    return;
  }
  const element = /** @type {HTMLElement} */ (node);
  const old = drawn.get(node)?.props ?? {};
  drawn.set(node, part);
  render(element, part.children);
  for (const name of Object.keys({ ...old, ...part.props })) {
    const value = part.props[name];
    if (name === "vars") setVars(element, old.vars, part.props.vars);
    else if (name !== "key" && !LIVE_PROPERTIES.has(name) && value !== old[name])
      setProp(element, name, value);
  }
  // Last, since a value is fitted to its field's type and limits.
  for (const name of LIVE_PROPERTIES) {
    if (!(name in part.props || name in old)) continue;
    if (mustShow(element, part.props[name] !== old[name])) setLive(element, name, part.props[name]);
  }
}

/**
 * @param {HTMLElement} element
 * @param {boolean} changed Whether it is told something else than at the last drawing.
 */
function mustShow(element, changed) {
  const field = element.closest("select") ?? element;
  // One that reports each key is told its own text back, unless that text has been dropped.
  if (field === fieldBeingEdited()) return changed && Boolean(field.oninput);
  return changed || Boolean(field.oninput || field.onchange || field.onclick);
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {unknown} value
 */
function setLive(element, name, value) {
  const isText = element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;
  if (name !== "value" || !isText) {
    Object.assign(element, { [name]: value ?? null });
    return;
  }
  const text = String(value ?? "");
  if (element.value === text && !element.validity.badInput) return;
  const allSelected = element.selectionStart === 0 && element.selectionEnd === element.value.length;
  element.value = text;
  // The next key was going to replace the text, and still should.
  if (allSelected && element === document.activeElement && element !== edited) element.select();
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {unknown} value
 */
function setProp(element, name, value) {
  if (name.startsWith("on")) Object.assign(element, { [name]: value ?? null });
  else if (value == null || value === false) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : String(value));
}

/**
 * @param {HTMLElement} element
 * @param {Props["vars"]} old
 * @param {Props["vars"]} vars
 */
function setVars(element, old = {}, vars = {}) {
  for (const name of Object.keys({ ...old, ...vars })) {
    element.style.setProperty(`--${name}`, String(vars[name] ?? ""));
  }
}
