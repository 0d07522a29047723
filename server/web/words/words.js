import { recall } from '../ui/storage.js';

/** @typedef {keyof typeof import('./en.js').default} Key */

export const LANGUAGES = {
  en: { tag: 'en', name: 'English', load: () => import('./en.js') },
  zh: { tag: 'zh-Hans', name: '中文', load: () => import('./zh.js') },
};

/** @type {keyof typeof LANGUAGES} */
export let language = 'en';
/** @type {Record<string, string>} */
let words = {};

/** Loads the chosen language, or else the first of the browser's that the page has. */
export async function loadWords() {
  const wanted = [recall('language'), ...navigator.languages].map((tag) => tag.split('-')[0]);
  const found = wanted.find((code) => Object.hasOwn(LANGUAGES, code)) ?? 'en';
  const code = /** @type {keyof typeof LANGUAGES} */ (found);
  words = (await LANGUAGES[code].load()).default;
  language = code;
  document.documentElement.lang = LANGUAGES[code].tag;
}

export const number = (/** @type {number} */ value) => value.toLocaleString(language);

/**
 * For keys made of the server's words, which may be newer than the page.
 * @param {string} key @param {Record<string, string | number>} [values]
 * @returns {string | undefined}
 */
export function lookUp(key, values = {}) {
  const [one, many = one] = words[key]?.split('|') ?? [];
  return (values.n === 1 ? one : many)?.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name] ?? '';
    return typeof value === 'number' ? number(value) : value;
  });
}

/** A text may hold `{values}`, and `singular|plural` forms that go by the value `n`. */
export const t = (
  /** @type {Key} */ key,
  /** @type {Record<string, string | number>} */ values = {},
) => lookUp(key, values) ?? key;

/** Why a request failed, by the refusal's reason or code. */
export function explain(/** @type {any} */ error) {
  return (
    lookUp(`refused.${error.reason}`) ?? lookUp(`refused.${error.code}`) ?? t('refused.unknown')
  );
}

/** In the largest unit that gives a whole number. @param {number} ms */
export function duration(ms) {
  const seconds = Math.ceil(ms / 1000);
  if (seconds === 0 || seconds % 60) return t('seconds', { n: seconds });
  return seconds % 3600 ? t('minutes', { n: seconds / 60 }) : t('hours', { n: seconds / 3600 });
}
