// The only way that the page makes elements. Strings become text nodes, never markup.

/**
 * @typedef {Node | string | number | false | null | undefined} Child
 * @typedef {string | Record<string, unknown>} Props A class name, or attributes and `on…` handlers.
 * @typedef {(event: Event, element: any) => void} Handler Gets the element that is on the screen,
 *   which after `fill` may be an older one than it was made with.
 * @typedef {(root: HTMLElement, signal: AbortSignal, id: string) => Promise<void>} Screen Draws
 *   itself into `root`, and lets go of everything when `signal` aborts.
 */

/** @param {(Child | Child[])[]} children */
const nodes = (children) =>
  children
    .flat()
    .filter((child) => child || child === 0)
    .map((child) => (child instanceof Node ? child : new Text(String(child))));

/** @type {WeakMap<Node, Record<string, Handler>>} By type of event. */
const handlers = new WeakMap();

/** @this {Node} @param {Event} event */
function dispatch(event) {
  handlers.get(this)?.[event.type]?.(event, this);
}

/** @param {Node} node @param {Record<string, Handler>} [byType] In place of those that it has. */
function setHandlers(node, byType = {}) {
  handlers.set(node, byType);
  for (const type of Object.keys(byType)) node.addEventListener(type, dispatch);
}

/** @template {Element} E @param {E} element @param {Props} props @param {(Child | Child[])[]} children */
function configure(element, props, children) {
  const entries = Object.entries(typeof props === 'string' ? { class: props || null } : props);
  for (const [name, value] of entries) {
    if (typeof value === 'function') {
      const handler = /** @type {Handler} */ (value);
      setHandlers(element, { ...handlers.get(element), [name.slice(2)]: handler });
    } else if (value !== false && value !== null && value !== undefined) {
      element.setAttribute(name, value === true ? '' : String(value));
    }
  }
  element.append(...nodes(children));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {Props} [props] @param {...(Child | Child[])} children
 */
export const h = (tag, props = '', ...children) =>
  configure(document.createElement(tag), props, children);

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag @param {Props} [props] @param {...(Child | Child[])} children
 */
export const svg = (tag, props = '', ...children) =>
  configure(document.createElementNS('http://www.w3.org/2000/svg', tag), props, children);

/** @param {Child | Child[]} label @param {Handler} onclick @param {Props} [props] */
export const button = (label, onclick, props = '') =>
  h(
    'button',
    { type: 'button', onclick, ...(typeof props === 'string' ? { class: props } : props) },
    label,
  );

/** A link that looks like a button. @param {Child | Child[]} label @param {string} href */
export const linkButton = (label, href, kind = '') =>
  h('a', { class: `button ${kind}`.trim(), href }, label);

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Makes `parent` show `children`. A node that already looks right stays, so that focus, hover and
 * animations survive, and takes the handlers of the one that it stands for.
 * @param {Node} parent @param {...(Child | Child[])} children Fresh nodes.
 */
export function fill(parent, ...children) {
  const fresh = nodes(children);
  for (const [index, node] of fresh.entries()) {
    const old = parent.childNodes[index];
    if (!old) parent.appendChild(node);
    else if (!canStandFor(old, node)) old.replaceWith(node);
    else {
      setHandlers(old, handlers.get(node));
      fill(old, ...node.childNodes);
    }
  }
  while (parent.childNodes.length > fresh.length) parent.lastChild?.remove();
}

// A button whose label changes is replaced, so that a click begun on it does not land on the next.
const canStandFor = (/** @type {Node} */ old, /** @type {Node} */ fresh) =>
  old.isEqualNode(fresh) ||
  (old.nodeName !== 'BUTTON' && old.cloneNode().isEqualNode(fresh.cloneNode()));
