// Views build fresh elements from the result; `patch` carries the differences over to the page.

/** @typedef {Node | string | false | undefined} Child */

/**
 * Makes an element. Strings become text nodes, so a transcript can never become mark-up.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined>} attributes
 * @param {(Child | Child[])[]} children
 */
export const h = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes: Record<string, string | number>, ...children: (Child | Child[])[]) => SVGElement} */
export const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {Record<string, string | number | boolean | undefined>} attributes
 * @param {(Child | Child[])[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}

/**
 * The element that a template is known to hold.
 * @template {Element} Found
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => Found} type
 */
export function find(parent, selector, type) {
  const found = parent.querySelector(selector);
  if (found instanceof type) return found;
  throw new TypeError(`${selector} is not in the page.`);
}

/**
 * Makes a parent's children like `fresh`, keeping the nodes that it can, and so the scroll position and open folds.
 * @param {Element} parent
 * @param {Child[]} fresh
 */
export function patch(parent, fresh) {
  for (const _ of patchInSteps(parent, [...h("div", {}, fresh).childNodes]));
}

/**
 * The same, a child at a time, so that the caller can pause. An empty element paired with its children is itself
 * patched a child at a time.
 * @param {Element} parent
 * @param {Iterable<Node | [shell: Element, children: Iterable<Node>]>} fresh
 * @returns {Generator<void>}
 */
export function* patchInSteps(parent, fresh) {
  let old = parent.firstChild;
  for (const child of fresh) {
    const [node, children] = Array.isArray(child) ? child : [child];
    const next = old?.nextSibling ?? null;
    let kept = node;
    if (old instanceof Element && node instanceof Element && old.tagName === node.tagName) {
      kept = old;
      copyAttributes(node, old);
      if (!children && !old.isEqualNode(node)) patch(old, [...node.childNodes]);
    } else if (!old) parent.append(node);
    else if (!old.isEqualNode(node)) old.replaceWith(node);
    if (children && kept instanceof Element) yield* patchInSteps(kept, children);
    old = next;
    yield;
  }
  while (old?.nextSibling) old.nextSibling.remove();
  old?.remove();
}

/** @type {(from: Element, to: Element) => void} */
function copyAttributes(from, to) {
  for (const name of to.getAttributeNames()) if (name !== "open" && !from.hasAttribute(name)) to.removeAttribute(name);
  for (const { name, value } of from.attributes) if (to.getAttribute(name) !== value) to.setAttribute(name, value);
}

/**
 * Gives styles to the document or shadow root that a node is in, without adding an element to it.
 * @type {(node: Node, sheet: CSSStyleSheet) => void}
 */
export function adopt(node, sheet) {
  const root = node.getRootNode();
  if ((root instanceof Document || root instanceof ShadowRoot) && !root.adoptedStyleSheets.includes(sheet)) {
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  }
}

/** Gives the browser a turn. A chain of timeouts would also wait 4 ms each time, or a second in a hidden tab. */
export function nextTask() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(undefined);
  });
}
