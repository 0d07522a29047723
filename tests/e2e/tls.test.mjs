import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createConnection } from 'node:net';
import { join } from 'node:path';
import { connect } from 'node:tls';
import { certify } from './support/certificates.mjs';
import { refused } from './support/client.mjs';
import { savings } from './support/saving.mjs';
import { get, runServer, Server, scratch } from './support/server.mjs';
import { Table } from './support/table.mjs';
import { test } from './support/test.mjs';

/** A server whose certificate comes from an intermediate; clients trust only the root. */
async function secure(t, flags = [], rateLimits = false) {
  const folder = scratch(t);
  const root = certify(folder, 'root');
  const issuer = certify(folder, 'issuer', root);
  const leaf = certify(folder, 'leaf', issuer);
  const server = await Server.start(t, {
    flags: [...leaf.flags, ...flags],
    ca: root.pem,
    rateLimits,
  });
  return { server, leaf, renew: () => certify(folder, 'leaf', issuer) };
}

async function handshake({ port, host, ca }, options = {}) {
  const socket = connect({ port, host, ca, ...options });
  await once(socket, 'secureConnect');
  const agreed = {
    version: socket.getProtocol(),
    serial: socket.getPeerCertificate().serialNumber,
  };
  socket.destroy();
  return agreed;
}

test('a match, the page and a drain all work over TLS', async (t) => {
  const { server, leaf } = await secure(t);
  assert.match(server.url, /^https:/);
  const table = await Table.open(server);
  const long = await table.seats[0].askRaw('x'.repeat(300_000));
  assert.match(refused(long, 'bad_request').message, /at most 16384 bytes/);
  assert.equal((await table.play('a1 b1 a2 b2 a3 b3 a4 b4 a5')).result.reason, 'five');

  const script = await get(`${server.url}/client/connection.js`, { ca: server.ca });
  const plain = await (await Server.start(t)).get('/client/connection.js');
  assert.deepEqual([script.status, script.text], [200, plain.text]);
  const health = await runServer([
    '--check-health',
    '--listen',
    `0.0.0.0:${server.port}`,
    ...leaf.flags,
  ]);
  assert.equal(health.status, 0, health.stderr);

  assert.equal(await server.stop(), 0);
  assert.equal(await table.seats[0].closed(), 1012);
});

test('a TLS client that reads late gets every reply, in order', async (t) => {
  const client = await (await secure(t)).server.player();
  client.socket.pause();
  const ids = Array.from({ length: 150 }, () => client.send('levels'));
  await (await Server.start(t)).player();
  client.socket.resume();
  await client.until(() => client.heard.length > ids.length);
  assert.deepEqual(
    client.heard.slice(1).map((reply) => reply.id),
    ids,
  );
});

test('TLS 1.2 and 1.3 are spoken, and nothing older', async (t) => {
  const { server } = await secure(t);
  for (const version of ['TLSv1.2', 'TLSv1.3']) {
    assert.equal((await handshake(server, { maxVersion: version })).version, version);
  }
  const old = { minVersion: 'TLSv1', maxVersion: 'TLSv1.1', ciphers: 'DEFAULT@SECLEVEL=0' };
  await assert.rejects(handshake(server, old), /alert protocol version/);
});

test('plain HTTP is told to use TLS; junk and silence are dropped', async (t) => {
  const { server } = await secure(t, ['--hello-timeout-ms', '2000']);
  const plain = await get(`http://${server.host}:${server.port}/`);
  assert.deepEqual([plain.status, plain.text], [400, 'This port speaks TLS: use https://.\n']);
  const dropped = ['', '\x16\x03\x01', 'junk, and more of it'].map((bytes) => {
    const socket = createConnection(server.port, server.host).on('error', () => {});
    socket.resume().write(bytes);
    return new Promise((resolve) => socket.on('close', resolve));
  });
  await Promise.all(dropped);
  await server.player();
});

test('a full server says so over TLS too', async (t) => {
  const { server } = await secure(t, ['--max-connections', '1']);
  await server.player();
  await assert.rejects(server.connect(), /503/);
});

test('an address that has had its handshakes is closed on, and nobody else is', async (t) => {
  const flags = ['--handshake-rate', '3/1h', '--trusted-proxies', '127.0.0.3'];
  const { server } = await secure(t, flags, true);
  const from = (localAddress) => handshake(server, { localAddress });
  for (let i = 0; i < 3; i++) await from('127.0.0.2');
  await assert.rejects(from('127.0.0.2'), { code: 'ECONNRESET' });
  for (let i = 0; i < 4; i++) await from('127.0.0.3');
  assert.equal((await server.metrics())['inarow_denials_total{reason="handshakes"}'], 1);
  await server.logged(/see handshake-rate address=127\.0\.0\.2/);
});

test('a class of thirty can load the page three times at once over TLS', async (t) => {
  const { server } = await secure(t, [], true);
  const connectionsOfALoad = 7;
  await Promise.all(Array.from({ length: 30 * 3 * connectionsOfALoad }, () => handshake(server)));
  assert.equal((await server.metrics())['inarow_denials_total{reason="handshakes"}'], 0);
});

test('SIGHUP brings in a new certificate, keeps the old if that is bad, and drops nobody', async (t) => {
  const { server, leaf, renew } = await secure(t);
  const table = await Table.open(server);
  const first = await handshake(server);

  writeFileSync(leaf.key, 'half written');
  process.kill(server.pid, 'SIGHUP');
  await server.logged(/old certificate stays in use.*leaf\.key/);
  assert.deepEqual(await handshake(server), first);

  renew();
  process.kill(server.pid, 'SIGHUP');
  await server.logged(/stays in use.*read the certificate/s);
  assert.notEqual((await handshake(server)).serial, first.serial);
  await table.play('h8 h9');
});

test('SIGHUP does nothing to a server without TLS', async (t) => {
  const server = await Server.start(t);
  process.kill(server.pid, 'SIGHUP');
  await server.player();
});

test('a certificate and key that came through Windows work', async (t) => {
  const own = certify(scratch(t), 'own');
  const key = readFileSync(own.key, 'utf8');
  writeFileSync(own.cert, savings['UTF-16, as from PowerShell'](own.pem));
  writeFileSync(own.key, savings['a byte order mark'](savings.CRLF(key)));
  await (await Server.start(t, { flags: own.flags, ca: own.pem })).player();
});

test('a bad certificate or key stops the start, and is named', async (t) => {
  const folder = scratch(t);
  const [own, other] = [certify(folder, 'own'), certify(folder, 'other')];
  const [locked, cut] = [join(folder, 'locked.key'), join(folder, 'cut.crt')];
  execFileSync('openssl', [
    'pkey',
    '-in',
    own.key,
    '-aes128',
    '-passout',
    'pass:secret',
    '-out',
    locked,
  ]);
  writeFileSync(cut, own.pem + other.pem.slice(0, 200));
  const cases = [
    [own.cert, other.key, /other\.key.*not the key of/],
    [own.key, own.cert, /own\.key.*no PEM certificate/],
    [own.cert, locked, /locked\.key.*passphrase/],
    [cut, own.key, /cut\.crt.*damaged/],
    [join(folder, 'none'), own.key, /none.*no such file/],
  ];
  for (const [cert, key, message] of cases) {
    const flags = ['--listen', '127.0.0.1:0', '--data', join(folder, 'data')];
    const run = await runServer([...flags, '--tls-cert', cert, '--tls-key', key]);
    assert.deepEqual([run.status, run.stdout], [1, '']);
    assert.match(run.stderr, message);
  }
});
