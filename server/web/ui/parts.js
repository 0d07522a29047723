// Style sheets and texts come with the module that needs them, to keep the first load small.
import { loadWords } from '../words/words.js';
import { h } from './dom.js';

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/** @param {string} name */
function loadStyle(name) {
  const load = () =>
    new Promise((onload, reject) => {
      const onerror = () => {
        sheets.delete(name);
        reject(new Error(`The style sheet ${name} did not load.`));
      };
      document.head.append(
        h('link', { rel: 'stylesheet', href: `style/${name}.css`, onload, onerror }),
      );
    });
  if (!sheets.has(name)) sheets.set(name, load());
  return sheets.get(name);
}

/**
 * @template Module
 * @param {Promise<Module>} module @param {string[]} styles
 * @param {import('../words/packs.js').Pack[]} [packs]
 */
export async function withParts(module, styles, packs = []) {
  await Promise.all([module, packs.length > 0 && loadWords(...packs), ...styles.map(loadStyle)]);
  return module;
}

export const accountDialogs = () =>
  withParts(import('../account/menu.js'), ['account'], ['account']);
