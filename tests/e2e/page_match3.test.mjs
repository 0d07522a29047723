import assert from 'node:assert/strict';
import { as, OUTAGE, PHONE, pageTest, pair, UNBUNDLED } from './support/browser.mjs';
import { playOut } from './support/table.mjs';

const MOVING = { reducedMotion: 'no-preference' };
const DAY_MS = 86_400_000;

/** Notes the name of every animation that the page starts. */
const spyOnAnimations = (page) =>
  page.addInitScript(() => {
    const { animate } = Element.prototype;
    window.animations = [];
    Element.prototype.animate = function (frames, options) {
      if (options.id) window.animations.push(options.id);
      return animate.call(this, frames, options);
    };
  });

const animationsOf = (visitor) => visitor.page.evaluate(() => window.animations.splice(0));

/** A browser at a practice board of its own player's, and that player's bare client. */
async function practice(server, visit, options, device) {
  const visitor = await visit('/', device, spyOnAnimations);
  const client = await visitor.twin(server);
  const { match } = await client.ok('create', {
    game: 'match3',
    options: { seed: 'page', ...options },
  });
  await visitor.page.goto(`${server.url}/#${match}`);
  await visitor.rests();
  const board = async () => (await client.look(match)).position.boards[0];
  return { visitor, board };
}

const TILES = '1 2 3 4 5/2 3 4 5 1/3 4 5 1 2/4 5 1 2 3/1 1- 2 3 4';

pageTest(
  'a level is won, checked for fairness, replayed and shown on the map',
  async ({ visit }) => {
    const visitor = await visit();
    await visitor.press('Play Level 1: First Steps');
    await visitor.sees('The tiles are sealed');
    assert.deepEqual(
      visitor.sent.map(({ type }) => type).filter((type) => /^c/.test(type)),
      ['commitment', 'create'],
    );
    await visitor.playOut();
    await visitor.sees('Goals met!');
    await visitor.sees('The seal holds');
    const final = await visitor.tiles();
    const stars = await visitor.page.locator('.banner .lit').count();

    await visitor.press('Replay');
    await visitor.press('One step on');
    await visitor.sees(/^Move 1: /);
    await visitor.press('To the end');
    assert.equal(await visitor.tiles(), final);
    await visitor.press('Goals met!');
    await visitor.press('Play again');
    await visitor.rests();
    await visitor.confirm('End game');
    await visitor.sees('The seal holds');
    await visitor.press('Levels');
    await visitor.has('.won');
    assert.equal(await visitor.page.locator('.won .lit').count(), stars);
    await visitor.page.locator('.level[aria-current]').click();
    await visitor.sees(/^Level 2: /);
  },
);

pageTest(
  'tiles slide, shrink, fall and pop in; a refused swap slides back',
  async ({ server, visit }) => {
    const { visitor, board } = await practice(server, visit, { tiles: TILES }, MOVING);
    await visitor.page.mouse.click(...(await visitor.cellXY('a5')));
    await visitor.has('.cell.selected[data-at=a5]');
    await visitor.clickSwap(['b5']);
    await visitor.sees('That swap makes no line of three.');
    assert.deepEqual(await animationsOf(visitor), Array(4).fill('slide'));
    assert.equal(await visitor.tiles(), TILES);

    // Held still, so that the second swap surely comes while tiles move.
    await visitor.page.evaluate(() => {
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...given) {
        Element.prototype.animate = animate;
        window.held = animate.apply(this, given);
        window.held.pause();
        return window.held;
      };
    });
    for (const cell of ['c2', 'c1', 'd4', 'd5'])
      await visitor.page.mouse.click(...(await visitor.cellXY(cell)));
    await visitor.page.evaluate(() => window.held.play());
    await visitor.rests();
    assert.equal(visitor.actions.length, 2);
    const seen = await animationsOf(visitor);
    const order = ['slide', 'shrink', 'flash', 'fall', 'pop'];
    assert.deepEqual(
      [...new Set(seen)].filter((name) => order.includes(name)),
      order,
    );
    assert.ok(seen.includes('points'));
    assert.equal(await visitor.tiles(), (await board()).tiles);
  },
);

pageTest('the result waits for the spare moves, which can be skipped', async ({ visit }) => {
  const visitor = await visit('/', MOVING, (page) =>
    page.addInitScript(() => {
      const { animate } = Element.prototype;
      Element.prototype.animate = function (frames, options) {
        const animation = animate.call(this, frames, options);
        if (document.querySelector('.status')?.textContent.includes('Spare')) animation.pause();
        else animation.finish();
        return animation;
      };
    }),
  );
  await visitor.press('Play Level 1: First Steps');
  await visitor.rests();
  while (await visitor.page.locator('.tile-board.live').count()) {
    for (const cell of await visitor.hint())
      await visitor.page.mouse.click(...(await visitor.cellXY(cell)));
    await visitor.has('.tile-board[aria-busy=false], .tile-board:not(.live)');
  }
  await visitor.press('Skip');
  assert.equal(await visitor.page.locator('.banner').count(), 0);
  await visitor.page.evaluate(() => {
    for (const animation of document.getAnimations()) if (animation.id) animation.finish();
  });
  await visitor.press('Next level');
  await visitor.sees(/^Level 2: /);
});

pageTest(
  'the events alone lead to every resting board of the hardest level',
  async ({ server, visit }) => {
    const client = await server.player();
    const { match } = await client.ok('create', { game: 'match3', options: { level: '32' } });
    await playOut(client, match);
    const visitor = await visit();
    const swaps = await visitor.page.evaluate(async (id) => {
      const [{ Board }, { Animator }] = await Promise.all([
        import('./games/match3/board.js'),
        import('./games/match3/animator.js'),
      ]);
      const record = await (await fetch(`matches/${id}.json`)).json();
      const [start, ...played] = record.log
        .flatMap((entry) => entry.events)
        .flatMap(({ event }) => event ?? []);
      const board = new Board(record.position);
      let tally = start.board;
      const animator = new Animator(board, AbortSignal.abort(), (now) => {
        tally = now;
      });
      board.show(tally);
      const pairs = [];
      for (const { events, resting } of played) {
        await animator.play(tally, events);
        const cells = [...board.cells];
        const layers = cells.map(([at, cell]) => [at, Number(cell.dataset.jelly)]);
        const jelly = Object.fromEntries(layers.filter(([, count]) => count > 0));
        const tiles = cells.map(([at]) => board.tileAt(at)).join(' ');
        const { done, stars } = resting;
        pairs.push([
          { ...tally, tiles, jelly, done, stars },
          { ...resting, tiles: resting.tiles.replaceAll('/', ' ') },
        ]);
      }
      return pairs;
    }, match);
    assert.ok(swaps.length > 0);
    for (const [shown, resting] of swaps) assert.deepEqual(shown, resting);
  },
  UNBUNDLED,
);

pageTest('a drag, a swipe, two taps and the keys all swap', async ({ server, visit }) => {
  const { visitor, board } = await practice(server, visit, {}, PHONE);
  const { mouse, keyboard, touchscreen } = visitor.page;
  const devTools = await visitor.context.newCDPSession(visitor.page);
  const touch = (type, ...points) =>
    devTools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map(([x, y]) => ({ x, y })),
    });
  const gestures = [
    async (from, to) => {
      await mouse.move(...from);
      await mouse.down();
      await mouse.move(...to, { steps: 3 });
      await mouse.up();
    },
    async (from, to) => {
      await touch('touchStart', from);
      await touch('touchMove', to);
      await touch('touchEnd');
    },
    async (from, to) => {
      await touchscreen.tap(...from);
      await touchscreen.tap(...to);
    },
    async (from, to) => {
      const corner = await visitor.cellXY('a8');
      const side = (await visitor.cellXY('b8'))[0] - corner[0];
      const times = (key, count) => Array(Math.round(count)).fill(`Arrow${key}`);
      await visitor.page.locator('.tile-board').focus();
      const walk = [
        times('Left', 8),
        times('Up', 8),
        times('Right', (from[0] - corner[0]) / side),
        times('Down', (from[1] - corner[1]) / side),
      ];
      for (const key of [...walk.flat(), 'Enter', to[0] > from[0] + 1 ? 'ArrowRight' : 'ArrowDown'])
        await keyboard.press(key);
    },
  ];
  for (const [index, gesture] of gestures.entries()) {
    const [from, to] = await visitor.hint();
    await gesture(await visitor.cellXY(from), await visitor.cellXY(to));
    await visitor.hears(`${19 - index} moves left`);
  }
  assert.equal(await visitor.tiles(), (await board()).tiles);
  assert.deepEqual(await animationsOf(visitor), [], 'reduced motion was asked for');
});

pageTest(
  'a duel goes through a refresh and a restart, to a fair rematch',
  async ({ server, visit }) => {
    const [one, two, link] = await pair(visit, 'Duel', ['10 moves', '10 min']);
    const watcher = await visit(link);
    await watcher.has('.tile-board[data-cover*=hidden]');
    await Promise.all([one.rests(), two.rests()]);
    assert.equal(await one.tiles(), await two.tiles());
    await one.clickSwap(await one.hint());
    await two.sees('9 moves left', '.far');
    const tiles = await one.tiles();
    await one.page.reload();
    await one.rests();
    assert.equal(await one.tiles(), tiles);

    await two.hint();
    await server.restart();
    for (const player of [one, two]) await player.sees('The server restarted.');
    await two.sees('Try the two lit tiles');
    await one.playOut();
    await one.sees('Your rival is still playing.');
    await two.playOut();
    await one.sees('The scores are level');
    await watcher.has('.tile-board[data-cover=""] .tile');
    await watcher.sees('The secret matches its commitment');
    for (const player of [one, two]) await player.sees('The seal holds');
    await watcher.press('Replay');
    await watcher.pick('player2');
    await watcher.press('To the end');
    assert.equal(await watcher.tiles(), await two.tiles());

    await one.press('Rematch');
    await two.press('Accept');
    await two.press('Resign');
    await two.press('Resign');
    await one.sees('You win!');
    for (const player of [one, two]) await player.sees('The seal holds');
    for (const visitor of [one, two, watcher]) visitor.forgive(OUTAGE);
  },
);

pageTest(
  'a daily is checked and replayed only when its day has closed',
  async ({ server, visit }) => {
    const visitor = await visit();
    await visitor.press('Daily');
    await visitor.sees('This try counts');
    await visitor.clickSwap(await visitor.hint());
    await visitor.confirm('End game');
    await visitor.sees('Game over');
    await visitor.sees('The tiles are sealed until the day ends');
    assert.deepEqual(await visitor.page.locator('.choices > *').allTextContents(), [
      'The day’s ranking',
      'New game',
    ]);
    await (await server.player()).ok('advance_clock', { ms: DAY_MS });
    await visitor.sees('The seal holds');
    await visitor.press('Replay');
    await visitor.sees('The start');
  },
);

pageTest(
  'the map marks an unfinished level on every device, and resumes it',
  async ({ server, visit }) => {
    const laptop = await visit('/#/levels');
    const phone = await visit('/#/levels', PHONE, as(await laptop.twin(server)));
    await laptop.page.locator('.level').nth(1).click();
    await laptop.swapUnaided();
    await phone.page.locator('.level', { hasText: 'Resume' }).click();
    await phone.rests();
    assert.deepEqual([phone.match, await phone.tiles()], [laptop.match, await laptop.tiles()]);
    await laptop.press('Levels');
    await laptop.sees('Resume');
    await laptop.audit();
    await phone.confirm('End game');
    await laptop.lacks('.unfinished:not(:empty)');
  },
);
