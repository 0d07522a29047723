// What the browser remembers. Without localStorage, as in some private windows, it lasts one visit.

const DEFAULTS = {
  token: '',
  name: '',
  account: false,
  hasPlayed: false,
  language: '',
  theme: 'auto',
  tiles: 'gems',
  muted: false,
  numbers: true,
  forms: /** @type {Record<string, string>} */ ({}),
  pledges: /** @type {import('../match/pledge.js').Pledge[]} */ ([]),
  seek: /** @type {Partial<import('../lobby/seeking.js').Search>} */ ({}),
};

// Servers under different path prefixes share an origin, but not their players.
const PREFIX = `inarow:${new URL('.', location.href).pathname}:`;
const unsaved = new Map();
// Of all a player's tabs, the one that posted a seek is the one to enter its match.
const storeOf = (/** @type {string} */ key) => (key === 'seek' ? sessionStorage : localStorage);

/** @template {keyof typeof DEFAULTS} K @param {K} key @returns {(typeof DEFAULTS)[K]} */
export function recall(key) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    const value = JSON.parse(storeOf(key).getItem(PREFIX + key) ?? 'null');
    return value?.constructor === DEFAULTS[key].constructor ? value : DEFAULTS[key];
  } catch {
    return DEFAULTS[key];
  }
}

/** @template {keyof typeof DEFAULTS} K @param {K} key @param {(typeof DEFAULTS)[K]} value */
export function remember(key, value) {
  try {
    storeOf(key).setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    unsaved.set(key, value);
  }
}
