import { recall } from './storage.js';

/**
 * @typedef {keyof typeof LANGUAGES} Language
 * @typedef {Record<Language, () => Promise<{default: Record<string, string>}>>} Locales
 * @typedef {keyof typeof import('../locales/en.js').default} Key
 */

/**
 * @template [OwnKey=never] Of a game's own texts.
 * @typedef {(key: Key | OwnKey, values?: Record<string, string | number>) => string} Translate
 */

export const LANGUAGES = {
  en: { tag: 'en', name: 'English' },
  zh: { tag: 'zh-Hans', name: '中文' },
};

/** @type {Set<Locales>} */
const sources = new Set([
  { en: () => import('../locales/en.js'), zh: () => import('../locales/zh.js') },
]);

/** @type {Language} */
export let language = 'en';
/** @type {Record<string, string>} */
const texts = {};

/** The chosen language, or else the first of the browser's that the page has. */
function wantedLanguage() {
  const wanted = [recall('language'), ...navigator.languages].map((tag) => tag.split('-')[0]);
  const found = wanted.find((code) => Object.hasOwn(LANGUAGES, code)) ?? 'en';
  return /** @type {Language} */ (found);
}

/** @param {Locales[]} more Besides those of earlier calls. @returns {Promise<void>} */
export async function loadTexts(more) {
  for (const locales of more) sources.add(locales);
  const code = wantedLanguage();
  const loaded = await Promise.all([...sources].map((locales) => locales[code]()));
  if (code !== wantedLanguage()) return loadTexts(more);
  Object.assign(texts, ...loaded.map((locale) => locale.default));
  language = code;
  document.documentElement.lang = LANGUAGES[code].tag;
}

export const number = (/** @type {number} */ value) => value.toLocaleString(language);

/** The browser's own way to write dates, if it is in the page's language. */
export const dateLocale = () =>
  navigator.languages.find((tag) => tag.startsWith(language)) ?? language;

/**
 * For keys made of the server's words, which may be newer than the page.
 * @param {string} key @param {Record<string, string | number>} [values]
 * @returns {string | undefined}
 */
export function lookUp(key, values = {}) {
  const [one, many = one] = texts[key]?.split('|') ?? [];
  return (values.n === 1 ? one : many)?.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name] ?? '';
    return typeof value === 'number' ? number(value) : value;
  });
}

/**
 * A text may hold `{values}`, and `singular|plural` forms that go by the value `n`.
 * @type {Translate<string>}
 */
export function translate(key, values) {
  const text = lookUp(key, values);
  if (text === undefined) console.error(`There is no text ${key}.`);
  return text ?? key;
}

/** @type {Translate} */
export const t = translate;

/**
 * Why a request failed, by the refusal's reason or code.
 * @param {any} error @param {Record<string, string>} [keys] Of the texts for codes that mean more here.
 */
export function explain(error, keys = {}) {
  if (error.reason === 'banned' && error.until)
    return t('refused.banned.until', {
      time: new Date(error.until).toLocaleString(dateLocale(), {
        dateStyle: 'medium',
        timeStyle: 'short',
      }),
    });
  const ms = error.retryAfterMs ?? 1000;
  const time = duration(ms > 60_000 ? Math.ceil(ms / 60_000) * 60_000 : ms);
  return (
    lookUp(keys[error.code], { time }) ??
    lookUp(`refused.${error.reason}`, { time, message: error.message }) ??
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
