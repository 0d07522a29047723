import { dateLocale } from './i18n.js';

export const DAY_MS = 86_400_000;

/** The UTC day, as the protocol writes it. @param {number} ms */
export const dayOf = (ms) => new Date(ms).toISOString().slice(0, 10);

/** @param {number} ms @param {Intl.DateTimeFormatOptions} [options] */
export const dateText = (ms, options) =>
  new Date(ms).toLocaleString(dateLocale(), { dateStyle: 'medium', ...options });

/** @param {number} ms */
export const timeText = (ms) => dateText(ms, { timeStyle: 'short' });

/** @param {string} day */
export const dayText = (day) => dateText(Date.parse(day), { timeZone: 'UTC' });
