import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { manual } from './support/manual.mjs';
import { test } from './support/test.mjs';

const prose = (path) => readFileSync(path, 'utf8').replace(/^```.*?^```/gms, '');
const anchors = (path) =>
  [...prose(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

function links(page) {
  return [...prose(page).matchAll(/(?:\]\(|src=")(?!https:)([^#)"]*)#?([^)"]*)/g)].map(
    ([, path, anchor]) => ({ page, file: path ? join(dirname(page), path) : page, anchor }),
  );
}

test('every link leads to a file, and to a heading that it has', () => {
  const pages = [...manual, 'CHANGELOG.md', 'protocol/README.md', 'tests/frozen/README.md'];
  const isBroken = ({ file, anchor }) =>
    !existsSync(file) || (anchor && !anchors(file).includes(anchor));
  assert.deepEqual(pages.flatMap(links).filter(isBroken), []);
});

test('the README lists every page', () => {
  const listed = links('README.md').map(({ file }) => file);
  assert.deepEqual(
    manual.filter((page) => !listed.includes(page)),
    ['README.md'],
  );
});
