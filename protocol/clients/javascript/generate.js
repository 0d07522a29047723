// Prints the protocol's types, from its schemas:  node generate.js >src/protocol.d.ts
// General converters drop `if` and `then`, by which a game selects its options and its position.
import { readFileSync } from 'node:fs';

/** @typedef {Record<string, any>} Schema */

const MESSAGES = ['requests.json', 'replies.json', 'pushes.json'];
/** @type {Map<string, string>} */
const named = new Map();

/** @type {(file: string) => Schema} */
const read = (file) =>
  JSON.parse(readFileSync(new URL(`../../schemas/${file}`, import.meta.url), 'utf8'));
/** @type {(words: string) => string} */
const pascal = (words) => words.replace(/(?:^|[\W_]+)(\w?)/g, (_, first) => first.toUpperCase());
/** @type {(types: string[]) => string} */
const union = (types) => [...new Set(types)].join(' | ');
/** @type {(type: string) => string} */
const grouped = (type) => (/ [|&] /.test(type) ? `(${type})` : type);
/** @type {(file: string) => string[]} */
const messagesIn = (file) => {
  const { oneOf, anyOf = oneOf } = read(file);
  return anyOf.map((/** @type {Schema} */ { $ref }) => $ref.split('/').at(-1));
};

/** @type {(ref: string, from: string) => string} */
function referenced(ref, from) {
  const [base, pointer = ''] = ref.split('#');
  const file = base || from;
  const path = pointer.split('/').slice(1);
  const stem = file.replace('.json', '');
  if (MESSAGES.includes(file) && path.length === 2 && messagesIn(file).includes(path[1]))
    return `${pascal(stem)}['${path[1]}']`;
  const words = [stem, ...path].filter((word) => !/^(common|definitions|properties)$/.test(word));
  const name = pascal(words.join(' '));
  if (named.has(name)) return name;
  const type = typeOf(
    path.reduce((schema, step) => schema[step], read(file)),
    file,
  );
  if (['string', 'number'].includes(type)) return type;
  named.set(name, type);
  return name;
}

/** @type {(schema: Schema, file: string, omitted?: string[]) => string} */
function objectOf({ properties, required = [], additionalProperties: rest, allOf }, file, omitted) {
  if (!properties) return `Record<string, ${rest ? typeOf(rest, file) : 'unknown'}>`;
  const fields = Object.entries(properties)
    .filter(([key]) => !omitted?.includes(key))
    .map(([key, field]) => {
      const type = typeOf(field, file);
      // A game says more of these, and an index signature would let misspelt fields pass.
      const shown = allOf ? type.replace('Record<string, unknown>', 'object') : type;
      return `${key}${required.includes(key) ? '' : '?'}: ${shown}`;
    });
  return `{${fields.join('; ')}}`;
}

/** @type {(schema: Schema, file: string, omitted?: string[]) => string} */
function typeOf(schema, file, omitted) {
  /** @param {Schema} part */
  const of = (part) => typeOf(part, file);
  const { type, items, allOf = [], oneOf, anyOf = oneOf } = schema;
  if (schema.$ref) return referenced(schema.$ref, file);
  if ('const' in schema) return JSON.stringify(schema.const);
  if (schema.enum) return union(schema.enum.map(JSON.stringify));
  if (Array.isArray(type)) return union(type.map((each) => of({ type: each })));
  if (Array.isArray(items)) return `[${items.map(of).join(', ')}]`;
  if (type === 'array') return `${grouped(of(items ?? {}))}[]`;
  if (type && type !== 'object') return type === 'integer' ? 'number' : type;
  if (!type && anyOf) return union(anyOf.map(of));
  const cases = allOf.flatMap((/** @type {Schema} */ part) => {
    if (!part.if) return [];
    const properties = { ...part.if.properties, ...part.then.properties };
    return objectOf({ properties, required: ['game', ...(schema.required ?? [])] }, file);
  });
  const parts = [
    ...(type ? [objectOf(schema, file, omitted)] : []),
    ...(cases.length > 0 ? [grouped(union(cases))] : allOf.map(of)),
  ];
  return parts.join(' & ') || 'unknown';
}

console.log('// Generated from protocol/schemas by generate.js. Do not edit.');
for (const file of MESSAGES) {
  const omitted = file === 'requests.json' ? ['id', 'type'] : [];
  console.log(`export interface ${pascal(file.replace('.json', ''))} {`);
  for (const name of messagesIn(file))
    console.log(`  ${name}: ${typeOf(read(file).definitions[name], file, omitted)};`);
  console.log('}');
}
for (const file of ['state.json', 'lobby.json', 'me.json', 'tournament.json', 'study.json'])
  referenced(file, file);
for (const name of [...named.keys()].sort())
  console.log(`export type ${name} = ${named.get(name)};`);
