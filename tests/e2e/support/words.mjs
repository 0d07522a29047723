import { readdirSync } from 'node:fs';

const WEB = new URL('../../../server/web/', import.meta.url);
const GAMES = readdirSync(new URL('games', WEB)).filter((name) => !name.endsWith('.js'));

async function load(language) {
  const folders = ['.', 'console', 'study', 'tournament', ...GAMES.map((game) => `games/${game}`)];
  const locales = await Promise.all(
    folders.map((folder) => import(new URL(`${folder}/locales/${language}.js`, WEB))),
  );
  return locales.flatMap((locale) => Object.entries(locale.default));
}

/** Every text of the page, as pairs of a key and its text. */
export const TEXTS = { en: await load('en'), zh: await load('zh') };
export const en = Object.fromEntries(TEXTS.en);
export const zh = Object.fromEntries(TEXTS.zh);
