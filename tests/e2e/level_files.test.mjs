import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { savings } from './support/saving.mjs';
import { Server, scratch } from './support/server.mjs';
import { test } from './support/test.mjs';

const root = new URL('../../', import.meta.url);
const read = (path) => readFileSync(new URL(path, root), 'utf8');
const fits = new Ajv({ allowUnionTypes: true }).compile(
  JSON.parse(read('protocol/schemas/level.json')),
);
const example = JSON.parse(read('docs/operators/levels.md').match(/```json(.*?)```/s)[1]);

test('every built-in level, and the example in the docs, fits the level schema', () => {
  const folder = 'server/games/match3/levels/';
  const levels = readdirSync(new URL(folder, root)).map((name) => JSON.parse(read(folder + name)));
  assert.ok(levels.length > 30);
  for (const level of [...levels, example]) {
    assert.ok(fits(level), `${level.id}: ${JSON.stringify(fits.errors)}`);
  }
});

test('the level schema refuses what the server refuses', () => {
  const faults = [{ colours: 5 }, { moves: 101 }, { stars: [1] }, { goals: [{ type: 'score' }] }];
  for (const fault of faults) assert.ok(!fits({ ...example, ...fault }), JSON.stringify(fault));
});

test('a level reads the same however it was saved', async (t) => {
  const folder = scratch(t);
  for (const [i, save] of Object.values(savings).entries()) {
    const text = `${JSON.stringify({ ...example, id: `saved${i}` }, null, 2)}\n`;
    writeFileSync(join(folder, `${i}.json`), save(text));
  }
  const player = await (await Server.start(t, { flags: ['--levels', folder] })).player();
  const { levels } = await player.ok('levels');
  const [plain, ...others] = levels.filter(({ id }) => id.startsWith('saved'));
  assert.deepEqual(plain.name, example.name);
  assert.equal(others.length, Object.keys(savings).length - 1);
  for (const level of others) assert.deepEqual({ ...level, id: plain.id }, plain);
});
