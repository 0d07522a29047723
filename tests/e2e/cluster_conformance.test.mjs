import assert from 'node:assert/strict';
import { Cluster } from './support/cluster.mjs';
import { assertConforms, CONFORMANCE_FLAGS } from './support/conformance.mjs';
import { test } from './support/test.mjs';

test('the conformance suite passes with the players on different nodes', async (t) => {
  const cluster = await Cluster.start(t, { flags: CONFORMANCE_FLAGS });
  await assertConforms(t, cluster.nodes);
  assert.doesNotMatch(cluster.log, / error /);
});
