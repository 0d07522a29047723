import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { fromFile, Parser } from '@asyncapi/parser';
import { Command } from './support/command.mjs';
import { assertFits } from './support/schemas.mjs';
import { Server } from './support/server.mjs';
import { test } from './support/test.mjs';

const schema = (name) => JSON.parse(readFileSync(`protocol/schemas/${name}.json`, 'utf8'));
const kinds = (name) => schema(name).oneOf.map(({ $ref }) => $ref.split('/').at(-1));
const textsIn = (folder) =>
  readdirSync(folder)
    .map((name) => readFileSync(`${folder}/${name}`, 'utf8'))
    .join('\n');
const framesIn = (text) => [...text.matchAll(/^(\w+) ([<>]) (.*)$/gm)];

// Only 20 s of real time bring a heartbeat.
const PUSHES = kinds('pushes').filter((type) => type !== 'heartbeat');
const REQUESTS = kinds('requests').map((type) => {
  const { properties } = schema('requests').definitions[type];
  return { type, fields: Object.keys(properties), commands: properties.command?.enum ?? [] };
});

test('the AsyncAPI document is valid, and has every request and push', async () => {
  const { document, diagnostics } = await fromFile(new Parser(), 'protocol/asyncapi.yaml').parse();
  assert.deepEqual(
    diagnostics.filter(({ severity }) => severity === 0),
    [],
  );
  const operations = document
    .operations()
    .all()
    .map((operation) => operation.id().replace(/_push$/, ''));
  assert.deepEqual(operations, [...kinds('requests'), ...kinds('pushes')]);
});

test('the schemas refuse what the server must not send', () => {
  const patch = { type: 'patch', topic: 'M', seq: 2, ops: [] };
  assertFits('pushes.json', patch);
  assert.throws(() => assertFits('pushes.json', { ...patch, secret: 'x' }));
  assert.throws(() =>
    assertFits('pushes.json', { ...patch, ops: [{ op: 'add', path: '', value: 1 }] }),
  );
});

test('every request has a script verb', async (t) => {
  const lines = REQUESTS.map(({ type }) =>
    type === 'advance_clock' ? 'advance 1s' : `a: ${type}`,
  );
  const input = ['players a', ...lines].join('\n');
  (await Command.run(t, ['run', '-', '--check'], { input })).assertExit(0);
});

test('every request, command and push is in a conformance script', () => {
  const scripts = textsIn('protocol/conformance');
  const steps = [
    ...REQUESTS.flatMap(({ type, commands }) => [type, ...commands.map((c) => `${type} ${c}`)]),
    ...PUSHES.map((type) => `receive ${type}`),
  ];
  const alone = { advance_clock: 'advance', act: 'play' };
  const isUsed = (step) =>
    new RegExp(`^ *${alone[step] ?? `\\w+: (send )?${step}`}\\b`, 'm').test(scripts);
  assert.deepEqual(
    steps.filter((step) => !isUsed(step)),
    [],
  );
});

test('every request, with each field and command, and every push is in an example', () => {
  const shown = framesIn(textsIn('protocol/examples')).flatMap(([, , direction, text]) => {
    const frame = JSON.parse(text);
    if (direction === '<') return [`the push ${frame.type}`];
    return [
      `${frame.type} ${frame.command}`,
      ...Object.keys(frame).map((f) => `${frame.type}.${f}`),
    ];
  });
  const wanted = [
    ...REQUESTS.flatMap(({ type, fields }) => fields.map((field) => `${type}.${field}`)),
    ...REQUESTS.flatMap(({ type, commands }) => commands.map((command) => `${type} ${command}`)),
    ...PUSHES.map((type) => `the push ${type}`),
  ];
  assert.deepEqual(
    wanted.filter((name) => !shown.includes(name)),
    [],
  );
});

const ADMIN_TOKEN = 'the-admin-token-of-this-example';
const RECOVERY_CODE = 'abcd-efgh-jkmn-pqrs-tvwx';
const START = 1798200000000;

/**
 * Random ids, tokens and hashes stand in the examples as ID1, ID2… in order of appearance. Time begins
 * at START, and RECOVERY_CODE is the latest code.
 */
class Aliases {
  #real = [];
  #code;
  #shift;

  hide(message) {
    const text = JSON.stringify(message).replace(
      /(?<=["/])(?:[st]-)?([0-9A-Za-z]{15}|[0-9A-Za-z]{43}|[0-9a-f]{64})(?=(-bot)?["/])/g,
      (whole, id) => {
        if (!this.#real.includes(id)) this.#real.push(id);
        return whole.replace(id, `ID${this.#real.indexOf(id) + 1}`);
      },
    );
    return JSON.parse(
      text
        .replace(/\b\d{13}\b/g, (time) => {
          this.#shift ??= time - START;
          return time - this.#shift;
        })
        .replace(/(?<=code":")\w{4}(-\w{4}){4}/, (code) => {
          this.#code = code;
          return RECOVERY_CODE;
        }),
    );
  }

  reveal(text) {
    return JSON.parse(
      text
        .replace(/\b\d{13}\b/g, (time) => Number(time) + this.#shift)
        .replace(RECOVERY_CODE, this.#code)
        .replace(/ID(\d+)/g, (_, number) => this.#real[number - 1]),
    );
  }
}

for (const name of readdirSync('protocol/examples')) {
  test(`the server answers as protocol/examples/${name} shows`, async (t) => {
    const server = await Server.start(t, {
      flags: ['--test-clock', '--admin-token', ADMIN_TOKEN, '--review-cpu', '0'],
    });
    const aliases = new Aliases();
    const clients = {};
    const lines = framesIn(readFileSync(`protocol/examples/${name}`, 'utf8'));
    for (const [, who, direction, text] of lines) {
      clients[who] ??= await server.connect();
      const client = clients[who];
      if (direction === '>') {
        const { type, ...fields } = aliases.reveal(text);
        client.send(type, fields);
      } else {
        assert.deepEqual(
          aliases.hide(await client.until(() => client.heard.shift())),
          JSON.parse(text),
        );
      }
    }
    assert.ok(Object.keys(clients).length > 0);
  });
}
