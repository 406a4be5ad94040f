/** Makes the document match a tree of elements, which Python or another module has written. */

import { mustStay, openDialog } from "./focus.js";
import { send } from "./socket.js";

/** @typedef {Record<string, any>} Props */
/** @typedef {[string, Props, ...any[]]} Tagged  The tag, the props, and then the children. */
/** @typedef {Tagged | string | null | undefined | false} Tree */

const SVG = "http://www.w3.org/2000/svg";
const NOT_ATTRIBUTES = new Set(["key", "tap", "opens", "closes"]);

/** @type {WeakMap<Node, Props>} */
const propsOf = new WeakMap();

/**
 * Changes only what differs, so that the focus, typing, scrolling and transitions go on.
 * @param {Element} parent
 * @param {Tree[]} trees
 */
export function patch(parent, trees) {
  const unused = [...parent.childNodes];
  const wanted = trees.flatMap((tree) => {
    if (!tree) return [];
    const at = unused.findIndex((node) => fits(node, tree));
    const node = at < 0 ? create(parent, tree) : unused.splice(at, 1)[0];
    update(node, tree);
    return [node];
  });
  for (const node of unused) {
    if (mustStay(node)) node.toggleAttribute("data-gone", true);
    else node.remove();
  }
  let next = parent.firstChild;
  for (const node of wanted) {
    if (next && unused.includes(next)) next = next.nextSibling;
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @param {Node} node @param {Tagged | string} tree */
function fits(node, tree) {
  if (typeof tree === "string") return node instanceof Text;
  return (
    node instanceof Element &&
    node.localName === tree[0] &&
    keyOf(propsOf.get(node)) === keyOf(tree[1])
  );
}

/** @param {Props | undefined} props */
function keyOf(props) {
  return props?.key ?? props?.id;
}

/** @param {Element} parent @param {Tagged | string} tree @returns {ChildNode} */
function create(parent, tree) {
  if (typeof tree === "string") return new Text();
  const inSvg = tree[0] === "svg" || parent.namespaceURI === SVG;
  return inSvg ? document.createElementNS(SVG, tree[0]) : document.createElement(tree[0]);
}

/** @param {Node} node @param {Tagged | string} tree */
function update(node, tree) {
  if (typeof tree === "string") {
    if (node.nodeValue !== tree) node.nodeValue = tree;
    return;
  }
  const element = /** @type {HTMLElement} */ (node);
  const [, props, ...children] = tree;
  const before = propsOf.get(element) ?? {};
  propsOf.set(element, props);
  element.removeAttribute("data-gone");
  for (const name of Object.keys({ ...before, ...props })) {
    if (props[name] !== before[name] && !NOT_ATTRIBUTES.has(name)) {
      setProp(element, name, props[name], before[name]);
    }
  }
  patch(element, children);
}

/** @param {HTMLElement} element @param {string} name @param {any} value @param {any} before */
function setProp(element, name, value, before) {
  if (name === "style") {
    for (const property of Object.keys({ ...before, ...value })) {
      element.style.setProperty(property, value?.[property] ?? null);
    }
  } else if (name.startsWith("on") || name === "selected" || name === "checked") {
    Object.assign(element, { [name]: value ?? null });
  } else if (value === false || value === null || value === undefined) {
    element.removeAttribute(name);
  } else if (name === "src" || (name === "href" && element.localName === "use")) {
    element.setAttribute(name, new URL(value, import.meta.url).href);
  } else {
    element.setAttribute(name, value === true ? "" : value);
  }
}

/** @param {Element} element @param {{type: string}} message */
async function tap(element, message) {
  element.classList.add("waiting");
  await send(message);
  element.classList.remove("waiting");
}

document.addEventListener("click", (event) => {
  for (const element of event.composedPath()) {
    if (!(element instanceof Element) || element instanceof HTMLOptionElement) continue;
    const { tap: message, opens, closes } = propsOf.get(element) ?? {};
    if (closes) element.closest("dialog")?.close();
    if (opens) openDialog(document.getElementById(opens));
    if (message) tap(element, message);
    if (closes || opens || message) return;
  }
});

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLSelectElement)) return;
  const message = propsOf.get(target.selectedOptions[0])?.tap;
  if (message) tap(target, message);
});
