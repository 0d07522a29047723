// @ts-check
// What a scenario is given, and what it gives back.

/**
 * @typedef {object} Row
 * @property {string} what
 * @property {number} [figure] Absent if it could not be measured; `note` then says why.
 * @property {string} [unit]
 * @property {Target} [target]
 * @property {string} [note] What else was seen.
 * @property {string} [doubt] Why the figure must not be held against its target.
 *
 * @typedef {{is: 'under' | 'at most' | 'at least' | 'over', bound: number}} Target
 * @typedef {(scale: Scale) => Promise<Row[]>} Scenario
 */

/** Shrinks a scenario, to try it out. */
export class Scale {
  /** @param {number} factor */
  constructor(factor) {
    this.factor = factor;
  }

  /** @param {number} full */
  count(full) {
    return Math.ceil(full * this.factor);
  }

  /** @param {number} full */
  seconds(full) {
    return Math.max(this.count(full), 2);
  }
}

/**
 * The least value that `share` of all do not exceed.
 * @param {number[]} values
 * @param {number} share
 */
export function percentile(values, share) {
  if (values.length === 0) throw new Error('Nothing was measured.');
  return Float64Array.from(values).sort()[Math.ceil(share * values.length) - 1];
}

/** @param {number[]} values */
export const median = (values) => percentile(values, 0.5);

/**
 * Three significant digits, but a whole number in full.
 * @param {number} value
 */
export function shown(value) {
  const digits = Number.isInteger(value) ? {} : { maximumSignificantDigits: 3 };
  return value.toLocaleString('en', digits);
}

/**
 * A template tag that shows its numbers that way.
 * @param {TemplateStringsArray} texts
 * @param {(number | string)[]} values
 */
export const text = (texts, ...values) =>
  String.raw({ raw: texts }, ...values.map((v) => (typeof v === 'number' ? shown(v) : v)));

/**
 * Measures each subject in turn, round after round, so that a slow minute slows them all.
 * @template Subject, Figure
 * @param {number} rounds
 * @param {Subject[]} subjects
 * @param {(subject: Subject) => Promise<Figure>} measure
 * @returns {Promise<Figure[][]>} By subject, then by round.
 */
export async function interleaved(rounds, subjects, measure) {
  const figures = subjects.map(() => /** @type {Figure[]} */ ([]));
  for (let round = 0; round < rounds; round++) {
    for (const [i, subject] of subjects.entries()) figures[i].push(await measure(subject));
  }
  return figures;
}
