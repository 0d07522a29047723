import assert from 'node:assert/strict';
import { Server } from './support/server.mjs';
import { test } from './support/test.mjs';
import { Desk } from './support/tmux.mjs';

const token = 'the-token-of-the-operator';
const CODE = 'maple-street-7';

const start = (t, ...flags) => Server.start(t, { flags: ['--admin-token', token, ...flags] });
const admin = async (server, command, fields) =>
  (await server.connect()).ok('admin', { token, command, ...fields });

/** `open` opens a terminal there, and `says` gives a command's exit code and what it printed. */
function machineAt(t, server, more = {}) {
  const desk = new Desk(t);
  const env = { INAROW_SERVER: server.url, ...more };
  return {
    open: (words) => desk.open(words.split(' '), env),
    async says(words, input) {
      const { status, stdout, stderr } = await desk.pipe(words.split(' '), input, env);
      return `${status} ${stdout}${stderr}`;
    },
  };
}

test('a player is reported from a game, its chat, their profile and the command line', async (t) => {
  const server = await start(t);
  const rival = await server.player();
  await rival.ok('register', { name: 'player2', password: 'correct horse' });
  const { match } = await rival.ok('create', { game: 'gomoku' });
  const machine = machineAt(t, server);
  const report = async (terminal, keys, reasonsDown, text) => {
    await terminal.type(keys);
    await terminal.see('Report player2');
    for (let i = 0; i < reasonsDown; ++i) await terminal.press('Down');
    await terminal.type(`${text}\n`);
    await terminal.see('You have reported player2');
  };
  const game = machine.open(`join ${match}`);
  await game.see('# report');
  await report(game, '#', 0, 'too quick');
  await rival.ok('chat', { match, text: 'you are slow' });
  await game.see('you are slow');
  await report(game, '\t/report pl\n', 1, '');
  const profile = machine.open('profile player2');
  await profile.see('# report');
  await report(profile, '#', 2, 'the name');
  assert.match(await machine.says(`players report player2 other again --match ${match}`), /^0 You/);
  assert.match(await machine.says('players report player2 dull'), /^2 .*cheating/);
  assert.match(await machine.says('players report nobody other'), /^1 /);

  const reports = [];
  for (const one of (await admin(server, 'cases')).cases) {
    for (const { text, chat } of (await admin(server, 'case', { case: one.case })).evidence)
      reports.push([one.kind, text, chat?.length]);
  }
  assert.deepEqual(reports, [
    ['other', 'again', 1],
    ['other', 'the name', undefined],
    ['abuse', '', 1],
    ['cheating', 'too quick', 0],
  ]);
});

test('a notice waits for its player, and goes when it is dismissed or they quit', async (t) => {
  const server = await start(t);
  const machine = machineAt(t, server);
  await machine.says('account register player1', 'correct horse');
  const message = `${'Mind your words. '.repeat(20)}Last chance.`;
  await admin(server, 'warn', { player: 'player1', message });
  const terminal = machine.open('leaderboard');
  await terminal.see('A moderator warns you: Mind your words.');
  await admin(server, 'rename', { player: 'player1', name: 'player7' });
  await terminal.see('changed your name to player7.');
  await terminal.type('[');
  await terminal.see('A moderator warns you');
  await terminal.type('q');
  assert.equal(await terminal.exit(), 0);
  assert.ok(terminal.screen.includes(message), terminal.screen);

  const phone = await server.connect();
  await phone.ok('login', { name: 'player7', password: 'correct horse' });
  await phone.look('me');
  assert.deepEqual(phone.state.me.notices, {});
});

test('a private server asks for its code once, wants an account, and has no chat', async (t) => {
  const server = await start(t, '--invitation-code', CODE, '--guests=false', '--chat=false');
  const [first, second] = [machineAt(t, server), machineAt(t, server)];
  assert.match(await first.says('lobby'), /^1 .*add --invitation CODE/);
  assert.match(await first.says('lobby --invitation wrong'), /^1 .*not this server's invitation/);
  assert.match(await machineAt(t, server, { LANG: 'zh_CN.UTF-8' }).says('lobby'), /^1 .*邀请码/);
  const asked = first.open('lobby');
  await asked.see('Invitation code:');
  await asked.type('oak\n');
  await asked.see(/not this server's invitation code.\n.*Invitation code:/);
  await asked.type(`${CODE}\n`);
  assert.equal(await asked.exit(), 1);
  assert.match(asked.screen, /no guests\. Run: inarow account register NAME/);
  assert.match(await first.says('account register player1', 'correct horse'), /^0 /);
  assert.match(
    await second.says(`account register player2 --invitation ${CODE}`, 'correct horse'),
    /^0 /,
  );

  const host = first.open('play gomoku --quick');
  second.open('play gomoku --quick');
  await host.see('# report');
  assert.doesNotMatch(host.screen, /Tab chat/);
  await host.type('\t?');
  await host.see(/^ +q +quit/m);
});

test('where no new guest is let in, an account still logs in and recovers', async (t) => {
  const server = await start(t, '--invitation-code', CODE);
  const invited = () => machineAt(t, server, { INAROW_INVITATION: CODE });
  const registered = await invited().says('account register player1', 'correct horse');
  const [, code] = /recovery code: (.*)/.exec(registered);
  await invited().says('account register player2', 'correct horse');
  await admin(server, 'ban', { player: 'player2', address_ms: 3_600_000 });
  assert.match(await invited().says('lobby'), /^1 .*from your address.*account login/);
  for (const [verb, input] of [
    ['login', 'correct horse'],
    ['recover', `${code}\nanother horse`],
  ])
    assert.match(
      await machineAt(t, server).says(`account ${verb} player1`, input),
      /^0 You are logged in/,
    );
});
