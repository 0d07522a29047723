import assert from 'node:assert/strict';
import { Event } from './support/event.mjs';
import { Server } from './support/server.mjs';
import { test } from './support/test.mjs';
import { Desk } from './support/tmux.mjs';

const linkTo = (server, event) => `${server.url}/t/${event.id}`;

/** A machine whose `says` gives what a command prints, or what it complains of. */
async function machineOf(t, server, account) {
  const desk = new Desk(t);
  const env = { INAROW_SERVER: server.url };
  if (account) await desk.pipe(['account', 'register', account], 'correct horse', env);
  return {
    open: (args, more) => desk.open(args, { ...env, ...more }),
    async says(args, more) {
      const { stdout, stderr } = await desk.pipe(['tournament', ...args], '', { ...env, ...more });
      return (stdout + stderr).trimEnd();
    },
  };
}

test('an organiser runs an event from the shell', async (t) => {
  const server = await Server.start(t);
  const [{ says }, guest] = [await machineOf(t, server, 'arbiter'), await machineOf(t, server)];
  const create = (flags) => says(['create', 'Club night', ...flags.split(' ')]);
  assert.match(await create('--public'), /one of --swiss/);
  assert.match(await create('--arena 5 --colors 5'), /--colors requires --game match3/);
  assert.match(await create('--arena 5 --at 25:00'), /is not a time/);
  assert.match(await guest.says(['create', 'Mine', '--swiss', '1']), /needs an account/);
  assert.match(await says(['show', `${server.url}/m/abc`]), /names no tournament/);

  const link = await create('--round-robin --double --rule renju --clock 3+2 --public');
  const tournament = link.split('/t/')[1];
  assert.match(await guest.says(['enter', link]), /You have entered/);
  assert.match(
    await guest.says(['list']),
    /Club night +yours +open +1 entered +Round robin +Renju 3\+2/,
  );
  assert.match(await says(['start', link]), /two players/);
  await (await server.player({ name: 'rival' })).ok('enter', { tournament });
  assert.match(await guest.says(['start', link]), /Only the organiser/);
  for (const act of [
    'delay 90s',
    'start',
    'result 1 0-1f',
    'next',
    'announce Hello',
    'remove rival',
    'end',
  ]) {
    const [command, ...rest] = act.split(' ');
    assert.equal(await says([command, tournament, ...rest]), 'Done.', act);
  }
  const shown = await guest.says(['show', link]);
  assert.match(
    shown,
    /Double round robin, Renju 3\+2, casual, delay 90 s, by arbiter\n.*the organiser ended it/,
  );
  assert.match(shown, /rival \(guest\) +removed[\s\S]*0-1f .* forfeit[\s\S]*Organiser: Hello/);
});

test('an operator makes a series with the admin token', async (t) => {
  const token = 'the-admin-token-of-this-test';
  const { says } = await machineOf(t, await Server.start(t, { flags: ['--admin-token', token] }));
  const series = 'create Hourly --arena 30 --every 1h --in 2h --game match3 --public'.split(' ');
  assert.match(await says(series, { INAROW_ADMIN_TOKEN: 'another' }), /does not accept/);
  const link = await says(series, { INAROW_ADMIN_TOKEN: token });
  assert.match(
    await says(['show', link]),
    /Arena 30 min, Match-3 duel.*\nIt starts in (2:00|1:59):/,
  );
});

test('a player is taken to each game, and back to the standings', async (t) => {
  const server = await Server.start(t);
  const event = await Event.create(server, {
    system: 'round_robin',
    cycles: 2,
    passcode: 'sesame',
  });
  const rival = await server.player({ name: 'rival' });
  await rival.ok('enter', { tournament: event.id, passcode: 'sesame' });
  const terminal = new Desk(t).open(['join', linkTo(server, event), '--name', 'player1']);
  await terminal.see('Passcode:');
  await terminal.type('sesame\n');
  await terminal.see('You: #2, score 0');

  await event.direct('start');
  await terminal.see('You play rival');
  assert.doesNotMatch(terminal.screen, /abort/);
  await terminal.type('q');
  await terminal.see('g your game');
  await terminal.type('g');
  await terminal.see('resign');
  await rival.act(event.open[0].match, { type: 'resign' });
  await terminal.see(/You win: .* resigned[\s\S]*Back to the standings/);
  assert.doesNotMatch(terminal.screen, /rematch|new game/);
  await terminal.see(/You: #1, score 1[\s\S]*Round 1 of 2 is over/);

  await event.direct('announce', { text: 'The last round' });
  await terminal.see('Organiser: The last round');
  await terminal.type('\tI am so');
  await terminal.see('Say: I am so');
  await event.direct('next_round');
  await terminal.see('You play rival');
  await terminal.type('rry');
  await terminal.see('Say: I am sorry');
  await terminal.press('Escape');
  await terminal.see('r resign');
  await terminal.type('q');
  await terminal.see('p pause');
  await terminal.type('q');
  assert.equal(await terminal.exit(), 0);
  await terminal.see(/You are still in the tournament.*inarow join http/);
});

test('the lobby lists an event and calls its player, who misses the game', async (t) => {
  const server = await Server.start(t, { flags: ['--test-clock'] });
  const event = await Event.create(server, { public: true, rounds: 1, name: '周末赛' });
  await event.enter(server, 'rival');
  const terminal = (await machineOf(t, server)).open(['lobby'], { LANG: 'zh_CN.UTF-8' });
  await terminal.see(/周末赛 +报名中 +1 人报名 +瑞士制 1 轮/);
  await terminal.type('\n');
  await terminal.see('e 报名');
  await terminal.type('e');
  await terminal.see('你：第 2 名');
  await terminal.type('q');
  await terminal.see(/周末赛 +你的/);
  await event.direct('start');
  await terminal.see('你的对手是 rival');
  await event.organiser.ok('advance_clock', { ms: 600_000 });
  await terminal.see('未到场');
  await terminal.type('n');
  await terminal.see(/缺席[\s\S]*比赛已结束：全部赛完/);
});

test('the organiser directs by key, chats and watches', async (t) => {
  const server = await Server.start(t);
  const { says, open } = await machineOf(t, server, 'arbiter');
  const link = await says(['create', 'Club night', '--swiss', '2']);
  const tournament = link.split('/t/')[1];
  const terminal = open(['tournament', 'show', link]);
  await terminal.see(link);
  const players = [];
  for (const name of ['one', 'two', 'three']) {
    players.push(await server.player({ name }));
    await players.at(-1).ok('enter', { tournament });
  }
  await players[0].ok('chat', { topic: tournament, text: 'Good luck' });
  await terminal.see('> one (guest): Good luck');
  await terminal.type('\tThanks\n');
  await terminal.see('> arbiter: Thanks');
  await terminal.press('Escape');
  await terminal.see('s start');
  await terminal.type('xy');
  await terminal.see('2 entered');
  await terminal.type('s');
  await terminal.see('Round 1 of 2. Games in play: 1.');
  await terminal.type('n');
  await terminal.see('has no result yet');
  await terminal.press('Right', 'Enter');
  await terminal.see('for the first move');
  await terminal.type('q');
  await terminal.see('[Pairings]');
  await terminal.type('r2-0\n');
  await terminal.see('A result is 1-0');
  await terminal.press('C-u');
  await terminal.type('draw\n');
  await terminal.see(/draw .* adjudicated/);
  await terminal.type('aLunch\nd2m\nfy');
  await terminal.press('Right');
  await terminal.see(/organiser ended it.*\n.*2 min late.*\n.*Organiser: Lunch/);
});

test('a match-3 game says that its secret waits for the round', async (t) => {
  const server = await Server.start(t);
  const event = await Event.create(server, { game: 'match3' });
  await event.enter(server, 'one', 'two', 'three');
  const terminal = new Desk(t).open(['tournament', 'enter', linkTo(server, event)]);
  await terminal.see('4 entered');
  await event.direct('start');
  await terminal.see('no nonce');
  assert.doesNotMatch(terminal.screen, /hint|abort/);
  await terminal.type('ry');
  await terminal.see('The secret comes after the round.');
  await terminal.press('Escape');
  await event.until(({ in_play }) => in_play === 1);
  const [{ match, seats }] = event.open;
  await event.player(seats[0]).act(match, { type: 'resign' });
  await terminal.see('The secret fits its seal.');
});

test('a large field is shown a page at a time', async (t) => {
  const server = await Server.start(t);
  const event = await Event.create(server);
  await event.enter(server, ...Array.from({ length: 101 }, (_, i) => `player${i + 1}`));
  const { says, open } = await machineOf(t, server);
  const terminal = open(['tournament', 'enter', event.id]);
  await terminal.see(/You: #102[\s\S]*m more/);
  await terminal.type('mm');
  await terminal.see(/101 +player101.*\n \* 102/);
  assert.equal((await says(['show', event.id])).match(/\(guest\)/g).length, 102);
});
