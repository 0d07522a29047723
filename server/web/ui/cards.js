import { h } from './dom.js';
import { icon } from './icons.js';

/** @import {Child} from './dom.js' */

/** A card that is all there is on a screen. @param {...(Child | Child[])} content */
export const sheet = (...content) => h('section', 'card sheet', ...content);

/** @param {string} kind @param {string} title @param {Child} count @param {...Child} content */
export const listCard = (kind, title, count, ...content) =>
  h('section', `card listing ${kind}`, h('div', 'card-head', h('h2', '', title), count), content);

/** @param {string} href @param {Child} title @param {Child | Child[]} note @param {...Child} tags */
export function linkRow(href, title, note, ...tags) {
  const text = h('span', 'grow', title, ' ', h('small', '', note));
  return h('a', { class: 'entry', href }, text, tags, icon('next'));
}
