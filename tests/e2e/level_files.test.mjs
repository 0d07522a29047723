import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import test from 'node:test';
import Ajv from 'ajv';

const root = new URL('../../', import.meta.url);
const read = (path) => readFileSync(new URL(path, root), 'utf8');
const fits = new Ajv({ allowUnionTypes: true }).compile(
  JSON.parse(read('protocol/schemas/level.json')),
);
const example = JSON.parse(read('docs/match3-levels.md').match(/```json(.*?)```/s)[1]);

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
