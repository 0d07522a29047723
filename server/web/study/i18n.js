import { translate } from '../ui/i18n.js';

export const locales = { en: () => import('./locales/en.js'), zh: () => import('./locales/zh.js') };

/**
 * @type {import('../ui/i18n.js').Translate<keyof typeof import('./locales/en.js').default
 *   | keyof typeof import('../games/gomoku/locales/en.js').default>}
 */
export const t = translate;
