import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { scratch } from './support/server.mjs';
import { test } from './support/test.mjs';

const SOUND = {
  'common/a/a.hpp': '',
  'protocol/b/b.hpp': '#include "common/a/a.hpp"\n#include "protocol/b/other.hpp"',
  'client-cli/c/c.hpp': '#include "protocol/b/b.hpp"',
  'server/web/main.js': "import {\n  x,\n} from './x/x.js';\nimport './other.js';",
  'server/web/x/x.js': "import '../y/deep/y.js';",
};

function check(t, files) {
  const root = scratch(t);
  for (const [name, text] of Object.entries({ ...SOUND, ...files })) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  return spawnSync('scripts/cycles', [root], { encoding: 'utf8' });
}

test('the check of includes passes folders that point one way, and names a cycle', (t) => {
  assert.equal(check(t, {}).status, 0);
  for (const [name, text, named] of [
    ['common/a/a.cpp', '#include "protocol/b/b.hpp"', 'protocol/b'],
    ['common/a/a.cpp', '#include "client-cli/c/c.hpp"', 'client-cli/c'],
    ['common/other/a.cpp', '#include "protocol/other/b.hpp"', 'protocol/'],
    ['server/web/x/z.js', "export { y } from '../main.js';", 'server/web/x'],
    ['server/web/y/deep/y.js', "await import('../../main.js');", 'server/web/y/deep'],
  ]) {
    const { status, stderr } = check(t, { [name]: text });
    assert.equal(status, 1, text);
    assert.ok(stderr.includes(named), stderr);
  }
});
