import { readdirSync } from 'node:fs';

async function load(language) {
  const folder = new URL(`../../../server/web/words/${language}/`, import.meta.url);
  const packs = await Promise.all(readdirSync(folder).map((file) => import(new URL(file, folder))));
  return packs.flatMap((pack) => Object.entries(pack.default));
}

/** Every text of the page, as pairs of a key and its text. */
export const TEXTS = { en: await load('en'), zh: await load('zh') };
export const en = Object.fromEntries(TEXTS.en);
export const zh = Object.fromEntries(TEXTS.zh);
