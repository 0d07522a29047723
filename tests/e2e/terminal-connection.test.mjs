import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { Server } from './support/server.mjs';
import { test } from './support/test.mjs';
import { Desk } from './support/tmux.mjs';

const hasIPv6 = Object.values(networkInterfaces())
  .flat()
  .some(({ address }) => address === '::1');

/** Shows a server under a path, and nowhere else. Set `loseNext` to lose a frame and the link. */
async function startProxy(t, server, prefix) {
  const proxy = createServer((client) => {
    client.on('error', () => {});
    client.once('data', (head) => {
      if (!head.toString().startsWith(`GET ${prefix}/`)) {
        return client.end('HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n');
      }
      const upstream = connect(server.port, server.host).on('error', () => {});
      upstream.write(head.toString().replace(prefix, ''));
      client.pipe(upstream);
      upstream.on('close', () => client.end());
      upstream.on('data', (data) => {
        if (!proxy.loseNext || !data.includes(proxy.loseNext)) return client.write(data);
        proxy.loseNext = undefined;
        upstream.destroy();
      });
    });
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  t.after(() => proxy.close());
  proxy.url = `http://127.0.0.1:${proxy.address().port}`;
  return proxy;
}

function childOf(parent) {
  const parentOf = (pid) => {
    try {
      return Number(/^PPid:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]);
    } catch {
      return 0;
    }
  };
  const child = readdirSync('/proc').find((pid) => /^\d+$/.test(pid) && parentOf(pid) === parent);
  assert.ok(child, 'the client has started no server');
  return Number(child);
}

test('a path prefix is kept by the socket, the invite link and the replay', async (t) => {
  const proxy = await startProxy(t, await Server.start(t), '/games/x');
  const desk = new Desk(t);
  const one = desk.open(['play', 'gomoku', '--server', `${proxy.url}/games/x/`]);
  const [link] = await one.see(/http:\S+\/games\/x\/m\/\w{15}/);
  const two = desk.open(['join', link, '--profile', 'second']);
  await two.see('r resign');
  await two.type('ry');
  await one.see('You win');
  await desk.open(['replay', link]).see('The start.');

  const lost = desk.open(['play', 'gomoku', '--server', proxy.url]);
  assert.equal(await lost.exit(), 1);
  await lost.see(`No inarow server answers at ${proxy.url}: HTTP 404.`);
});

test('a move whose reply is lost is sent again and counts once', async (t) => {
  const proxy = await startProxy(t, await Server.start(t), '/p');
  const terminal = new Desk(t).open(['play', 'gomoku', '--self', '--server', `${proxy.url}/p`]);
  await terminal.see('Black to move.');
  proxy.loseNext = '"patch"';
  await terminal.type('h8\n');
  await terminal.see(/1\. h8[\s\S]*White to move\.\s+Reconnected\./);
  await terminal.type('h9\n');
  await terminal.see('2. h9');
});

for (const [host, names] of [
  ['127.0.0.1', ['127.0.0.1', 'localhost']],
  ['[::1]', ['[::1]']],
]) {
  const skip = host === '[::1]' && !hasIPv6 && 'this machine has no IPv6';
  test(`a server on ${host} is reached as ${names.join(' and ')}`, { skip }, async (t) => {
    const { port } = await Server.start(t, { host });
    const desk = new Desk(t);
    const first = desk.open(['play', 'gomoku', '--server', `${names[0]}:${port}`]);
    await first.see(`http://${names[0]}:${port}/m/`);
    await desk.open(['resume', '--server', `ws://${names.at(-1)}:${port}`]).see('your own game');
  });
}

test('offline, the private server comes back when killed and dies with the client', async (t) => {
  const desk = new Desk(t);
  const terminal = desk.open(['play', 'gomoku'], { INAROW_TLS_CERT: 'not for this server' });
  await terminal.see('Black to move.');
  await terminal.type('h8\na1\ni8\na2\n');
  await terminal.see('4. a2');
  process.kill(childOf(terminal.pid), 'SIGKILL');
  await terminal.see('Reconnected.');
  await terminal.type('j8\na3\n');
  await terminal.see('6. a3');

  const { port } = new URL(readFileSync(join(desk.data, 'server/address'), 'utf8'));
  const socket = connect(port, '127.0.0.1').on('error', () => {});
  await once(socket.resume(), 'connect');
  process.kill(terminal.pid, 'SIGKILL');
  await new Promise((resolve) => socket.on('close', resolve));

  const again = desk.open(['resume']);
  await again.see('6. a3');
  await again.type('k8\na4\nl8\n');
  await again.see('Black wins: five in a row.');
});

test('two terminals share the private server, and one carries on without the other', async (t) => {
  const desk = new Desk(t);
  const one = desk.open(['play', 'match3', '--duel']);
  const [, command] = await one.see(/inarow (join \w+ --profile second)/);
  const two = desk.open(command.split(' '));
  await two.see('t hint');
  await one.type('q');
  await two.see('Reconnected.');
  await two.type('t');
  await two.see('Hint: swap');
});

test('resume lists the unfinished games', async (t) => {
  const desk = new Desk(t);
  for (const game of ['gomoku', 'match3']) await desk.open(['play', game]).see('q quit');
  const terminal = desk.open(['resume']);
  await terminal.see(/Match-3 8x8[\s\S]*Freestyle No clock/);
  await terminal.press('Down', 'Enter');
  await terminal.see('r resign');
});

test('neither a server that forgets us nor a damaged file costs the old identity', async (t) => {
  const server = await Server.start(t);
  const desk = new Desk(t);
  const env = { INAROW_SERVER: server.url };
  const terminal = desk.open(['play', 'gomoku', '--self', '--name', 'player1'], env);
  await terminal.see('Black to move.');
  await terminal.type('h8\n');
  await terminal.see('1. h8');

  await server.kill();
  renameSync(server.data, `${server.data}.kept`);
  await server.start();
  await terminal.see('The server no longer has this game');
  await terminal.type('q');
  await terminal.see('you are a new guest');

  await server.kill();
  server.data += '.kept';
  await server.start();
  const file = join(desk.data, `profiles/default/localhost@${server.port}.json`);
  const saved = readFileSync(file, 'utf8');
  writeFileSync(file, saved.replace('}', ''));
  const stranger = await desk.pipe(['levels'], '', env);
  assert.match(stranger.stderr, /Your identity file was damaged.*\.damaged-1/);
  assert.equal(statSync(file).mode & 0o777, 0o600);

  writeFileSync(file, `${readFileSync(`${file}.damaged-1`)}}`);
  await desk.open(['resume'], env).see('1. h8');
});

test('mistakes are named before any screen is drawn', async (t) => {
  const desk = new Desk(t);
  for (const [args, complaint] of [
    [['play', 'gomoku'], /needs a terminal/],
    [['play', 'gomoku', '--clock', 'fast'], /"fast" is not a clock\. Try 5\+3/],
    [['join', 'ftp://localhost/m/ID'], /must begin with https:/],
    [['watch', 'localhost:8080'], /names no game/],
  ]) {
    const { status, stderr } = desk.run(args);
    assert.match(stderr, complaint);
    assert.equal(status, 1);
  }
  assert.equal(desk.run(['play', 'match3', '--duel', '--daily']).status, 2);
  await desk.open(['play', 'gomoku', '--size', '30']).see(/size.* 9 to 20/);
  await desk.open(['play', 'gomoku'], { TERM: 'dumb' }).see("can't move its cursor");
});
