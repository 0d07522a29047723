/** @typedef {{op: 'add' | 'remove' | 'replace', path: string, value?: unknown}} Op */

/**
 * Applies RFC 6902 operations to a copy. Parts that did not change keep their identity.
 * Throws if a path leads nowhere.
 * @template T
 * @param {T} state
 * @param {Op[]} ops
 * @returns {T}
 */
export function patched(state, ops) {
  return ops.reduce((value, op) => {
    const steps = op.path.split('/').slice(1);
    const keys = steps.map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
    return changed(value, keys, op);
  }, state);
}

/** @type {(parent: any, keys: string[], op: Op) => any} */
function changed(parent, [key, ...rest], op) {
  if (key === undefined) return op.value;
  const adds = op.op === 'add' && rest.length === 0;
  if (!adds && !Object.hasOwn(parent, key)) throw new RangeError(`There is no ${op.path}.`);
  const removes = op.op === 'remove' && rest.length === 0;
  const value = changed(parent?.[key], rest, op);
  if (Array.isArray(parent)) {
    const copy = [...parent];
    copy.splice(key === '-' ? copy.length : Number(key), adds ? 0 : 1, ...(removes ? [] : [value]));
    return copy;
  }
  const copy = { ...parent, [key]: value };
  if (removes) delete copy[key];
  return copy;
}
