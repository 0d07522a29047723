import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { BlockList } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { program, scratch } from './support/server.mjs';
import { test } from './support/test.mjs';

const compose = [['docker', 'compose'], ['docker-compose']].find(([name, ...words]) => {
  const { status, stdout } = spawnSync(name, [...words, 'version', '--short'], {
    encoding: 'utf8',
  });
  return status === 0 && !stdout.startsWith('1.');
});
const skip = !compose && 'there is no Docker Compose 2 here';

const shipped = (name) => fileURLToPath(new URL(`../../docker/${name}`, import.meta.url));

/** Has Compose read one of our files, beside a .env with this text. */
function config(t, dotenv, original) {
  const folder = scratch(t);
  const file = join(folder, original);
  copyFileSync(shipped(original), file);
  if (dotenv) writeFileSync(join(folder, '.env'), dotenv);
  const [name, ...words] = compose;
  const { PATH, HOME } = process.env;
  return spawnSync(name, [...words, '-f', file, 'config', '--format', 'json'], {
    env: { PATH, HOME, DOCKER_HOST: `unix://${folder}/no-engine` },
    encoding: 'utf8',
  });
}

function read(t, dotenv, original = 'compose.yaml') {
  const { status, stdout, stderr } = config(t, dotenv, original);
  assert.deepEqual([status, stderr], [0, '']);
  return JSON.parse(stdout);
}

/** The address is in the network, and is never handed out to another container. */
function assertReserved(address, network) {
  const holds = (range) => {
    const list = new BlockList();
    list.addSubnet(range.split('/')[0], Number(range.split('/')[1]));
    return list.check(address);
  };
  const [{ subnet, ip_range }] = network.ipam.config;
  assert.deepEqual([subnet, ip_range].map(holds), [true, false]);
}

/** IPv6 is on, and its `trusted` range holds every container, but not the gateway. */
function assertIpv6(trusted, network) {
  const [, { gateway, ip_range }] = network.ipam.config;
  assert.deepEqual([network.enable_ipv6, trusted], [true, ip_range]);
  const list = new BlockList();
  list.addSubnet(trusted.split('/')[0], Number(trusted.split('/')[1]), 'ipv6');
  assert.equal(list.check(gateway, 'ipv6'), false);
}

const published = ({ ports = [] }) =>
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
  const [four, six, ...others] = server.environment.INAROW_TRUSTED_PROXIES.split(',');
  assert.deepEqual([four, others], [address, []]);
  assertIpv6(six, networks.default);
  assert.ok(settingsOf(server).includes(address));
  assertReserved(address, networks.default);

  for (const service of [server, caddy])
    assert.deepEqual([service.read_only, service.cap_drop], [true, ['ALL']]);
});

const PASSWORDS = 'POSTGRES_PASSWORD="a p@ss/word"\nNATS_PASSWORD=12e4b6\n';
const readCluster = (t, dotenv = '') => read(t, PASSWORDS + dotenv, 'cluster.yaml');
const nodesOf = ({ node1, node2, node3 }) => [node1, node2, node3];

test('the cluster does not start without its passwords', { skip }, (t) => {
  for (const missing of ['POSTGRES_PASSWORD', 'NATS_PASSWORD']) {
    const { status, stderr } = config(t, PASSWORDS.replace(missing, 'OTHER'), 'cluster.yaml');
    assert.notEqual(status, 0);
    assert.match(stderr, new RegExp(`${missing}.*docker/.env`));
  }
});

test('the cluster opens its balancer alone, and confines every container', { skip }, (t) => {
  const { services, networks } = readCluster(t);
  const { balancer, postgres, nats } = services;
  assert.deepEqual(Object.values(services).flatMap(published), ['127.0.0.1:8080>8080']);
  assert.deepEqual(
    [balancer, postgres, nats].map((service) => Object.keys(service.networks)),
    [['front'], ['back'], ['back']],
  );
  assert.equal(networks.back.internal, true);
  assert.match(postgres.image, /^[a-z]+:\d/);
  for (const { read_only, cap_drop, healthcheck } of Object.values(services)) {
    assert.deepEqual([read_only, cap_drop, healthcheck.test[0]], [true, ['ALL'], 'CMD']);
  }
});

test('each node waits for both services, and has their passwords', { skip }, (t) => {
  const { services } = readCluster(t, 'INAROW_LEASE_MS=8000\n');
  const { balancer, postgres, nats } = services;
  assert.equal(balancer.environment.NODES, 'node1:8080 node2:8080 node3:8080');
  for (const node of nodesOf(services)) {
    const { environment, depends_on } = node;
    assert.equal(node.image, services.node1.image);
    assert.equal(environment.PGPASSWORD, postgres.environment.POSTGRES_PASSWORD);
    assert.equal(environment.INAROW_NATS, 'nats://inarow:12e4b6@nats:4222');
    for (const service of ['postgres', 'nats'])
      assert.equal(depends_on[service].condition, 'service_healthy');
    assert.match(settingsOf(node), /^lease-ms = 8000\b/m);
    assert.doesNotMatch(settingsOf(node), /12e4b6/);
  }
  const check = spawnSync('nats-server', ['-t', '--config', shipped('nats.conf')], {
    env: { PATH: process.env.PATH, ...nats.environment },
    encoding: 'utf8',
  });
  assert.equal(check.status, 0, check.stderr);
});

test('the nodes trust the plain balancer and the one for TLS, and no one else', { skip }, (t) => {
  const dotenv = 'COMPOSE_PROFILES=tls\nDOMAIN=example.org\nNETWORK=172.20.1\n';
  const { services, networks } = readCluster(t, dotenv);
  const { balancer, tls } = services;
  assert.deepEqual(published(tls), ['*:80>80', '*:443>443']);
  assert.deepEqual(tls.environment, { ...balancer.environment, SITE: 'example.org' });
  const addresses = [balancer, tls].map((service) => service.networks.front.ipv4_address);
  assert.notEqual(...addresses);
  for (const address of addresses) assertReserved(address, networks.front);
  for (const { environment } of nodesOf(services)) {
    const trusted = environment.INAROW_TRUSTED_PROXIES.split(',');
    assertIpv6(trusted.pop(), networks.front);
    assert.deepEqual(trusted, addresses);
  }
});

test('no container mounts a file of the checkout, whose mode may keep it out', { skip }, (t) => {
  const stages = readFileSync(shipped('services.Dockerfile'), 'utf8');
  const tls = 'COMPOSE_PROFILES=tls\n';
  const services = [read(t, tls), readCluster(t, tls)].flatMap((all) =>
    Object.values(all.services),
  );
  for (const { volumes = [] } of services)
    assert.ok(volumes.every(({ type }) => type === 'volume'));
  const targets = services.map(({ build }) => build?.target).filter(Boolean);
  assert.deepEqual(targets, ['caddy', 'balancer', 'nats', 'balancer']);
  for (const target of targets) {
    const [, file] = new RegExp(
      `^FROM [a-z]+:\\d\\S* AS ${target}\nCOPY (?:--\\S+ )?(\\S+)`,
      'm',
    ).exec(stages);
    assert.ok(existsSync(shipped(file)), file);
  }
});

test('IPv6 can be turned off', { skip }, (t) => {
  assert.equal(read(t, 'IPV6=false\n').networks.default.enable_ipv6, false);
  assert.equal(readCluster(t, 'IPV6=false\n').networks.front.enable_ipv6, false);
});

test('the README opens the port in a way that an upgrade keeps', { skip }, (t) => {
  const readme = readFileSync(shipped('../README.md'), 'utf8');
  const [, line] = /^echo (\S+) >>docker\/\.env$/m.exec(readme);
  assert.deepEqual(published(read(t, `${line}\n`).services.server), ['*:8080>8080']);
});
