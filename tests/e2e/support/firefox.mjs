// Playwright drives only its own build of Firefox. Puppeteer drives a stock one, by WebDriver BiDi.
import assert from 'node:assert/strict';
import puppeteer from 'puppeteer-core';
import { findBrowser, pageFlags, pageSkip } from './browser.mjs';
import { PATIENCE_MS } from './deadline.mjs';
import { eventually, Server } from './server.mjs';
import { after, test } from './test.mjs';

const REFUSED = /^Firefox can’t establish a connection to the server at ws:/;

let launched;
after(async () => (await launched)?.close());

function browser() {
  launched ??= puppeteer.launch({
    browser: 'firefox',
    executablePath: findBrowser('FIREFOX', 'firefox-esr', 'firefox'),
    defaultViewport: { width: 1366, height: 768 },
    extraPrefsFirefox: { 'intl.accept_languages': 'en-GB', 'ui.prefersReducedMotion': 1 },
    timeout: PATIENCE_MS,
  });
  return launched;
}

/** Runs in the page. The centre of the first match that shows; in a dialog, if one is open. */
function centreOf(selector, text) {
  const scope = document.querySelector('dialog[open]') ?? document;
  for (const element of scope.querySelectorAll(`${selector}, :is(${selector}) *`)) {
    const names = [element.getAttribute('aria-label'), element.textContent.trim()];
    if (text && !names.includes(text)) continue;
    if (element.getClientRects().length === 0) continue;
    element.scrollIntoView({ block: 'nearest' });
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  }
}

/** One person's Firefox, with storage of its own. A `text` is an element's label, or all of its text. */
class Tab {
  refusedSockets = 0;

  constructor(page) {
    this.page = page;
  }

  sees(text, selector = 'body') {
    return eventually(() => this.page.evaluate(centreOf, selector, text)).catch((cause) => {
      throw new Error(`no "${selector}" shows "${text}"`, { cause });
    });
  }

  has(selector) {
    return this.sees('', selector);
  }

  async press(text, selector = 'button, a, label') {
    await this.page.mouse.click(...(await this.sees(text, selector)));
  }

  async type(label, text) {
    await this.press(label, 'label, input');
    await this.page.evaluate(() => document.activeElement.select());
    await this.page.keyboard.type(text);
  }

  /** Waits for the turn, and then for the stone. */
  async place(point) {
    await this.has('.near .active');
    const [x] = await this.sees(point[0], '.stage .grid-lines text');
    const [, y] = await this.sees(point.slice(1), '.stage .grid-lines text');
    await this.page.mouse.click(x, y);
    await this.has(`.stone[data-at=${point}]`);
  }
}

/** As `pageTest`: `visit(link)` opens a Tab. It fails if a page throws. */
export function firefoxTest(name, body) {
  test(name, { skip: pageSkip }, async (t) => {
    const server = await Server.start(t, { flags: pageFlags });
    const faults = [];
    const visit = async (link = server.url) => {
      const context = await (await browser()).createBrowserContext();
      t.after(() => context.close());
      const tab = new Tab(await context.newPage());
      tab.page.on('pageerror', ({ message }) => {
        if (REFUSED.test(message)) tab.refusedSockets++;
        else faults.push(message);
      });
      await tab.page.goto(link, { timeout: PATIENCE_MS });
      await tab.has('.connection[data-status=online]');
      return tab;
    };
    await body({ server, visit });
    assert.deepEqual(faults, []);
  });
}
