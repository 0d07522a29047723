// What the browser remembers. Without localStorage, as in some private windows, it lasts one visit.

const DEFAULTS = {
  token: '',
  name: '',
  account: false,
  hasPlayed: false,
  /** The token of a guest whose games are yet to move into the account. */
  formerGuest: '',
  language: '',
  theme: 'auto',
  tiles: 'gems',
  muted: false,
  numbers: true,
  forms: /** @type {Record<string, string>} */ ({}),
  /** The last tournament games that a tab has been taken to. */
  escorted: /** @type {string[]} */ ([]),
  passcodes: /** @type {string[][]} */ ([]),
};

// Servers under different path prefixes share an origin, but not their players.
const PREFIX = `inarow:${new URL('.', location.href).pathname}:`;
const unsaved = new Map();
// A passcode may be a password used elsewhere, so it goes with its tab.
const storeOf = (/** @type {string} */ key) =>
  key === 'passcodes' ? sessionStorage : localStorage;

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

/**
 * Values that each have a key of their own: two tabs that rewrote one list at once would lose some.
 * @template Value @param {string} name
 */
export function collection(name) {
  const prefix = `${PREFIX}${name}:`;
  /** @type {Map<string, Value>} */
  const unstored = new Map();
  return {
    /** @returns {Value[]} */
    values() {
      try {
        const stored = Object.entries(localStorage).filter(([key]) => key.startsWith(prefix));
        return [...unstored.values(), ...stored.map(([, text]) => JSON.parse(text))];
      } catch {
        return [...unstored.values()];
      }
    },
    /** @param {string} id @param {Value} value */
    set(id, value) {
      try {
        localStorage.setItem(prefix + id, JSON.stringify(value));
      } catch {
        unstored.set(id, value);
      }
    },
    /** @param {string} id */
    delete(id) {
      if (!unstored.delete(id)) localStorage.removeItem(prefix + id);
    },
  };
}

/** @template {keyof typeof DEFAULTS} K @param {K} key @param {(typeof DEFAULTS)[K]} value */
export function remember(key, value) {
  try {
    storeOf(key).setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    unsaved.set(key, value);
  }
}

/** Whether this player would still be known after a reload. */
export const isTokenSaved = () => !unsaved.has('token');
