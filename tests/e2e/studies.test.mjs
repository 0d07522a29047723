import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { refused } from './support/client.mjs';
import { Cluster } from './support/cluster.mjs';
import { program, Server, scratch } from './support/server.mjs';
import { test } from './support/test.mjs';

const LARGE = '../shared/data/records/opening_tree_large.sgf';
const TREE = '(;GM[4]SZ[15]RU[renju]C[Start];B[hh](;W[ih]C[a \\] b]TR[hh]LB[aa:A])(;W[ig];B[jf]))';

async function upload(client, bytes) {
  for (let offset = 0; offset < bytes.length; offset += 9000)
    await client.ok('upload', { offset, data: bytes.toString('base64', offset, offset + 9000) });
}

/** The tree of a record, as `inarow` reads it. */
function treeOf(t, text) {
  const file = join(scratch(t), 'tree.sgf');
  writeFileSync(file, text);
  const options = { maxBuffer: 1 << 26, stdio: 'pipe' };
  const words = ['record', 'convert', file, '--to', 'json'];
  return JSON.parse(execFileSync(program('inarow'), words, options)).tree;
}

async function roundTrip(t, bytes, original = bytes) {
  const server = await Server.start(t);
  const owner = await server.player();
  await upload(owner, bytes);
  const { study } = await owner.ok('create_study', { file: 'tree.sgf' });
  await server.restart();
  const response = await fetch(`${server.url}/studies/${study}.sgf`);
  const tree = treeOf(t, await response.text());
  assert.deepEqual(tree, treeOf(t, original));
  return tree;
}

test('a gzipped tree comes back from a study as it went in', async (t) => {
  assert.equal((await roundTrip(t, gzipSync(TREE), TREE)).length, 5);
});

test('so does a large one', { skip: !existsSync(LARGE) && `${LARGE} is absent` }, async (t) => {
  assert.ok((await roundTrip(t, readFileSync(LARGE))).length > 15_000);
});

test('a file that is no record, or too large, is refused with its cause', async (t) => {
  const client = await (await Server.start(t)).player();
  const attempt = async (bytes) => {
    await upload(client, bytes);
    return refused(await client.ask('create_study', { file: 'a.sgf' }), 'bad_request').message;
  };
  assert.match(await attempt(gzipSync(Buffer.alloc(2 << 20, 32))), /unpacks to more than 1 MiB/);
  assert.match(await attempt(Buffer.from('(;GM[4]SZ[26];B[aa])')), /9 to 20 lines/);
  refused(await client.ask('create_study', { file: 'a.sgf' }), 'stale');
  refused(await client.ask('upload', { offset: 9, data: 'AAAA' }), 'stale');
  refused(await client.ask('upload', { offset: 0, data: '!' }), 'bad_request');
});

test('a study is led, evaluated and taken over across nodes, and puzzles are shared', async (t) => {
  const cluster = await Cluster.start(t);
  const [first, second, third] = cluster.nodes;
  const { me } = await first.player();
  const { study } = await (await first.player({ token: me.token })).ok('create_study', {
    text: TREE,
  });
  const teacher = await second.player({ token: me.token });
  const pupil = await third.player();
  await pupil.look(study);
  await teacher.ok('edit', { study, command: 'place', node: 1, at: 'g9' });
  await pupil.until(() => pupil.state[study].siblings.length === 3);
  await pupil.ok('evaluate', { study, node: 2 });
  assert.equal((await pupil.pushed('evaluation')).best.length, 3);
  const { puzzle } = await teacher.ok('puzzle', { rule: 'renju' });
  await teacher.ok('answer', { puzzle: puzzle.id, give_up: true });

  await first.kill();
  await cluster.settled();
  await teacher.insist('edit', { study, command: 'go', node: 2 });
  await pupil.until(() => pupil.state[study].comment === 'a ] b');
  assert.equal((await pupil.ok('browse', { study, node: 5 })).line.at(-1).move, 'g9');
  const again = await third.player({ token: me.token });
  assert.equal((await again.ok('puzzle', { puzzle: puzzle.id })).rated, false);
  await teacher.ok('edit', { study, command: 'discard' });
  await pupil.until(() => pupil.state[study].discarded);
});
