// Every prompt, offer and result at 360×640: its buttons are in view, and names can be read.
import assert from 'node:assert/strict';
import { account, as, pageTest, swap } from './support/browser.mjs';
import { open, SMALL_PHONE, screenFaults } from './support/phone.mjs';
import { playOut, Table } from './support/table.mjs';

const NAMES = ['Alexandria Montgomery', 'Maximilian the Bold'];
const CLOCK = { initial_ms: 600_000, increment_ms: 5000 };
const FIVE = 'h8 a1 i8 a2 j8 a3 k8 a4 l8';

const choose = (color) => ({ type: 'choose', color });
const declare = (count) => ({ type: 'declare', count });
const propose = (points) => points.split(' ').map((at) => ({ type: 'propose', at }));
const keep = (at) => ({ type: 'keep', at });
const offer = (kind) => ({ type: 'offer', kind });
const [BLACK, WHITE] = [choose('black'), choose('white')];
const FOUR_STONES = ['h8', BLACK, 'h9', BLACK, 'j10', WHITE, 'i9'];

const OPENINGS = [
  ['pro', ['h8', 'h9', 'm8']],
  ['long_pro', ['h8', 'h9', 'm8']],
  ['swap', ['h8', 'h9', 'i9', BLACK]],
  ['swap2', ['h8', 'h9', 'i9', { type: 'defer' }, 'g7', 'j10', WHITE]],
  [
    'soosyrv8',
    ['h8', 'h9', 'j10', BLACK, 'i9', declare(2), WHITE, ...propose('g9 k9'), keep('k9'), 'a1'],
  ],
  ['taraguchi10', [...FOUR_STONES, WHITE, 'g9', BLACK]],
  [
    'taraguchi10',
    [...FOUR_STONES, declare(10), ...propose('g9 g8 g7 h7 i7 j7 j8 j9 k9 i10'), keep('k9')],
  ],
];

const BOARD = ['.stage > *', '.far .seat', '.status'];
const IN_PLAY = [...BOARD, '.near .seat'];
const CHOICES = '.choices :is(button, a)';
const STEPS = '.tools:has(> :nth-child(5)) > button';

/** A test in each language. It goes on after a bad screen, and fails at its end with all of them. */
function walk(name, body) {
  for (const locale of ['en-GB', 'zh-CN']) {
    pageTest(`${name}, in ${locale}`, async ({ server, visit }) => {
      const players = [];
      const phones = [];
      const faults = [];
      for (const each of NAMES) players.push(await account(server, each));
      const phone = async (seat) => {
        phones[seat] ??= await visit('/#/top', { ...SMALL_PHONE, locale }, as(players[seat]));
        return phones[seat];
      };
      const check = async (visitor, label, wanted) => {
        await visitor.has(wanted.at(-1));
        faults.push(...(await screenFaults(visitor, `${locale} ${label}`, wanted)));
      };
      await body({ server, visit, locale, players, phone, check });
      assert.deepEqual(faults, []);
    });
  }
}

/** Resolves once the page has had all that the server sent it so far. */
const catchUp = ({ page }, match, seq) =>
  page.waitForFunction(([topic, wanted]) => window.seqs?.[topic] >= wanted, [match, seq]);

/** Notes in `window.seqs` how far each topic has come. Must precede the page's own scripts. */
function noteSeqs() {
  window.seqs = {};
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      this.addEventListener('message', ({ data }) => {
        const { topic, seq } = JSON.parse(data);
        if (topic && seq) window.seqs[topic] = seq;
      });
    }
  };
}

walk('every step of every opening is in view', async ({ server, players, phone, check }) => {
  const phones = [await phone(0), await phone(1)];
  for (const { page } of phones) {
    await page.addInitScript(noteSeqs);
    await page.reload();
  }
  for (const [index, [opening, steps]] of OPENINGS.entries()) {
    const table = await Table.open(server, { rule: 'renju', opening, clock: CLOCK }, { players });
    for (const each of phones) await open(each, table.match);
    for (const [count, step] of [...steps, undefined].entries()) {
      const { turn, actions } = table.state.position;
      const asks = actions.some((each) => ['choose', 'declare'].includes(each));
      for (const [seat, each] of phones.entries()) {
        await catchUp(each, table.match, players[0].seq[table.match]);
        const wanted = asks && seat === turn ? [...IN_PLAY, CHOICES] : IN_PLAY;
        await check(each, `${opening} ${index} step ${count} seat ${seat}`, wanted);
      }
      if (step) await table.play([step]);
    }
    await table.act(0, { type: 'resign' });
  }
});

walk('every offer and result is in view', async ({ server, players, phone, check }) => {
  const visitor = await phone(0);
  const start = async (options, rated) => {
    const table = await Table.open(server, { clock: CLOCK, ...options }, { players, rated });
    await open(visitor, table.match);
    return table;
  };
  const offers = async (table, kind, wanted) => {
    for (const seat of [1, 0]) {
      const { id } = (await table.act(seat, offer(kind))).offer;
      await check(visitor, `${kind} ${id} by ${seat}`, [...wanted, `[data-offer="${id}"]`]);
      await table.act(1 - seat, { type: 'decline', offer: id });
      await check(visitor, `${kind} ${id} by ${seat} closed`, [
        ...wanted,
        '.status > p + *, .banner + p',
      ]);
    }
  };

  let table = await start({ rule: 'renju' });
  await check(visitor, 'first move', [...IN_PLAY, '.tools button']);
  await table.play('h8 i9 j10 k11');
  await visitor.has('.stone[data-at=k11]');
  await visitor.tapPoint('c3');
  await check(visitor, 'aiming', ['.stage > *', '.seat', '.tools button', '.confirm']);
  await table.play('a1 a2');
  for (const kind of ['takeback', 'draw']) await offers(table, kind, IN_PLAY);
  await table.act(1, { type: 'resign' });
  await check(visitor, 'resigned', [...IN_PLAY, CHOICES, '.banner']);

  table = await start({ opening: 'swap2' });
  await table.play(['h8', 'h9', 'i9', { type: 'defer' }, 'g7', 'j10']);
  await table.act(1, offer('takeback'));
  await check(visitor, 'offer at a choice', [...IN_PLAY, CHOICES, '[data-offer]']);
  await table.act(0, { type: 'resign' });

  for (const [label, finish] of [
    ['won', (it) => it.play(FIVE)],
    ['lost', (it) => it.play(`o15 ${FIVE}`)],
    ['aborted', (it) => it.act(1, { type: 'abort' })],
    [
      'drawn',
      (it) =>
        it
          .play('h8 i9')
          .then(() => it.act(0, offer('draw')))
          .then(() => it.act(1, offer('draw'))),
    ],
    [
      'flagged',
      (it) => it.play('h8 i9').then(() => players[0].ok('advance_clock', { ms: 700_000 })),
    ],
  ]) {
    table = await start({}, true);
    await finish(table);
    await check(visitor, `rated ${label}`, [...IN_PLAY, CHOICES, '.banner']);
    if (label === 'lost') await offers(table, 'rematch', [...IN_PLAY, CHOICES]);
  }
  await open(visitor, `/player/${players[0].me.player.id}`);
  await check(visitor, 'profile', ['h1']);
});

walk('a claim, an invitation and a replay are in view', async (walker) => {
  const { server, visit, locale, players, phone, check } = walker;
  const visitor = await phone(0);
  const over = await Table.open(server, { clock: CLOCK }, { players, rated: true });
  await over.play('h8 a1 i8 a2 j8 a3 k8 o15 c12 a4 l8');
  await open(visitor, `/replay/${over.match}`);
  await check(visitor, 'replay', [...IN_PLAY, '.analysis > button', STEPS]);
  await visitor.page.locator('.analysis > button').click();
  await check(visitor, 'analysis', [...IN_PLAY, STEPS, '.analysis:has(.sign)']);

  const options = { rule: 'renju', opening: 'taraguchi10', clock: CLOCK };
  const { match } = await players[0].ok('create', { game: 'gomoku', options, public: true });
  await open(visitor, match);
  await check(visitor, 'inviting', ['.sheet button']);
  const guest = await visit(`/#${match}`, { ...SMALL_PHONE, locale });
  await check(guest, 'invited', ['.sheet input', '.sheet button']);
  await guest.page.locator('.log-in').click();
  await guest.page.locator('.other-way button').first().click();
  await check(guest, 'registering', ['dialog .submit button', '#new-password']);

  const left = await Table.open(server, { clock: CLOCK }, { players });
  await left.play('h8 i9 j10');
  await players[1].close();
  await open(visitor, left.match);
  await check(visitor, 'rival away', [...IN_PLAY, '.notice']);
  await players[0].ok('advance_clock', { ms: 61_000 });
  await visitor.page.reload();
  await check(visitor, 'claim', [...IN_PLAY, '.notice button']);
});

walk('match-3 boards, results and replays are in view', async (walker) => {
  const { server, players, phone, check } = walker;
  const visitor = await phone(0);
  const start = async (options) => {
    const { match } = await players[0].ok('create', { game: 'match3', options });
    await open(visitor, match);
    await visitor.rests();
    return match;
  };
  const board = () => visitor.page.locator('.tile-board').boundingBox();
  const solo = ['h1', '.scoreboard', '.tile-board'];

  for (const level of ['16', 'classic', '24', '28', '32']) {
    const match = await start({ level });
    await check(visitor, `level ${level}`, solo);
    const { width, y, height } = await board();
    assert.ok(width >= 350 || y + height >= 600, `level ${level} is ${width}×${height} px`);
    await players[0].ok('act', { match, action: { type: 'resign' } });
    await check(visitor, `level ${level} given up`, ['h1', CHOICES, '.banner']);
  }
  await start({ width: 5, height: 6, seed: 'phone' });
  await check(visitor, 'small board', solo);
  assert.ok((await board()).width >= 350);

  let won;
  // A level takes no seed, and hinted swaps may lose it.
  do won = await start({ level: '1' });
  while ((await playOut(players[0], won)).result.winner !== 0);
  await check(visitor, 'level won', ['h1', '.scoreboard', CHOICES, '.banner .stars']);
  await open(visitor, `/replay/${won}`);
  await check(visitor, 'level replay', [...solo, '.status', STEPS]);

  const terms = { game: 'match3', players, rated: true };
  const duel = await Table.open(server, { mode: 'duel', moves: 20 }, terms);
  await open(visitor, duel.match);
  await check(visitor, 'duel', IN_PLAY);
  for (const player of players) await swap(player, duel.match);
  await duel.act(1, { type: 'resign' });
  await check(visitor, 'duel won', [...IN_PLAY, CHOICES, '.banner']);
  await open(visitor, `/replay/${duel.match}`);
  await check(visitor, 'duel replay', [...IN_PLAY, STEPS]);
});
