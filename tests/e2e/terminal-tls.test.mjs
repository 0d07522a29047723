import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { createServer } from 'node:tls';
import { certify } from './support/certificates.mjs';
import { Server } from './support/server.mjs';
import { test } from './support/test.mjs';
import { Desk } from './support/tmux.mjs';

const context = ({ key, cert }) => ({ key: readFileSync(key), cert: readFileSync(cert) });

/** A server behind TLS that is not ours, with a certificate from a CA of its own. */
async function secured(t) {
  const desk = new Desk(t);
  const server = await Server.start(t);
  const ca = certify(desk.home, 'ca');
  const between = certify(desk.home, 'between', ca);
  const leaf = certify(desk.home, 'leaf', between);
  const front = createServer(context(leaf), (client) => {
    front.names.push(client.servername);
    const upstream = connect(server.port, server.host).on('error', () => {});
    client.on('error', () => {}).on('close', () => upstream.destroy());
    client.pipe(upstream.on('close', () => client.end())).pipe(client);
  });
  Object.assign(front, { names: [], calls: 0 }).on('connection', () => front.calls++);
  await once(front.listen(0, '127.0.0.1'), 'listening');
  t.after(() => front.close());
  const url = (host = 'localhost') => `https://${host}:${front.address().port}`;
  return { desk, server, ca, front, url };
}

test('a game is played, resumed after a restart and replayed over TLS', async (t) => {
  const desk = new Desk(t);
  const ca = certify(desk.home, 'ca');
  const { flags } = certify(desk.home, 'leaf', ca);
  const server = await Server.start(t, { flags });
  const one = desk.open(['play', 'gomoku', '--server', server.url, '--ca-file', ca.cert]);
  const [link] = await one.see(/https:\S+\/m\/\w{15}/);
  const env = { INAROW_CA_FILE: ca.cert };
  const two = desk.open(['join', link.replace('https', 'wss'), '--profile', 'second'], env);
  await two.see('r resign');
  assert.equal(await server.stop(), 0);
  await two.see('The server is restarting.');
  await server.start();
  await two.see('Reconnected.');
  await two.type('ry');
  await one.see('You win');
  await desk.open(['replay', link], env).see('The start.');
  assert.match((await desk.open(['replay', link]).see(/certificate can't.*/))[0], /issuer/);
  assert.match(readdirSync(join(desk.data, 'profiles/default')).join(), /^https@localhost@/);
});

test('a name is sent as SNI, an address is not, and the system has its roots', async (t) => {
  const { desk, ca, front, url } = await secured(t);
  for (const host of ['localhost', '127.0.0.1']) {
    const run = await desk.pipe(['levels', '--server', url(host)], '', { SSL_CERT_FILE: ca.cert });
    assert.equal(run.status, 0, run.stderr);
  }
  assert.deepEqual(front.names, ['localhost', false]);
});

test('a bad certificate is named, and not tried again', async (t) => {
  const { desk, ca, front, url } = await secured(t);
  const other = certify(desk.home, 'other');
  for (const [host, terms, fault] of [
    ['localhost', { names: 'DNS:example.org,IP:127.0.0.1' }, /hostname mismatch/],
    ['127.0.0.1', { names: 'DNS:localhost,IP:127.0.0.2' }, /IP address mismatch/],
    ['localhost', { days: -1 }, /has expired/],
    ['localhost', { issuer: other }, /unable to get local issuer/],
  ]) {
    const bad = certify(desk.home, 'bad', terms.issuer ?? ca, terms);
    front.setSecureContext(context(bad));
    front.calls = 0;
    const run = await desk.pipe(['levels', '--server', url(host), '--ca-file', ca.cert]);
    assert.match(run.stderr, /The certificate of https:.* can't be trusted/);
    assert.match(run.stderr, fault);
    assert.deepEqual([run.status, front.calls, front.names], [1, 1, []]);
  }
});

test('a certificate that goes bad in mid-game ends the program', async (t) => {
  const { desk, server, ca, front, url } = await secured(t);
  const terminal = desk.open(['play', 'gomoku', '--self', '--server', url(), '--ca-file', ca.cert]);
  await terminal.see('Black to move.');
  front.setSecureContext(context(certify(desk.home, 'old', ca, { days: -1 })));
  await server.kill();
  assert.equal(await terminal.exit(), 1);
  await terminal.see('certificate has expired');
});

test('a CA file reads the same however it was saved, and a bad one is named', async (t) => {
  const { desk, server, ca, url } = await secured(t);
  const pem = readFileSync(ca.cert, 'utf8');
  const file = join(desk.home, 'saved.pem');
  const tryWith = (content, at = url()) => {
    writeFileSync(file, content);
    return desk.pipe(['levels', '--server', at, '--ca-file', file]);
  };
  for (const content of [
    `\ufeff${pem.replaceAll('\n', '\r\n')}`,
    pem.replaceAll('\n', '\r'),
    Buffer.from(`\ufeff${pem}`, 'utf16le'),
    pem.replace(/^(.+)$/gm, '$1 ').trimEnd(),
    `# Two of them\n${readFileSync(certify(desk.home, 'other').cert)}${pem}`,
  ]) {
    assert.equal((await tryWith(content)).stderr, '');
  }
  for (const content of ['', readFileSync(ca.key), pem.slice(0, 200), pem.replace(/^/gm, ' ')]) {
    assert.match((await tryWith(content)).stderr, /saved\.pem holds no certificate/);
  }
  const offline = await desk.pipe(['record', 'convert', '-', '--to', 'moves'], 'h8', {
    INAROW_CA_FILE: file,
  });
  assert.equal(offline.status, 0, offline.stderr);
  assert.match((await tryWith(pem, server.url.replace('http', 'https'))).stderr, /TLS failed/);
});
