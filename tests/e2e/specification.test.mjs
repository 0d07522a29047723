import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { fromFile, Parser } from '@asyncapi/parser';
import { assertFits } from './support/schemas.mjs';
import { Server } from './support/server.mjs';
import { test } from './support/test.mjs';

test('the AsyncAPI document is valid, and has every request and push', async () => {
  const { document, diagnostics } = await fromFile(new Parser(), 'protocol/asyncapi.yaml').parse();
  assert.deepEqual(
    diagnostics.filter(({ severity }) => severity === 0),
    [],
  );
  const kinds = (name) =>
    JSON.parse(readFileSync(`protocol/schemas/${name}.json`, 'utf8')).oneOf.map(({ $ref }) =>
      $ref.split('/').at(-1),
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

/** Random ids and tokens stand in the examples as ID1, ID2… in order of appearance. Times and codes are fixed. */
class Aliases {
  #real = [];

  hide(message) {
    const text = JSON.stringify(message).replace(
      /(?<=["/])(?:[st]-)?([0-9A-Za-z]{15}|[0-9A-Za-z]{43})(?=["/])/g,
      (whole, id) => {
        if (!this.#real.includes(id)) this.#real.push(id);
        return whole.replace(id, `ID${this.#real.indexOf(id) + 1}`);
      },
    );
    return JSON.parse(
      text
        .replace(/"(at|now|created_at|deadline)":\d{13}/g, '"$1":1798200000000')
        .replace(/"recovery_code":"[^"]+"/, '"recovery_code":"abcd-efgh-jkmn-pqrs-tvwx"'),
    );
  }

  reveal(text) {
    return JSON.parse(text.replace(/ID(\d+)/g, (_, number) => this.#real[number - 1]));
  }
}

for (const name of readdirSync('protocol/examples')) {
  test(`the server answers as protocol/examples/${name} shows`, async (t) => {
    const server = await Server.start(t, { flags: ['--test-clock'] });
    const aliases = new Aliases();
    const clients = {};
    const lines = readFileSync(`protocol/examples/${name}`, 'utf8').matchAll(
      /^(\w+) ([<>]) (.*)$/gm,
    );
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
