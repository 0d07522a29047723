// The only way that the page makes elements. Strings become text nodes, never markup.

/**
 * @typedef {Node | string | number | false | null | undefined} Child
 * @typedef {string | Record<string, unknown>} Props A class name, or attributes and `on…` handlers.
 */

/** @param {(Child | Child[])[]} children */
const nodes = (children) =>
  children
    .flat()
    .filter((child) => child || child === 0)
    .map((child) => (child instanceof Node ? child : new Text(String(child))));

/** @template {Element} E @param {E} element @param {Props} props @param {(Child | Child[])[]} children */
function dress(element, props, children) {
  const entries = Object.entries(typeof props === 'string' ? { class: props || null } : props);
  for (const [name, value] of entries) {
    if (typeof value === 'function') {
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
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
  dress(document.createElement(tag), props, children);

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag @param {Props} [props] @param {...(Child | Child[])} children
 */
export const svg = (tag, props = '', ...children) =>
  dress(document.createElementNS('http://www.w3.org/2000/svg', tag), props, children);

/** @param {Child | Child[]} label @param {() => unknown} onclick @param {Props} [props] */
export const button = (label, onclick, props = '') =>
  h(
    'button',
    { type: 'button', onclick, ...(typeof props === 'string' ? { class: props } : props) },
    label,
  );

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Makes `parent` show `children`, leaving alone what already looks the same, so that focus, hover
 * and animations survive. A button that stays keeps its old handler, which must therefore read the
 * state when it is pressed.
 * @param {Node} parent @param {...(Child | Child[])} children Fresh nodes.
 */
export function fill(parent, ...children) {
  const fresh = nodes(children);
  fresh.forEach((node, index) => {
    const old = parent.childNodes[index];
    if (!old) parent.appendChild(node);
    else if (old.isEqualNode(node)) return;
    else if (isSameBox(old, node)) fill(old, ...node.childNodes);
    else old.replaceWith(node);
  });
  while (parent.childNodes.length > fresh.length) parent.lastChild?.remove();
}

/** @param {Node} a @param {Node} b */
const isSameBox = (a, b) =>
  a instanceof Element && a.localName !== 'button' && a.cloneNode().isEqualNode(b.cloneNode());
