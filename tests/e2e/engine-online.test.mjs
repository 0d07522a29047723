import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { accepted } from './support/client.mjs';
import { Command } from './support/command.mjs';
import { program, Server, scratch } from './support/server.mjs';
import { test } from './support/test.mjs';

const MOCK = fileURLToPath(new URL('engine-mock.mjs', import.meta.url));
const mock = (settings = {}) => [process.execPath, MOCK, JSON.stringify(settings)];
const RESIGN = { type: 'resign' };

function run(t, flags, commands, home = scratch(t)) {
  const args = ['engine', '--start-time', 60, '--grace', 60, ...flags];
  args.push(...commands.flatMap((command) => ['--', ...command]));
  const engine = new Command(t, args, { env: { PATH: process.env.PATH, HOME: home } });
  return Object.assign(engine, { home });
}

async function online(t, server, { flags = [], command = mock(), home, name = 'mock' } = {}) {
  const engine = run(t, ['--server', server.url, '--online', name, ...flags], [command], home);
  await engine.until(() => engine.stdout.includes(`${name} is online`));
  return engine;
}

/** Resolves to the game that a challenge becomes, or to `{ reason }`. */
async function challenge(person, terms = {}) {
  await person.ok('watch', { topic: 'me' });
  const { seek } = await person.ok('seek', { game: 'gomoku', to: 'mock', seat: 0, ...terms });
  const { match, reason } = await person.until(
    () =>
      person.state.me.closed_seeks[seek] ??
      person.heard.find((push) => push.type === 'paired' && push.seek === seek),
  );
  return match ? sit(person, match) : { reason };
}

async function sit(person, match) {
  await person.ok('join', { match });
  const until = (probe) => person.until(() => probe(person.state[match]) && person.state[match]);
  const act = async (action) => accepted(await person.act(match, action));
  const answered = (count) => until((state) => state.position.moves.length === count);
  return { match, until, act, answered };
}

test('a bot registers, is listed, plays a challenge and its rematch, and tells each', async (t) => {
  const server = await Server.start(t, { flags: ['--invitation-code', 'sesame'] });
  const engine = await online(t, server, { flags: ['--invitation', 'sesame'] });
  assert.match(engine.stdout, /^Registered the bot mock\. .*recovery code/);
  assert.deepEqual(readdirSync(join(engine.home, '.local/share/inarow/profiles')), ['bot.mock']);
  const person = await server.player({ name: 'player1', invitation: 'sesame' });
  await person.look('lobby');
  const listed = await person.until(() => Object.values(person.state.lobby.bots)[0]);
  assert.deepEqual([listed.player.name, listed.games], ['mock', ['gomoku']]);

  const game = await challenge(person);
  await game.act('h8');
  await game.answered(2);
  await game.act(RESIGN);
  await engine.until(() => engine.stdout.includes(game.match));
  await game.act({ type: 'offer', kind: 'rematch' });
  const next = await sit(person, (await game.until((state) => state.rematch)).rematch);
  await next.answered(1);
  await next.act('h8');
  await next.answered(3);
  engine.child.kill('SIGINT');
  (await engine.ended).assertExit(130);
  assert.equal((await next.until((state) => state.result)).result.reason, 'resigned');
  const lines = engine.stdout.trim().split('\n').slice(2);
  assert.equal(lines.length, 2);
  assert.match(lines[0], /player1 \(guest\) against mock \(BOT\)\. mock wins: .* http\S+$/);
  assert.match(lines[1], /player1 wins/);
});

test('it declines what it can not play, and says why', async (t) => {
  const server = await Server.start(t);
  await online(t, server, { command: mock({ answers: ['UNKNOWN'] }) });
  const person = await server.player();
  for (const [options, reason] of [
    [{ rule: 'omok' }, 'declined_options'],
    [{ opening: 'pro' }, 'declined_options'],
    [{ opening: 'swap2' }, 'declined_options'],
    [{ clock: { days: 3 } }, 'declined_clock'],
  ]) {
    assert.equal((await challenge(person, { options })).reason, reason);
  }
});

test('it is busy with a live game, and comes back to it after any restart', async (t) => {
  const server = await Server.start(t);
  const flags = ['--max-games', 1, '--idle-time', 3600];
  const first = await online(t, server, { flags });
  const person = await server.player();
  const game = await challenge(person);
  assert.equal((await challenge(await server.player())).reason, 'declined_busy');
  first.child.kill('SIGTERM');
  (await first.ended).assertExit(143);
  await game.act('h8');
  const second = await online(t, server, { flags, home: first.home });
  assert.doesNotMatch(second.stdout, /Registered/);
  await game.answered(2);
  await server.restart();
  const again = await sit(await server.player({ token: person.me.token }), game.match);
  await again.act('h9');
  await again.answered(4);
});

test('idle games share one process with new ones, and are still played and told', async (t) => {
  const server = await Server.start(t);
  const flags = ['--max-games', 1, '--idle-time', 0.01, '--verbose'];
  const engine = await online(t, server, { flags });
  const games = [];
  while (games.length < 3) {
    const game = await challenge(await server.player());
    if (game.match) games.push(game);
  }
  await Promise.all(games.map((game) => game.act('h8')));
  await Promise.all(games.map((game) => game.answered(2)));
  await Promise.all(games.map((game) => game.act(RESIGN)));
  await engine.until(() => games.every(({ match }) => engine.stdout.includes(match)));
  engine.child.kill('SIGINT');
  await engine.ended;
  const lives = engine.stderr.match(/^> (START|END)/gm).join('');
  assert.match(lives, /^(> START> END)+$/);
  assert.equal(engine.stdout.match(/ against /g).length, 3);
});

test('one player can not keep the others out', async (t) => {
  const server = await Server.start(t);
  await online(t, server, { flags: ['--idle-time', 3600] });
  const greedy = await server.player();
  for (const reason of [undefined, undefined, 'declined_busy']) {
    assert.equal((await challenge(greedy)).reason, reason);
  }
  const game = await challenge(await server.player());
  await game.act('h8');
  await game.answered(2);
});

test('abandoned games do not pile up: the oldest is resigned', async (t) => {
  const server = await Server.start(t);
  const flags = ['--idle-time', 0.01, '--max-games', 8];
  await online(t, server, { flags, command: [program('pbrain-inarow')] });
  const person = await server.player();
  const oldest = await challenge(person);
  for (let games = 1; games <= 50; ) if ((await challenge(person)).match) games++;
  assert.equal((await oldest.until((state) => state.result)).result.winner, 0);
});

test('a crash ends one game, and the bot plays the next', async (t) => {
  const server = await Server.start(t);
  const engine = await online(t, server, { command: mock({ answers: ['0,0', 'exit'] }) });
  for (const person of [await server.player(), await server.player()]) {
    const game = await challenge(person);
    await game.act('h8');
    await game.answered(2);
    await game.act('h9');
    assert.equal((await game.until((state) => state.result)).result.winner, 0);
    await engine.until(() => engine.stdout.includes(game.match));
  }
  assert.match(engine.stderr, /Engine mock failed \(crash\)/);
});

test('it plays a rated game against a bot, and a tournament that it has entered', async (t) => {
  const server = await Server.start(t);
  const rival = await server.player({ bot: true });
  await rival.ok('register', { name: 'rival', password: 'correct horse' });
  const terms = { name: 'Open', system: 'round_robin', game: 'gomoku', bots: true };
  const { tournament } = await rival.ok('create_tournament', terms);
  const engine = await online(t, server, { flags: ['--enter', `${server.url}/t/${tournament}`] });

  const rated = { rated: true, seat: undefined };
  assert.equal((await challenge(rival, rated)).reason, 'declined_clock');
  const options = { clock: { move_ms: 60_000 } };
  const game = await challenge(rival, { ...rated, options });
  await game.act({ type: 'abort' });
  await engine.until(() => engine.stdout.includes(game.match));

  await rival.ok('enter', { tournament });
  await rival.ok('direct', { tournament, command: 'start' });
  const match = await rival.until(() => Object.keys(rival.state[tournament].games)[0]);
  const { seat } = await rival.until(() => rival.state.me.matches[match]);
  const paired = await sit(rival, match);
  if (seat === 0) await paired.act('h8');
  await paired.answered(2 - seat);
});

test('a missing engine or a name that is taken ends it at once', async (t) => {
  const server = await Server.start(t);
  await (await server.player()).ok('register', { name: 'mock', password: 'correct horse' });
  const flags = ['--server', server.url, '--online', 'mock'];
  assert.match((await run(t, flags, [['./none']]).ended).assertExit(3).stderr, /not_started/);
  assert.match((await run(t, flags, [mock()]).ended).assertExit(1).stderr, /account recover/);
  (await run(t, ['--round-robin'], [mock()]).ended).assertExit(2);
  (await run(t, ['--round-robin'], [mock(), ['./none']]).ended).assertExit(3);
});

test('a round robin needs no server, tells namesakes apart and outlasts a crash', async (t) => {
  const file = join(scratch(t), 'games.sgf');
  const flags = ['--round-robin', '--size', 9, '--move-time', 0.01, '--save', file];
  const brain = [program('pbrain-inarow')];
  const event = run(t, flags, [brain, mock({ answers: ['exit'] }), brain]);
  const { stdout, stderr } = (await event.ended).assertExit(0);
  const results = stdout.match(/^Round \d: .*/gm);
  assert.equal(results.length, 6);
  assert.match(stdout, /: pbrain-inarow #1 \S+ pbrain-inarow #3\n/);
  assert.match(stdout, /: pbrain-inarow #3 \S+ pbrain-inarow #1\n/);
  assert.match(stdout, /\n *3 +node +0 .*\n$/);
  assert.equal(stderr.match(/Engine node failed \(crash\)/g).length, 4);
  assert.match(readFileSync(file, 'utf8'), /PB\[engine #3\]/);
});

test('Ctrl-C ends a round robin on its server, with the standings so far', async (t) => {
  const server = await Server.start(t);
  const silent = mock({ answers: [null] });
  const event = run(t, ['--round-robin', '--server', server.url, '--verbose'], [silent, silent]);
  await event.until(() => event.stderr.includes('> BEGIN'));
  event.child.kill('SIGINT');
  assert.match((await event.ended).assertExit(130).stdout, /Score/);
  const state = await (await server.player()).look(/\/t\/(\S+)/.exec(event.stdout)[1]);
  assert.deepEqual([state.reason, state.bots, state.cycles], ['ended', true, 2]);
});
