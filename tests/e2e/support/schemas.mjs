import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import Ajv from 'ajv';

const folder = new URL('../../../protocol/schemas/', import.meta.url);
const ajv = new Ajv({ strictTypes: false, strictTuples: false });
for (const name of readdirSync(folder)) {
  ajv.addSchema(JSON.parse(readFileSync(new URL(name, folder), 'utf8')));
}

/** Asserts that a value fits a schema such as 'state.json' or 'replies.json#/definitions/act'. */
export function assertFits(schema, value) {
  const fits = ajv.getSchema(schema);
  assert.ok(fits, `there is no schema ${schema}`);
  if (!fits(value)) {
    assert.fail(`${schema}: ${ajv.errorsText(fits.errors)} in ${JSON.stringify(value)}`);
  }
}
