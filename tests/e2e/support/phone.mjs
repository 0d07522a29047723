// What a player sees and does on a small phone.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { PHONE } from './browser.mjs';

export const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

/** Runs in the page. Lists what of `wanted` is off the first screen or covered, and each cut name. */
function faultsOnScreen(wanted) {
  const shows = (element, x, y) => element.contains(document.elementFromPoint(x, y));
  const isWhole = (element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const edges = [
      [x, top + 1],
      [x, bottom - 1],
      [left + 1, y],
      [right - 1, y],
    ];
    return edges.every((point) => shows(element, ...point));
  };
  const isCut = (name) => {
    const clip = [name, name.parentElement].find(
      (each) => getComputedStyle(each).overflowX === 'hidden',
    );
    if (!clip || !name.firstChild || clip.scrollWidth <= clip.clientWidth) return false;
    const start = new Range();
    start.setStart(name.firstChild, 0);
    start.setEnd(name.firstChild, Math.min(8, name.firstChild.length));
    const ellipsis = Number.parseFloat(getComputedStyle(name).fontSize);
    return start.getBoundingClientRect().width + ellipsis > clip.clientWidth;
  };
  const all = (selector) => [...document.querySelectorAll(selector)];
  return [
    ...(scrollY > 0 ? [`the page has scrolled by ${scrollY} px`] : []),
    ...(document.documentElement.scrollWidth > 360 ? ['the page is too wide'] : []),
    ...wanted.filter((selector) => all(selector).length === 0).map((each) => `no ${each}`),
    ...wanted
      .flatMap(all)
      .filter((element) => !isWhole(element))
      .map((element) => `out of view: ${element.className} ${element.textContent.slice(0, 40)}`),
    ...all('bdi')
      .filter(isCut)
      .map((name) => `cut short: ${name.textContent} in ${name.closest('[class]').className}`),
  ];
}

/** Keeps a picture of the page, if $SCREENSHOTS names a folder. */
export async function picture({ page }, label, fullPage = true) {
  const folder = process.env.SCREENSHOTS;
  if (folder)
    await page.screenshot({ path: join(folder, `${label.replace(/\W+/g, '-')}.png`), fullPage });
}

/** Resolves to what is wrong with the screen, given the selectors of what must be in view. */
export async function screenFaults({ page }, label, wanted) {
  await picture({ page }, label, false);
  return (await page.evaluate(faultsOnScreen, wanted)).map((fault) => `${label}: ${fault}`);
}

/** Opens a match or another address in the same page. */
export async function open(visitor, hash) {
  await visitor.page.evaluate(
    (to) =>
      new Promise((resolve) => {
        addEventListener('hashchange', () => resolve(), { once: true });
        location.hash = to;
      }),
    hash,
  );
  await visitor.lacks('.loading');
}

export async function centreOf(locator) {
  const box = await locator.boundingBox();
  assert.ok(box, 'nothing to tap');
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/**
 * Resolves to `tap([x, y], gap)`, whose tap is dated `gap` ms after its last one, however long the
 * page took in between.
 */
export async function finger({ page, context }) {
  const session = await context.newCDPSession(page);
  let timestamp = Date.now() / 1000;
  return async ([x, y], gap = 5000) => {
    timestamp += gap / 1000;
    const touch = (type, touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
    await touch('touchStart', [{ x, y }]);
    await touch('touchEnd', []);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  };
}
