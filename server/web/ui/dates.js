import { language } from './i18n.js';

export const DAY_MS = 86_400_000;

/** The UTC day, as the protocol writes it. @param {number} ms */
export const dayOf = (ms) => new Date(ms).toISOString().slice(0, 10);

/** The browser's own way to write dates, if it is in the page's language. */
const locale = () => navigator.languages.find((tag) => tag.startsWith(language)) ?? language;

/** @param {number} ms @param {Intl.DateTimeFormatOptions} [options] */
export const dateText = (ms, options) =>
  new Date(ms).toLocaleString(locale(), { dateStyle: 'medium', ...options });

/** @param {string} day */
export const dayText = (day) => dateText(Date.parse(day), { timeZone: 'UTC' });
