import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Server } from './support/server.mjs';
import { test } from './support/test.mjs';
import { Desk } from './support/tmux.mjs';

const PASSWORD = ' corréct horse';
const ADMIN_TOKEN = 'the-token-of-the-operator';

/** A desk whose `account` runs that command at the server, and gives all that it printed. */
function deskAt(t, server) {
  const desk = new Desk(t);
  desk.env = { INAROW_SERVER: server.url };
  desk.account = async (words, input) => {
    const run = await desk.pipe(['account', ...words.split(' ')], input, desk.env);
    return `${run.status} ${run.stdout}${run.stderr}`;
  };
  return desk;
}

test('a password is asked for twice and never shown, and Ctrl-C gives the echo back', async (t) => {
  const desk = deskAt(t, await Server.start(t));
  const register = async (first, second) => {
    const terminal = desk.open(['account', 'register', 'player1'], desk.env);
    await terminal.see('New password');
    await terminal.type(`${first}\n`);
    await terminal.see('The same again:');
    await (second ? terminal.type(`${second}\n`) : terminal.press('C-c'));
    const code = await terminal.exit();
    assert.doesNotMatch(terminal.screen, /horse/);
    return `${code} ${terminal.screen}`;
  };
  assert.match(await register(PASSWORD), /^130 /);
  assert.match(await register(PASSWORD, 'another horse'), /^1 .*passwords differ/s);
  assert.match(await register(PASSWORD, PASSWORD), /^0 .*You are now player1/s);
  assert.match(await desk.account('whoami'), /^0 You are player1, with an account/);
});

test('logging in keeps the guest, who comes back on logging out', async (t) => {
  const server = await Server.start(t);
  await deskAt(t, server).account('register player1', PASSWORD);
  const desk = deskAt(t, server);
  assert.match(await desk.account('whoami'), /^1 .*not known/);
  assert.match(await desk.account('rename PLAYER1'), /^1 .*belongs to an account/);
  assert.match(await desk.account('rename player2'), /^0 You are player2, a guest/);
  assert.match(await desk.account('logout'), /^1 .*not logged in/);
  assert.match(await desk.account('login player1', PASSWORD.trim()), /^1 .*password is wrong/);
  for (const saved of [
    `${PASSWORD}\n`,
    `\ufeff${PASSWORD}\r\n`,
    Buffer.from(`\ufeff${PASSWORD}\r\n`, 'utf16le'),
  ]) {
    assert.match(await desk.account('login player1', saved), /^0 .*guest player2 is kept/s);
    assert.match(await desk.account('login player1', saved), /^1 .*Log out first/);
    assert.match(await desk.account('logout'), /^0 player1 is logged out.\nYou are player2/);
  }

  const late = await deskAt(t, server).pipe(['levels', '--name', 'player1'], '', desk.env);
  assert.match(
    `${late.status} ${late.stderr}`,
    /^0 player1 is reserved, or like an account's name, so you are guest-/,
  );
});

test("a recovery code, one's own or the operator's, sets a new password once", async (t) => {
  const env = { INAROW_ADMIN_TOKEN: ADMIN_TOKEN };
  const server = await Server.start(t, { env });
  const codeIn = (text) => /ecovery code.*: (\S+)/.exec(text)[1];
  const recover = (code) => deskAt(t, server).account('recover player1', `${code}\nnew password`);
  const home = deskAt(t, server);
  const first = codeIn(await home.account('register player1', PASSWORD));
  assert.match(await home.account('recovery-code', 'not the one'), /^1 .*is wrong/);
  const second = codeIn(await home.account('recovery-code', PASSWORD));
  assert.match(await recover(first), /^1 .*recovery code is wrong/);
  assert.match(await recover(second), /^0 You are logged in as player1.\nYour recovery code/);
  assert.match(await recover(second), /^1 .*recovery code is wrong/);

  const reset = await home.pipe(['admin', 'reset-password', 'player1'], '', {
    ...home.env,
    ...env,
  });
  assert.match(await recover(codeIn(reset.stdout)), /^0 /);
  assert.match(await deskAt(t, server).account('login player1', 'new password'), /^0 /);
});

test("logging in offers to bring the guest's games, and they can be downloaded", async (t) => {
  const server = await Server.start(t);
  await deskAt(t, server).account('register player1', PASSWORD);
  const desk = deskAt(t, server);
  const game = desk.open(['play', 'match3', '--name', 'player2'], desk.env);
  await game.see('t hint');
  await game.type('ry');
  await game.see('v replay');
  const login = desk.open(['account', 'login', 'player1'], desk.env);
  await login.see('Password:');
  await login.type(`${PASSWORD}\n`);
  await login.see('Bring the games of the guest player2');
  await login.type('y\n');
  await login.see('Games moved: 1.');

  const file = join(desk.home, 'mine.json');
  assert.match(await desk.account(`download ${desk.home}`), /^1 .*can't be replaced/);
  assert.match(await desk.account(`download ${file}`), /^0 /);
  assert.equal(JSON.parse(readFileSync(file, 'utf8')).records.length, 1);
  assert.equal(statSync(file).mode & 0o777, 0o600);
  assert.doesNotMatch(readdirSync(desk.home).join(), /\.part-/);
  assert.equal(await desk.account('logout'), '0 player1 is logged out.\n');
});

test('flags outrank variables', async (t) => {
  const [usual, other] = [await Server.start(t), await Server.start(t)];
  const desk = deskAt(t, usual);
  await desk.account(`register player1 --server ${other.url}`, PASSWORD);
  assert.match(await desk.account('whoami'), /^1 .*not known/);
  assert.match(await desk.account(`whoami --server ${other.url}`), /^0 You are player1/);
});

test('a new password signs the other devices out, and an account can be deleted', async (t) => {
  const server = await Server.start(t);
  const [home, work] = [deskAt(t, server), deskAt(t, server)];
  await home.account('register player1', PASSWORD);
  await work.account('login player1', PASSWORD);
  const lobby = work.open(['lobby'], work.env);
  await lobby.see('1 online');
  assert.match(await home.account('password', 'not the one\nnew password'), /^1 .*is wrong/);
  assert.match(await home.account('password', `${PASSWORD}\nnew password`), /^0 /);
  assert.equal(await lobby.exit(), 1);
  await lobby.see('because your password was changed');

  assert.match(await home.account('delete', 'new password'), /^1 .*add --yes/);
  assert.match(
    await home.account('delete --yes', 'new password'),
    /^0 player1 is deleted.*90 days/s,
  );
  assert.match(await work.account('login player1', 'new password'), /^1 .*is wrong/);
});

test('a password does not go unencrypted to another host without a warning', async (t) => {
  const server = await Server.start(t);
  // The same server, by a spelling that the client does not know for this machine.
  const desk = deskAt(t, { url: `http://127.1:${server.port}` });
  assert.match(await desk.account('register player1', PASSWORD), /^1 Warning.*was not sent/s);
  assert.match(await desk.account('register player1 --insecure', PASSWORD), /^0 .*Warning/s);
  await desk.open(['account', 'password'], desk.env).see(/not encrypted[\s\S]*Password:/);
});

test("an operator's notice shows, a game is stopped, and a ban ends the program", async (t) => {
  const server = await Server.start(t, { env: { INAROW_ADMIN_TOKEN: ADMIN_TOKEN } });
  const desk = deskAt(t, server);
  await desk.account('register player1', PASSWORD);
  const terminal = desk.open(['play', 'gomoku', '--self'], desk.env);
  await terminal.see('Black to move.');
  const operator = await server.connect();
  const admin = (command, fields) =>
    operator.ok('admin', { token: ADMIN_TOKEN, command, ...fields });
  await admin('notice', { message: 'Back at noon.' });
  await terminal.see('Notice: Back at noon.');
  await admin('end', { match: (await admin('matches')).matches[0].match });
  await terminal.see('the operator stopped the game');
  await admin('ban', { player: 'player1' });
  assert.equal(await terminal.exit(), 1);
  await terminal.see('You are banned');
  assert.match((await desk.pipe(['lobby'], '', desk.env)).stderr, /You are banned/);
});
