import { recall } from '../ui/storage.js';

/** @import {Key, Pack} from './packs.js' */

export const LANGUAGES = {
  en: { tag: 'en', name: 'English' },
  zh: { tag: 'zh-Hans', name: '中文' },
};

/** @type {keyof typeof LANGUAGES} */
export let language = 'en';
/** @type {keyof typeof LANGUAGES} It becomes `language` once it has loaded. */
let chosen = language;
/** @type {Record<string, string>} */
const words = {};
/** @type {Set<Pack>} */
const packs = new Set(['core']);

/** The chosen language, or else the first of the browser's that the page has. */
function wantedLanguage() {
  const wanted = [recall('language'), ...navigator.languages].map((tag) => tag.split('-')[0]);
  const found = wanted.find((code) => Object.hasOwn(LANGUAGES, code)) ?? 'en';
  return /** @type {keyof typeof LANGUAGES} */ (found);
}

/** @param {Pack[]} more Besides those in use. @returns {Promise<void>} */
export async function loadWords(...more) {
  for (const pack of more) packs.add(pack);
  // More packs stay in the page's language, though another tab may have chosen the other.
  const code = more.length > 0 ? chosen : wantedLanguage();
  chosen = code;
  const loaded = await Promise.all([...packs].map((pack) => import(`./${code}/${pack}.js`)));
  if (code !== chosen) return loadWords(...packs);
  Object.assign(words, ...loaded.map((pack) => pack.default));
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
export function t(
  /** @type {Key} */ key,
  /** @type {Record<string, string | number>} */ values = {},
) {
  const text = lookUp(key, values);
  if (text === undefined) console.error(`The pack with the text ${key} is not loaded.`);
  return text ?? key;
}

/** Why a request failed, by the refusal's reason or code. */
export function explain(/** @type {any} */ error) {
  const ms = error.retryAfterMs ?? 0;
  const time = duration(ms > 60_000 ? Math.ceil(ms / 60_000) * 60_000 : ms);
  return (
    lookUp(`refused.${error.reason}`, { time }) ??
    lookUp(`refused.${error.code}`) ??
    t('refused.unknown')
  );
}

/** In the largest unit that gives a whole number. @param {number} ms */
export function duration(ms) {
  const seconds = Math.ceil(ms / 1000);
  if (seconds === 0 || seconds % 60) return t('seconds', { n: seconds });
  return seconds % 3600 ? t('minutes', { n: seconds / 60 }) : t('hours', { n: seconds / 3600 });
}
