import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { refused } from './support/client.mjs';
import { Cluster } from './support/cluster.mjs';
import { Postgres } from './support/postgres.mjs';
import { eventually, Server } from './support/server.mjs';
import { Table } from './support/table.mjs';
import { test } from './support/test.mjs';

/** Two nodes, or a lone server, whose URL names a primary and then a replica that is yet to be made. */
async function replicated(t, alone) {
  const cluster = await Cluster.start(t, { size: 0, leaseMs: 3000 });
  const primary = cluster.postgres;
  const replica = Postgres.prepare(cluster.scope);
  const env = { INAROW_POSTGRES: `${primary.url},${replica.folder}` };
  const servers = alone
    ? [await Server.start(cluster.scope, { env })]
    : [await cluster.add({ env }), await cluster.add({ env })];
  const table = await Table.across([servers[0], servers.at(-1)]);
  return { primary, replica, servers, table };
}

async function comeBack(table, servers, timeline = 2) {
  for (const seat of table.seats) assert.equal(await seat.closed(), 1012);
  for (const server of servers) {
    await server.logged(
      new RegExp(`replaced the database.*timeline 1.*timeline ${timeline}.*info serving `, 's'),
    );
  }
  for (const seat of [0, 1]) {
    await eventually(() => table.reseat(seat, servers.at(-seat)).then(() => true));
  }
}

for (const [who, alone] of [
  ['a lone server', true],
  ['a cluster', false],
]) {
  test(`${who} forgets what a promoted replica never got, and says so`, async (t) => {
    const { primary, replica, servers, table } = await replicated(t, alone);
    await table.play('h8 a1 i8 a2 j8 a3');
    await replica.copy(primary);
    assert.equal((await table.play('k8 a4 l8')).result.winner, 0);
    const lost = await servers[0].player();
    await primary.stop('immediate');
    await replica.promote();

    await comeBack(table, servers);
    assert.equal(await lost.closed(), 1012);
    const hello = await (await servers[0].connect()).ask('hello', { token: lost.me.token });
    refused(hello, 'unauthorized');
    assert.equal((await table.insist('a5 k8')).position.moves.join(' '), 'h8 a1 i8 a2 j8 a3 a5 k8');
  });

  test(`${who} leaves a primary that turns read-only for the next host`, async (t) => {
    const { primary, replica, servers, table } = await replicated(t, alone);
    await table.play('h8 a1');
    await replica.copy(primary);
    await primary.sql('ALTER SYSTEM SET default_transaction_read_only = on');
    await primary.sql('SELECT pg_reload_conf()');
    for (const server of servers) await server.logged(/read-only/);
    await replica.promote();

    await comeBack(table, servers);
    assert.deepEqual((await table.insist('i8')).position.moves, ['h8', 'a1', 'i8']);
  });
}

test('a server waits on an empty database, and starts afresh once a dump is restored there', async (t) => {
  const { primary, replica: other, servers, table } = await replicated(t, true);
  const run = ({ folder }, tool, ...words) => promisify(execFile)(join(folder, 'bin', tool), words);
  const dump = join(primary.folder, 'dump');
  await table.play('h8 a1');
  await run(primary, 'pg_dump', '-Fc', '--schema', 'inarow', '--file', dump, primary.url);
  await table.play('i8');
  await other.start();
  await primary.stop('fast');
  await servers[0].logged(/tenure.* does not exist/);
  await run(other, 'pg_restore', '--single-transaction', '--dbname', other.url, dump);

  await comeBack(table, servers, 1);
  assert.deepEqual((await table.insist('j8')).position.moves, ['h8', 'a1', 'j8']);
});
