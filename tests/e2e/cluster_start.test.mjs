import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { certify } from './support/certificates.mjs';
import { Cluster } from './support/cluster.mjs';
import { Link } from './support/link.mjs';
import { Nats } from './support/nats.mjs';
import { runServer, Server, scratch } from './support/server.mjs';
import { Table } from './support/table.mjs';
import { test } from './support/test.mjs';

async function assertFails(code, cause, env, flags = []) {
  const { status, stdout, stderr } = await runServer(['--listen', '127.0.0.1:0', ...flags], env);
  assert.deepEqual([status, stdout], [code, ''], stderr);
  assert.match(stderr, cause);
  assert.doesNotMatch(stderr, /-password/);
}

test('six nodes start together on an empty database, and are one cluster', async (t) => {
  const cluster = await Cluster.start(t, { size: 6 });
  const table = await Table.across(cluster.nodes.slice(4));
  await table.play('h8 a1 i8 a2 j8 a3 k8 a4 l8');
  assert.equal((await cluster.record(table.match)).result.winner, 0);
  assert.doesNotMatch(cluster.log, / error /);
});

test('a lone server and a cluster take turns at a database, and never share it', async (t) => {
  const cluster = await Cluster.start(t, { size: 0 });
  const alone = { INAROW_POSTGRES: cluster.postgres.url };
  const lone = await Server.start(cluster.scope, { env: alone });
  const table = await Table.open(lone, { clock: { initial_ms: 600_000 } });
  await table.play('h8 a1 i8');
  await assertFails(1, /a server without --nats is using it/, cluster.env);
  assert.equal(await lone.stop(), 0);

  const nodes = [await cluster.add(), await cluster.add()];
  for (const seat of [0, 1]) await table.reseat(seat, nodes[seat]);
  await table.insist('a2 j8 a3');
  await assertFails(1, /is using it/, alone);
  for (const node of nodes) assert.equal(await node.stop(), 0);

  await lone.start();
  await table.reconnect(lone);
  assert.equal((await table.play('k8 a4 l8')).result.winner, 0);
});

test('a bad setting, or a service that is not there, is named, and no password', async (t) => {
  const { env, nats, postgres } = await Cluster.start(t, { size: 0 });
  const withNats = (url) => ({ ...env, INAROW_NATS: url });
  await assertFails(2, /nats.*postgres/is, { INAROW_NATS: nats.url });
  for (const ms of ['999', '60001', 'soon'])
    await assertFails(2, /lease-ms.*1000.*60000/s, env, ['--lease-ms', ms]);
  await assertFails(2, /nats/i, withNats(nats.url.replace('nats:', 'http:')));
  const printed = await runServer(['--print-settings'], env);
  assert.match(printed.stdout, /^#? ?nats = /m);
  assert.doesNotMatch(printed.stdout, /the-(nats-)?password/);

  await assertFails(1, /NATS.*auth/i, withNats(nats.url.replace('the-', 'wrong-')));
  await nats.stop();
  await assertFails(1, /NATS/, env);
  await nats.start();
  await postgres.stop('fast');
  await assertFails(1, /PostgreSQL/, env);
});

test('a node finds NATS at the second of its addresses, with a password of any signs', async (t) => {
  const cluster = await Cluster.start(t, { size: 0 });
  cluster.nats.password = 'the-nats-password: @/,% 棋';
  await cluster.nats.restart();
  await cluster.add();
  const gone = await Nats.start(cluster.scope);
  await gone.stop();
  const urls = [cluster.nats.urlAt(gone.port), cluster.nats.url];
  await cluster.add({ env: { INAROW_NATS: urls.join(',') } });
  assert.deepEqual((await (await Table.across(cluster.nodes)).play('h8')).position.moves, ['h8']);
});

test('nodes meet over TLS, on a NATS whose certificate they trust', async (t) => {
  const cluster = await Cluster.start(t, { size: 0 });
  const folder = scratch(t);
  const authority = certify(folder, 'authority');
  const { cert, key } = certify(folder, 'nats', authority);
  const nats = await Nats.start(cluster.scope, ['--tls', '--tlscert', cert, '--tlskey', key]);
  const secure = ({ url }) => `tls${url.slice('nats'.length)}`;
  const env = { ...cluster.env, INAROW_NATS: secure(nats), SSL_CERT_FILE: authority.cert };
  await assertFails(1, /NATS/, { ...env, SSL_CERT_FILE: certify(folder, 'another').cert });
  await assertFails(1, /NATS/, { ...env, INAROW_NATS: secure(cluster.nats) });

  const nodes = [await cluster.add({ env }), await cluster.add({ env })];
  assert.deepEqual((await (await Table.across(nodes)).play('h8 h9')).position.moves, ['h8', 'h9']);
});

test('a NATS that freezes in a TLS handshake is given up, at a start and later', async (t) => {
  const cluster = await Cluster.start(t, { size: 0 });
  const { cert, key } = certify(scratch(t), 'nats');
  const nats = await Nats.start(cluster.scope, ['--tls', '--tlscert', cert, '--tlskey', key]);
  let freezes = 1;
  const link = await Link.open(cluster.scope, { port: nats.port, host: '127.0.0.1' }, () => {
    let frozen;
    return (bytes) => {
      if (String(bytes).startsWith('INFO')) return bytes;
      frozen ??= freezes-- > 0;
      return frozen ? '' : bytes;
    };
  });
  const url = nats.urlAt(link.port).replace('nats:', 'tls:');
  const env = { ...cluster.env, INAROW_NATS: url, SSL_CERT_FILE: cert };
  await assertFails(1, /can't use NATS/, env);

  const node = await cluster.add({ env });
  freezes = 1;
  await nats.restart();
  await node.logged(/connected to NATS again/);
  assert.equal(freezes, -1);
});

test('a NATS whose max_payload is too small for the mail stops the start', async (t) => {
  const cluster = await Cluster.start(t, { size: 0 });
  const allow = (size) => {
    cluster.nats.config = join(scratch(t), 'nats.conf');
    writeFileSync(cluster.nats.config, `max_payload: ${size}\n`);
    return cluster.nats.restart();
  };
  await allow('256KB');
  await assertFails(1, /NATS: its max_payload is 262144 bytes, and nodes need 263168/, cluster.env);
  await allow('257KB');
  await cluster.add();
});
