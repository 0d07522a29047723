// The alert rules and the dashboard, checked by Prometheus's own tool and against a real node.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Cluster } from './support/cluster.mjs';
import { scratch } from './support/server.mjs';
import { Table } from './support/table.mjs';
import { test } from './support/test.mjs';

const ALERTS = resolve('packaging/monitoring/alerts.yml');
const { panels } = JSON.parse(readFileSync('packaging/monitoring/dashboard.json', 'utf8'));
const queries = panels.flatMap((panel) => panel.targets.map((target) => target.expr));

/** JSON is YAML. */
function promtool(t, command, content) {
  const file = join(scratch(t), 'input.yml');
  writeFileSync(file, JSON.stringify(content));
  execFileSync('promtool', [command, 'rules', file]);
}

test('the alerts and the dashboard name only metrics that a node has', async (t) => {
  const [node] = (await Cluster.start(t, { size: 1 })).nodes;
  await (await Table.open(node)).play('h8');
  const served = Object.keys(await node.metrics()).map((series) => series.replace(/\{.*/, ''));
  const named = `${readFileSync(ALERTS)} ${queries}`.match(/\b(inarow|process)_\w+/g);
  assert.deepEqual(
    named.filter((name) => !served.includes(name)),
    [],
  );
  const rules = queries.map((expr, i) => ({ record: `panel${i}`, expr }));
  promtool(t, 'check', { groups: [{ name: 'dashboard', rules }] });
});

test('each alert fires on its fault, and none on a sound server', (t) => {
  const bucket = (le) => `inarow_move_duration_seconds_bucket{le="${le}"}`;
  // A series, its start and step when sound, the same when at fault, and the alert.
  const series = [
    ['up{job="inarow"}', '1+0', '0+0', 'Down'],
    ['inarow_commit_failures_total', '3+0', '0+1', 'StoreFails'],
    ['inarow_store_damaged', '0+0', '1+0', 'StoreDamaged'],
    ['inarow_cluster_nodes_reached', '3+0', '2+0', 'NodeCutOff'],
    ['inarow_cluster_nodes', '3+0'],
    [bucket('0.1'), '0+100', '0+90', 'SlowMoves'],
    [bucket('1'), '0+100'],
    [bucket('+Inf'), '0+100'],
    ['inarow_connections', '90+0', '91+0', 'NearlyFull'],
    ['inarow_max_connections', '100+0'],
    ['inarow_queue_depth{queue="reviews"}', '9+0', '2000+0', 'ReviewBacklog'],
    ['inarow_open_cases', '0+0', '1+0', 'CasesWait'],
  ];
  const faults = series.map((row) => row[3]).filter(Boolean);
  assert.equal(faults.length, readFileSync(ALERTS, 'utf8').match(/alert:/g).length);
  const tests = [null, ...faults].map((fault) => ({
    interval: '2m',
    input_series: series.map(([name, sound, faulty, alert]) => ({
      series: name,
      values: `${alert === fault ? faulty : sound}x2200`,
    })),
    promql_expr_test: [
      {
        expr: 'count by (alertname) (ALERTS{alertstate="firing"})',
        eval_time: '73h',
        exp_samples: fault ? [{ labels: `{alertname="Inarow${fault}"}`, value: 1 }] : [],
      },
    ],
  }));
  promtool(t, 'test', { rule_files: [ALERTS], evaluation_interval: '4m', tests });
});
