import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { program, scratch } from './support/server.mjs';
import { test } from './support/test.mjs';

test('a record that no match could make is refused before it can fill the memory', (t) => {
  const file = join(scratch(t), 'record.json');
  for (const [item, cause] of [
    [`[${'{"a":{}},'.repeat(999)}0],`, /over 3000000 values/],
    ['{},', /over 30000 members in one list/],
    [`"${'x'.repeat(9999)}",`, /over 32 MiB besides its blanks/],
  ]) {
    writeFileSync(file, `{"log":[${item.repeat(120e6 / item.length)}0]}`);
    for (const command of [['verify'], ['record', 'convert', '--to', 'json']]) {
      const { status, stderr } = spawnSync(program('inarow'), [...command, file], {
        encoding: 'utf8',
      });
      assert.equal(status, 1, stderr);
      assert.match(stderr, cause);
    }
  }
});
