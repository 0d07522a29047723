import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { copyFileSync, writeFileSync } from 'node:fs';
import { BlockList } from 'node:net';
import { join } from 'node:path';
import { test } from 'node:test';
import { program, scratch } from './support/server.mjs';

const compose = [['docker', 'compose'], ['docker-compose']].find(([name, ...words]) => {
  const { status, stdout } = spawnSync(name, [...words, 'version', '--short'], {
    encoding: 'utf8',
  });
  return status === 0 && !stdout.startsWith('1.');
});
const skip = !compose && 'there is no Docker Compose 2 here';

/** The compose file as Compose reads it, beside a .env with this text. */
function read(t, dotenv) {
  const folder = scratch(t);
  const file = join(folder, 'compose.yaml');
  copyFileSync(new URL('../../docker/compose.yaml', import.meta.url), file);
  if (dotenv) writeFileSync(join(folder, '.env'), dotenv);
  const [name, ...words] = compose;
  const { PATH, HOME } = process.env;
  const { status, stdout, stderr } = spawnSync(
    name,
    [...words, '-f', file, 'config', '--format', 'json'],
    {
      env: { PATH, HOME, DOCKER_HOST: `unix://${folder}/no-engine` },
      encoding: 'utf8',
    },
  );
  assert.deepEqual([status, stderr], [0, '']);
  return JSON.parse(stdout);
}

const published = ({ ports }) =>
  ports.map(({ host_ip = '*', published, target }) => `${host_ip}:${published}>${target}`);

function settingsOf({ environment }) {
  const run = spawnSync(program('inarow-server'), ['--print-settings'], {
    env: environment,
    encoding: 'utf8',
  });
  assert.equal(run.status, 0, run.stderr);
  return run.stdout;
}

test('by default, compose opens the game to this machine alone, and metrics to none', {
  skip,
}, (t) => {
  const { services } = read(t);
  assert.deepEqual(Object.keys(services), ['server']);
  assert.deepEqual(published(services.server), ['127.0.0.1:8080>8080']);
  assert.match(settingsOf(services.server), /^metrics-listen = "\[::\]:9090"/m);
});

test('docker/.env opens the plain port, and holds any setting of the server', { skip }, (t) => {
  const { server } = read(t, 'PUBLISH=80\r\nINAROW_RETENTION_DAYS=30\r\n').services;
  assert.deepEqual(published(server), ['*:80>8080']);
  assert.match(settingsOf(server), /^retention-days = 30\b/m);
});

test('the tls profile opens Caddy, and the server trusts no one else', { skip }, (t) => {
  const { services, networks } = read(
    t,
    'COMPOSE_PROFILES=tls\nDOMAIN=example.org\nNETWORK=172.20.1\n',
  );
  const { server, caddy } = services;
  assert.deepEqual(published(caddy), ['*:80>80', '*:443>443']);
  assert.deepEqual(published(server), ['127.0.0.1:8080>8080']);
  assert.equal(caddy.environment.DOMAIN, 'example.org');

  const address = caddy.networks.default.ipv4_address;
  assert.equal(server.environment.INAROW_TRUSTED_PROXIES, address);
  assert.ok(settingsOf(server).includes(address));
  const holdsCaddy = (range) => {
    const list = new BlockList();
    list.addSubnet(range.split('/')[0], Number(range.split('/')[1]));
    return list.check(address);
  };
  const [{ subnet, ip_range }] = networks.default.ipam.config;
  assert.deepEqual([subnet, ip_range].map(holdsCaddy), [true, false]);

  for (const service of [server, caddy])
    assert.deepEqual([service.read_only, service.cap_drop], [true, ['ALL']]);
});
