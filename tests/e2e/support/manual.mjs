// @ts-check
import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/** @type {(folder: string) => string[]} */
const pagesIn = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return pagesIn(path);
    return path.endsWith('.md') ? [path] : [];
  });

/** The README and every page of docs/, as paths from the project's root. */
export const manual = ['README.md', ...pagesIn('docs')];
