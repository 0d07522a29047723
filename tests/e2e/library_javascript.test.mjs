// The package as a user gets it: installed in a folder outside the checkout.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { PATIENCE_MS, within } from './support/deadline.mjs';
import { program, scratch } from './support/server.mjs';
import { after, test } from './support/test.mjs';

const SOURCE = resolve('protocol/clients/javascript');
const PATIENT = { timeoutMs: PATIENCE_MS };
const BOT = { name: 'random1', password: 'correct horse' };
const DUEL = { game: 'match3', options: { mode: 'duel', moves: 3 } };

const read = (...path) => readFileSync(join(...path), 'utf8');
const snippets = [...read(SOURCE, 'README.md').matchAll(/```js\n(.*?)```/gs)].map(([, js]) => js);

async function run(cwd, command, ...args) {
  // With NODE_TEST_CONTEXT, a child's tests would report to this runner.
  const env = { ...process.env, INAROW_BIN: program(''), NODE_TEST_CONTEXT: undefined };
  const running = promisify(execFile)(command, args, { cwd, env, timeout: 2 * PATIENCE_MS });
  return (await running.catch((error) => assert.fail(error.message + error.stdout))).stdout;
}

function runScript(folder, text, ...args) {
  writeFileSync(join(folder, 'script.js'), text);
  return run(folder, process.execPath, 'script.js', ...args);
}

function install(folder, what) {
  writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
  return run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', what);
}

const home = mkdtempSync(join(tmpdir(), 'inarow-'));
after(() => rmSync(home, { recursive: true, force: true }));
await install(home, `./${(await run(home, 'npm', 'pack', '--silent', SOURCE)).trim()}`);
writeFileSync(
  join(home, 'all.js'),
  "export * from 'inarow-client'; export * from 'inarow-client/testing';",
);
const { connect, gomokuActions, match3Actions, Refusal, startServer } = await import(
  join(home, 'all.js')
);

const serve = (t, flags) =>
  startServer(t, { program: program('inarow-server'), flags, ...PATIENT });

const firstAction = {
  gomoku: ({ state }) => gomokuActions(state.position)[0],
  match3: ({ state, seat }) => match3Actions(state.position.boards[seat])[0],
};

/** Makes the client's next move. Resolves to false if the match is over instead. */
async function move(client, match) {
  const { seat } = await client.request('join', { match });
  const isDue = ({ result, position }) =>
    result || position.turn === seat || position.boards?.[seat].done === false;
  const state = await client.until(match, isDue, PATIENT);
  if (!state.result) await client.act(match, firstAction[state.game]({ state, seat }));
  return !state.result;
}

async function finish(client, match) {
  while (await move(client, match));
  return client.state(match).result.reason;
}

/** Resolves to the match, or to the reason why the challenge closed. */
async function challenge(client, terms) {
  const { seek } = await client.request('seek', { to: BOT.name, ...terms });
  await client.until('me', ({ seeks }) => !seeks[seek], PATIENT);
  await client.sync();
  return client.state('me').closed_seeks[seek]?.reason ?? client.matches[0];
}

test('the generated types and the root manifest are up to date', async () => {
  const types = await run(SOURCE, process.execPath, 'generate.js');
  const advice = `In ${SOURCE}, run: node generate.js >src/protocol.d.ts`;
  assert.ok(types === read(SOURCE, 'src/protocol.d.ts'), advice);
  const own = JSON.parse(read(SOURCE, 'package.json'));
  const root = JSON.parse(read('package.json').replaceAll('protocol/clients/javascript/', ''));
  for (const key of ['name', 'version', 'engines', 'exports', 'dependencies'])
    assert.deepEqual(root[key], own[key]);
  assert.deepEqual(root.files, ['README.md', ...own.files]);
});

test("installed by a git URL, it passes the manual's first game and test", async (t) => {
  // A repository of the working tree's files, so that what is not yet committed is tested too.
  const [repository, folder] = [scratch(t), scratch(t)];
  const git = (...args) => run('.', 'git', `--git-dir=${repository}`, '--work-tree=.', ...args);
  await run(repository, 'git', 'init', '--bare');
  await git('add', 'package.json', 'package-lock.json', 'protocol');
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
  await git(...author, 'commit', '--no-gpg-sign', '--message=Test');
  await install(folder, `git+file://${repository}`);
  assert.ok(!existsSync(join(folder, 'node_modules/inarow-client/protocol/codec')));

  const [firstGame, bot, , aTest] = snippets;
  assert.match(await runScript(folder, firstGame, (await serve(t)).url), /reason: 'five'/);
  assert.equal(bot, read(SOURCE, 'examples/bot.js'));
  assert.match(await runScript(folder, aTest), /pass 1/);
});

test('both games are played through a kill -9', async (t) => {
  const server = await serve(t);
  const client = await server.connect();
  const gomoku = (await client.request('create', { game: 'gomoku', opponent: { bot: 3 } })).match;
  const match3 = (await client.request('create', { game: 'match3' })).match;
  for (const match of [gomoku, match3]) await move(client, match);
  const [swap] = match3Actions(client.state(match3).position.boards[0]);

  await server.kill();
  const swapped = client.act(match3, swap);
  await server.restart();
  await swapped;
  assert.equal(client.state(match3).position.boards[0].moves_left, 18);
  assert.equal(await finish(client, gomoku), 'five');
  assert.equal(await finish(client, match3), 'out_of_moves');
  await assert.rejects(client.act(match3, swap), { constructor: Refusal, code: 'not_playing' });
});

test('it bundles for a browser', async () => {
  const flags = ['--bundle', '--format=esm', '--platform=browser'];
  const bundle = await run(home, 'esbuild', 'node_modules/inarow-client/src/index.js', ...flags);
  assert.doesNotMatch(bundle, /["']node:/);
});

test('the listed swaps are those that the server allows', async (t) => {
  const client = await (await serve(t)).connect();
  const tiles = '1 1 2 3 4/2 # 1 4 5/3- 4| 5 * 6/5 6 2 #2 6/1 2+ 3 6 2';
  const listed = match3Actions({ tiles }).map(({ from, to }) => from + to);
  const allowed = [];
  for (const row of [5, 4, 3, 2, 1]) {
    for (const [column, right] of ['ab', 'bc', 'cd', 'de', 'ef']) {
      for (const to of [right + row, column + (row - 1)]) {
        const { match } = await client.request('create', { game: 'match3', options: { tiles } });
        const swapping = client.act(match, { type: 'swap', from: column + row, to });
        if (await swapping.catch(() => false)) allowed.push(column + row + to);
      }
    }
  }
  assert.deepEqual(listed, allowed);
});

test('a program is the player that it asked for, or gets an error', async (t) => {
  const server = await serve(t);
  await assert.rejects(server.connect({ token: 'unknown' }), { code: 'unauthorized' });
  await assert.rejects(server.connect(BOT), { code: 'unauthorized' });
  const bot = await server.connect({ ...BOT, bot: true, register: true });
  assert.deepEqual([bot.player.bot, bot.player.account, !!bot.recoveryCode], [true, true, true]);
  const wrong = { ...BOT, password: 'wrong horse', register: true };
  await assert.rejects(server.connect(wrong), { code: 'unauthorized', reason: 'name_taken' });
  await assert.rejects(server.connect({ name: BOT.name }), { reason: 'name_taken' });
  await assert.rejects(
    server.connect({ token: (await server.connect()).token, bot: true }),
    /person/,
  );

  const again = await server.connect(BOT);
  assert.equal(again.player.id, bot.player.id);
  const waiting = bot.until('me', () => false, PATIENT);
  const ended = assert.rejects(waiting, { code: 'unauthorized' });
  await again.request('logout', { everywhere: true });
  await ended;
  assert.equal(bot.status, 'closed');
});

test('waits end, and say what they were for', async (t) => {
  const server = await serve(t);
  const client = await server.connect();
  const brief = { timeoutMs: 50 };
  const crowded = ({ online }) => online > 9;
  await assert.rejects(client.until('lobby', crowded, brief), /lobby.*online > 9/);
  await assert.rejects(client.until('nothing', crowded, PATIENT), { code: 'not_found' });
  const fails = (url, message) =>
    Promise.all(
      [{}, BOT].map((who) => assert.rejects(connect(url, { ...who, timeoutMs: 2000 }), message)),
    );
  await fails(server.httpUrl, /ends in \/ws/);
  await server.kill();
  await fails(server.url, /for the server at ws:.*ECONNREFUSED/);
  await assert.rejects(startServer(t, { program: join(home, 'none') }), /ENOENT.*INAROW_BIN/);
  await assert.rejects(serve(t, ['--no-such-flag']), /did not start.*no-such-flag/s);
});

test('the example bot plays both games and a rematch, through its crash and the server’s', async (t) => {
  assert.ok(read(SOURCE, 'examples/bot.js').split('\n').length <= 20);
  const server = await serve(t);
  const startExample = () => {
    const script = join(home, 'node_modules/inarow-client/examples/bot.js');
    const env = { ...process.env, BOT_PASSWORD: BOT.password };
    const child = spawn(process.execPath, [script, server.url], {
      env,
      stdio: ['ignore', 'ignore', 2],
    });
    t.after(() => child.kill());
    return child;
  };
  const first = startExample();
  const person = await server.connect();
  const { bots } = await person.until('lobby', ({ bots }) => Object.keys(bots).length, PATIENT);
  assert.deepEqual(Object.values(bots)[0].games, ['gomoku', 'match3']);

  const gomoku = await challenge(person, {
    game: 'gomoku',
    options: { size: 9, opening: 'swap2' },
  });
  await move(person, gomoku);
  first.kill('SIGKILL');
  startExample();
  const duel = await challenge(person, DUEL);
  await server.restart();
  assert.match(await finish(person, gomoku), /five|board_full/);
  assert.match(await finish(person, duel), /higher_score|tie/);
  await person.act(duel, { type: 'offer', kind: 'rematch' });
  const { rematch } = await person.until(duel, (state) => state.rematch, PATIENT);
  assert.match(await finish(person, rematch), /higher_score|tie/);
});

test('a bot declines with a reason, outlives its own faults, and plays a tournament', async (t) => {
  const server = await serve(t);
  const errors = [];
  const faults = [() => assert.fail('a bug'), () => ({ type: 'place', at: 'z99' })];
  const bot = await server.startBot({
    ...BOT,
    play: { gomoku: (turn) => (faults.shift() ?? firstAction.gomoku)(turn) },
    decline: ({ options }) => options.size > 15 && 'options',
    onError: (error) => errors.push(error.code),
  });
  const person = await server.connect({ ...BOT, name: 'player1', register: true });
  await assert.rejects(challenge(person, DUEL), { reason: 'not_their_game' });
  const large = { game: 'gomoku', options: { size: 19 } };
  assert.equal(await challenge(person, large), 'declined_options');

  const event = { name: 'Cup', system: 'round_robin', game: 'gomoku', bots: true };
  const { tournament } = await person.request('create_tournament', event);
  for (const client of [person, bot]) await client.request('enter', { tournament });
  await person.request('direct', { tournament, command: 'start' });
  const { matches } = await person.until('me', (me) => Object.keys(me.matches).length, PATIENT);
  assert.equal(await finish(person, Object.keys(matches)[0]), 'five');
  assert.deepEqual(errors, ['ERR_ASSERTION', 'off_board']);
});

test('a bot whose `decline` fails declines, and one whose chooser keeps failing resigns', async (t) => {
  const server = await serve(t);
  const errors = [];
  const answers = [() => assert.fail('a bug'), () => true];
  const faults = [
    ({ state }) => assert.fail(state.position.rows.splice(0).join()),
    () => {},
    () => 'h8',
    () => ({ type: 'place', at: 8n }),
    () => ({ type: 'place', at: 'z99' }),
  ];
  const sizes = new Set();
  const gomoku = (turn) => sizes.add(turn.state.position.rows.length) && faults.shift()(turn);
  const decline = () => answers.shift()?.();
  await server.startBot({ ...BOT, play: { gomoku }, decline, onError: (e) => errors.push(e) });
  const terms = { game: 'gomoku', seat: 1 };
  while (answers.length > 0)
    assert.equal(await challenge(await server.connect(), terms), 'declined_busy');
  const person = await server.connect();
  assert.equal(await finish(person, await challenge(person, terms)), 'resigned');
  assert.deepEqual([errors.length, [...sizes]], [7, [15]]);
});

test('a bot whose move is stale thinks again, and it declines a draw', async (t) => {
  const server = await serve(t);
  const errors = [];
  let gomoku;
  const asked = new Promise((done) => {
    gomoku = (turn) =>
      turn.state.position.moves.length > 0 ? firstAction.gomoku(turn) : new Promise(done);
  });
  const bot = await server.startBot({ ...BOT, play: { gomoku }, onError: (e) => errors.push(e) });
  const person = await server.connect();
  const match = await challenge(person, { game: 'gomoku', seat: 1 });
  await person.request('join', { match });
  const answer = await within(asked, () => 'the bot to think');

  await bot.act(match, { type: 'place', at: 'h8' });
  await move(person, match);
  answer({ type: 'place', at: 'o1' });
  const { position } = await person.until(match, (now) => now.position.moves[2], PATIENT);
  assert.deepEqual([position.moves, errors], [['h8', 'a15', 'b15'], []]);
  await person.act(match, { type: 'offer', kind: 'draw' });
  assert.equal((await person.until(match, ({ offer }) => !offer, PATIENT)).status, 'playing');
});

test('TypeScript accepts a right program, and refuses wrong ones', async () => {
  writeFileSync(
    join(home, 'program.ts'),
    `import { connect, type GomokuState, gomokuActions, Refusal, startBot } from 'inarow-client';
    import { startServer } from 'inarow-client/testing';
    const { url } = await startServer();
    const client = await connect(url);
    const { match } = await client.request('create', { game: 'gomoku', options: { size: 9 } });
    const state = await client.until(match, ({ status }) => status === 'playing');
    if (state.game === 'match3') state.position.boards[0].score.toFixed();
    client.state<GomokuState>(match).position.rows[0].length;
    client.state('me').preferences.challenges;
    const event = { name: 'Cup', system: 'swiss', game: 'gomoku' } as const;
    client.state((await client.request('create_tournament', event)).tournament).round.toFixed();
    (await client.request('levels')).levels[0].name.en;
    (await client.next('paired')).seat;
    const actions = gomokuActions(client.state<GomokuState>(match).position);
    actions.filter((action) => action.type === 'place').map(({ at }) => at.length);
    await startBot(url, {
      play: { gomoku: ({ state }) => gomokuActions(state.position)[0] },
      decline: ({ game, options }) => game === 'gomoku' && options.size > 15 && 'options',
    });
    // @ts-expect-error
    client.request('craete');
    // @ts-expect-error
    client.request('join');
    // @ts-expect-error
    client.request('create', { game: 'match3', options: { size: 9 } });
    // @ts-expect-error
    (await client.request('join', { match })).match;
    // @ts-expect-error
    client.act(match, { type: 'place' });
    // @ts-expect-error
    state.position.rows;
    // @ts-expect-error
    client.until('lobby', (lobby) => lobby.position);
    // @ts-expect-error
    (error: Refusal) => error.code === 'stail';`,
  );
  const flags = '--noEmit --strict --module nodenext --target es2022 --skipDefaultLibCheck';
  await run(home, resolve('node_modules/.bin/tsc'), ...flags.split(' '), 'program.ts');
});
