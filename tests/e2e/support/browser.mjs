import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { chromium } from 'playwright-core';
import { isSanitized, Server } from './server.mjs';
import { after, test } from './test.mjs';

const PATIENCE_MS = 90_000;

/** What Chromium itself logs while a server is down. */
export const OUTAGE = /^WebSocket connection to .* failed|^Failed to load resource: net::ERR_/;

/** What it logs when the page rightly drops a connection that is still opening, as for a new token. */
const HUNG_UP = /WebSocket is closed before the connection is established/;

export const PASSWORD = ' correct horse 电池 ';

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** The program that an environment variable names, or else one of `names` on PATH. */
export function findBrowser(variable, ...names) {
  const candidates = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  const found = process.env[variable] ?? candidates.find(existsSync);
  assert.ok(found, `${names[0]} is not on PATH. Install it, or name it in $${variable}.`);
  return found;
}

let launched;
after(async () => (await launched)?.close());

function browser() {
  launched ??= chromium.launch({
    executablePath: findBrowser('CHROMIUM', 'chromium', 'chromium-browser'),
    args: ['--disable-gpu'],
    timeout: PATIENCE_MS,
  });
  return launched;
}

/** Each pair of adjacent cells of an 8×8 board. */
function* neighbours() {
  const cell = (x, y) => 'abcdefgh'[x] + (y + 1);
  for (let line = 0; line < 8; line++) {
    for (let at = 0; at < 7; at++) {
      yield [cell(at, line), cell(at + 1, line)];
      yield [cell(line, at), cell(line, at + 1)];
    }
  }
}

/** One person's browser, with storage of its own. */
export class Visitor {
  /** Console errors and warnings, uncaught exceptions and requests to other origins. */
  faults = [];
  /** Every request that the page sent over its socket. */
  sent = [];

  static async arrive(url, options, prepare) {
    const visitor = new Visitor();
    const usual = {
      viewport: { width: 1200, height: 760 },
      locale: 'en-GB',
      reducedMotion: 'reduce',
    };
    visitor.context = await (await browser()).newContext({ ...usual, ...options });
    visitor.context.setDefaultTimeout(PATIENCE_MS);
    await visitor.#open(url, prepare);
    return visitor;
  }

  /** Another tab of the same browser. Its faults count as this visitor's. */
  async newTab(prepare) {
    const tab = Object.assign(new Visitor(), { context: this.context, faults: this.faults });
    await tab.#open(new URL('.', this.page.url()).href, prepare);
    return tab;
  }

  async #open(url, prepare) {
    const page = await this.context.newPage();
    this.page = page;
    page.on('pageerror', (error) => this.faults.push(error.stack));
    page.on('console', (message) => {
      const complains = ['error', 'warning'].includes(message.type());
      if (complains && !HUNG_UP.test(message.text())) this.faults.push(message.text());
    });
    page.on('request', (request) => {
      if (new URL(request.url()).origin !== new URL(url).origin) this.faults.push(request.url());
    });
    page.on('websocket', (socket) =>
      socket.on('framesent', ({ payload }) => this.sent.push(JSON.parse(payload))),
    );
    await prepare?.(page);
    await page.goto(url);
    await this.has('.connection:is([data-status=online], [data-status=closed])');
  }

  get match() {
    return new URL(this.page.url()).hash.slice(1);
  }

  get actions() {
    return this.sent.filter(({ type }) => type === 'act').map(({ action }) => action);
  }

  /** Drops the faults that a test caused on purpose. */
  forgive(pattern) {
    this.faults.splice(0, Infinity, ...this.faults.filter((fault) => !pattern.test(fault)));
  }

  online() {
    return this.has('.connection[data-status=online]');
  }

  has(selector) {
    return this.page.locator(selector).first().waitFor({ state: 'attached' });
  }

  lacks(selector) {
    return this.page.locator(selector).first().waitFor({ state: 'detached' });
  }

  sees(text, within = 'main, dialog') {
    return this.page.locator(within).getByText(text).first().waitFor();
  }

  hears(text) {
    return this.page.locator('#announcer').getByText(text).first().waitFor({ state: 'attached' });
  }

  get #scope() {
    return this.page.locator('dialog[open], body:not(:has(dialog[open]))');
  }

  /** Clicks a button or link; in a dialog, if one is open. */
  async press(name) {
    const by = (role) => this.#scope.getByRole(role, { name, exact: true });
    await by('button').or(by('link')).click();
  }

  async pick(...names) {
    for (const name of names) await this.#scope.getByRole('radio', { name, exact: true }).check();
  }

  /** Takes the free seat of the invitation on the screen. */
  async join(name) {
    await this.page.getByLabel('Your name', { exact: true }).fill(name);
    await this.press('Join the game');
    await this.has('.stage');
  }

  type(label, text) {
    return this.page.getByLabel(label, { exact: true }).fill(text);
  }

  /** Resolves to the recovery code. */
  async register(name) {
    await this.press('Log in');
    await this.has('dialog');
    await this.press('Register');
    await this.type('Name', name);
    await this.type('Password', PASSWORD);
    await this.press('Create the account');
    const code = await this.keepCode();
    await this.is(name);
    return code;
  }

  /** Resolves to the recovery code on the screen, and closes its dialog. */
  async keepCode() {
    const code = await this.page.locator('.recovery-code').textContent();
    await this.press('I have kept it');
    await this.lacks('.recovery-code');
    return code;
  }

  /** Waits for a card of news, and presses one of its buttons if that is named. */
  async told(text, answer) {
    const card = this.page.locator('#news > div', { hasText: text });
    await card.waitFor();
    const by = (role) => card.getByRole(role, { name: answer, exact: true });
    if (answer) await by('button').or(by('link')).click();
  }

  titled(pattern) {
    return this.page.waitForFunction((wanted) => wanted.test(document.title), pattern);
  }

  /** Presses a button, and resolves to the text of the file that it saves. */
  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.press(name)]);
    return readFile(await file.path(), 'utf8');
  }

  /** Resolves once the form is sent. */
  async tryLogin(name, password = PASSWORD) {
    if (!(await this.page.locator('dialog[open]').count())) await this.press('Log in');
    await this.type('Name', name);
    await this.type('Password', password);
    await this.press('Log in');
  }

  async logIn(name, password) {
    await this.tryLogin(name, password);
    await this.is(name);
  }

  /** Waits until the header shows this account. */
  async is(name) {
    await this.sees(name, 'header');
    await this.has('.log-in[hidden]');
    await this.lacks('dialog');
  }

  isGuest() {
    return this.has('.log-in:not([hidden])');
  }

  async say(text) {
    await this.type('Your message', text);
    await this.page.keyboard.press('Enter');
  }

  inviteLink() {
    return this.page.locator('.link input').inputValue();
  }

  /** Where a gomoku point is on the screen, going by the board's printed coordinates. */
  async pointXY(point) {
    const centre = async (label) => {
      const box = await this.page
        .locator('.stage .grid-lines')
        .getByText(label, { exact: true })
        .boundingBox();
      return [box.x + box.width / 2, box.y + box.height / 2];
    };
    return [(await centre(point[0]))[0], (await centre(point.slice(1)))[1]];
  }

  async clickPoint(point) {
    await this.page.mouse.click(...(await this.pointXY(point)));
  }

  async tapPoint(point) {
    await this.page.touchscreen.tap(...(await this.pointXY(point)));
  }

  /** Aims, and confirms. */
  async tapTwice(point) {
    await this.page.evaluate(() => scrollTo(0, 0));
    await this.tapPoint(point);
    await this.has(`.marker[data-at=${point}]`);
    await this.tapPoint(point);
  }

  /** Waits for the turn, and then for the stone. */
  async place(...points) {
    for (const point of points) {
      await this.page.mouse.move(...(await this.pointXY(point)));
      await this.has(`.ghost.hover[data-at=${point}]`);
      await this.clickPoint(point);
      await this.has(`:is(.stone, .candidate)[data-at=${point}]`);
      await this.lacks('.ghost.sent');
    }
  }

  stones() {
    return this.page
      .locator('.stage .stone')
      .evaluateAll((all) => all.map((stone) => stone.dataset.at));
  }

  async cellXY(cell) {
    const box = await this.page.locator(`.cell[data-at=${cell}]`).boundingBox();
    return [box.x + box.width / 2, box.y + box.height / 2];
  }

  rests() {
    return this.has('.tile-board[aria-busy=false]');
  }

  /** The tiles on the screen, as the protocol writes them. */
  tiles() {
    return this.page.locator('.tile-board').evaluate((board) => {
      const rows = new Map();
      for (const { dataset } of board.querySelectorAll('.cell')) {
        const here = [...board.querySelectorAll(`.tile[data-at=${dataset.at}]`)];
        const row = dataset.at.slice(1);
        rows.set(row, [...(rows.get(row) ?? []), here.map((tile) => tile.dataset.tile).join('&')]);
      }
      return [...rows.values()].map((row) => row.join(' ')).join('/');
    });
  }

  /** Resolves to the two cells that the hint lights up, whatever that costs. */
  async hint() {
    await this.rests();
    await this.page.locator('.tools button').first().click();
    await this.has('.cell.hinted, dialog[open]');
    await this.page.evaluate(() => document.querySelector('dialog[open] .danger')?.click());
    await this.has('.cell.hinted');
    return this.page
      .locator('.cell.hinted')
      .evaluateAll((all) => all.map((cell) => cell.dataset.at));
  }

  async clickSwap(cells) {
    for (const cell of cells) await this.page.mouse.click(...(await this.cellXY(cell)));
    await this.rests();
  }

  /** Plays hinted swaps for as long as the board takes them. */
  async playOut() {
    await this.rests();
    while (await this.page.locator('.tile-board.live').count())
      await this.clickSwap(await this.hint());
  }

  /** Makes a swap without a hint, by trying each pair of neighbours. */
  async swapUnaided() {
    await this.rests();
    const before = await this.tiles();
    for (const [from, to] of neighbours()) {
      // A level's board may be smaller.
      if (!(await this.page.locator(`.cell[data-at=${to}]`).count())) continue;
      await this.clickSwap([from, to]);
      if ((await this.tiles()) !== before) return;
    }
    assert.fail(`no swap was accepted on ${before}`);
  }

  /** Presses a button, and the same again in the dialog that asks whether to. */
  async confirm(name) {
    await this.press(name);
    await this.has('dialog[open]');
    await this.press(name);
  }

  /** A bare client of this browser's player. */
  async twin(server) {
    const token = await this.page.evaluate(() => JSON.parse(localStorage['inarow:/:token']));
    return server.player({ token });
  }

  tile(label) {
    return this.page.locator('.quick-tile', { hasText: label });
  }

  /** Asserts that axe finds nothing, and that nothing sticks out sideways. */
  async audit() {
    const { violations } = await new AxeBuilder({ page: this.page })
      .setLegacyMode()
      .options({ preload: false })
      .analyze();
    assert.deepEqual(
      violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      ),
      [],
    );
    const width = await this.page.evaluate(() => document.documentElement.scrollWidth);
    assert.ok(width <= this.page.viewportSize().width, `the page is ${width} px wide`);
  }
}

/** Fills in the form behind a button of the start screen. Resolves to the invite link. */
export async function invite(visitor, button, picks = [], name = 'player1') {
  await visitor.press(button);
  await visitor.has('dialog');
  await visitor.pick(...picks);
  const field = visitor.page.getByLabel('Your name', { exact: true });
  if (await field.count()) await field.fill(name);
  await visitor.press('Create the invitation');
  return visitor.inviteLink();
}

/** Resolves to player1, who invited, player2, who joined, and the link. */
export async function pair(visit, button, picks) {
  const one = await visit();
  const link = await invite(one, button, picks);
  const two = await visit(link);
  await two.join('player2');
  await one.has('.stage');
  return [one, two, link];
}

/** A bare client with an account. */
export async function account(server, name) {
  const client = await server.player();
  client.me.player = (await client.ok('register', { name, password: PASSWORD })).player;
  return client;
}

/** Bare clients for the accounts player1 and player2. */
export const accounts = async (server) => [
  await account(server, 'player1'),
  await account(server, 'player2'),
];

/** A bare client's swap, without a hint. */
export async function swap(client, match) {
  for (const [from, to] of neighbours())
    if ((await client.act(match, { type: 'swap', from, to })).type === 'ok') return;
  assert.fail('no swap was accepted');
}

/** Pairs two accounts by a tile. Resolves to their browsers, by seat. */
export async function quickPair(server, visit, label, { picks = [], device = PHONE } = {}) {
  const visitors = [];
  for (const name of ['player1', 'player2']) {
    const visitor = await visit('/', device, as(await account(server, name)));
    await visitor.pick(...picks);
    await visitor.tile(label).click();
    visitors.push(visitor);
  }
  for (const visitor of visitors) await visitor.has('.near .seat');
  const isFirst = await visitors[0].page.locator('.near [data-seat="0"]').count();
  return isFirst ? visitors : visitors.reverse();
}

/** For `visit`: the browser arrives as this bare client's player. */
export const as = (client) => (page) =>
  page.addInitScript((token) => {
    if (location.host) localStorage['inarow:/:token'] ??= JSON.stringify(token);
  }, client.me.token);

const ADMIN_TOKEN = 'the token of the page tests';

export async function admin(server, command, fields) {
  return (await server.connect()).ok('admin', { token: ADMIN_TOKEN, command, ...fields });
}

/**
 * For `visit`: stands between the page and the server. `answer(request)` may give, or promise, the
 * reply to a request of this type; if it gives nothing, the server gets the request.
 */
export const intercept = (type, answer) => (page) =>
  page.routeWebSocket(/\/ws$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage(async (frame) => {
      const request = JSON.parse(frame);
      const reply = request.type === type && (await answer(request));
      if (reply) socket.send(JSON.stringify({ id: request.id, ...reply }));
      else server.send(frame);
    });
  });

export async function alternate(first, second, points) {
  for (const [index, point] of points.split(' ').entries())
    await (index % 2 ? second : first).place(point);
}

export const pageSkip = isSanitized && 'the page gains nothing from a sanitized server';

/** For a test that imports the page's modules, which the bundle does not export. */
export const UNBUNDLED = { flags: ['--web', 'server/web'] };

/** Game time stands still, so that a slow machine loses no game. $INAROW_WEB names a folder to serve. */
export const pageFlags = [
  ...(process.env.INAROW_WEB ? ['--web', process.env.INAROW_WEB] : []),
  '--test-clock',
];

/**
 * A test that gets a server, and `visit(link, contextOptions, prepare)` to open a browser on it.
 * It fails if any of its browsers reports a fault.
 */
export function pageTest(name, body, { flags = [], rateLimits } = {}) {
  test(name, { skip: pageSkip }, async (t) => {
    const server = await Server.start(t, {
      flags: [...(flags.includes('--web') ? ['--test-clock'] : pageFlags), ...flags],
      rateLimits,
      env: { INAROW_ADMIN_TOKEN: ADMIN_TOKEN },
    });
    const visitors = [];
    const visit = async (link = '/', options = {}, prepare = undefined) => {
      visitors.push(await Visitor.arrive(new URL(link, server.url).href, options, prepare));
      return visitors.at(-1);
    };
    const faults = () => visitors.flatMap((visitor) => visitor.faults);
    try {
      await body({ t, server, visit });
      assert.deepEqual(faults(), []);
    } finally {
      for (const fault of faults()) t.diagnostic(fault);
      for (const context of (await launched)?.contexts() ?? []) await context.close();
    }
  });
}
