import { pledgeFor, toHex } from '../match/pledge.js';
import { fill, h } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { t } from '../words/words.js';

/**
 * @import {Match3Options, Match3Position, MatchRecord} from '../client/types.js'
 * @typedef {import('../match/table.js').Table<Match3Options, Match3Position>} Match3Table
 * @typedef {'seeded' | 'sealed' | 'sealed_today' | 'verified' | 'consistent' | 'insecure' | 'unread' | 'broken'} Finding
 */

/** @param {string} hex */
async function sha256(hex) {
  const bytes = Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
  return toHex(new Uint8Array(await crypto.subtle.digest('SHA-256', bytes)));
}

/** @param {Match3Table} table @param {import('../match/pledge.js').Pledge} [pledge] @returns {Promise<Finding>} */
async function examine({ id, state, mine }, pledge) {
  const { commitment, secret, daily } = state.position;
  if (pledge && pledge.commitment !== commitment) return 'broken';
  if (daily && pledge?.daily?.day === daily.day && pledge.daily.commitment !== daily.commitment)
    return 'broken';
  if (!commitment) return 'seeded';
  if (!secret) return daily ? 'sealed_today' : 'sealed';
  if (!crypto.subtle) return 'insecure';
  if ((await sha256(secret)) !== commitment) return 'broken';
  if (daily && (await sha256(daily.secret ?? '')) !== daily.commitment) return 'broken';
  if (!pledge) return 'consistent';
  /** @type {MatchRecord | undefined} */
  const record = await fetch(`matches/${id}.json`)
    .then((response) => response.json())
    .catch(() => undefined);
  if (!record) return 'unread';
  const started = record.log
    .flatMap((entry) => entry.events)
    .find(({ type }) => type === 'started');
  return started?.event.nonces[mine[0]] === pledge.nonce ? 'verified' : 'broken';
}

/** Says how much of the match's fairness this browser has checked. @param {Match3Table} table */
export function fairnessNote(table) {
  const element = h('details', 'fairness');
  let checked = '';
  const update = async () => {
    const { commitment, secret } = table.state.position;
    const inputs = `${commitment} ${secret}`;
    if (inputs === checked) return;
    checked = inputs;
    const pledge = table.mine.length > 0 ? pledgeFor(table.id, table.state) : undefined;
    const finding = await examine(table, pledge);
    if (inputs !== checked) return;
    /** @param {string} label @param {string | null} [value] */
    const row = (label, value) =>
      value ? [h('dt', '', label), h('dd', '', h('code', '', value))] : [];
    element.dataset.finding = finding;
    fill(
      element,
      h('summary', '', icon('shield'), t(`fair.${finding}`)),
      h('p', '', t(`fair.${finding}.hint`)),
      h(
        'dl',
        '',
        row(t('commitment'), pledge?.commitment ?? commitment),
        row(t('nonce'), pledge?.nonce),
        row(t('secret'), secret),
      ),
    );
  };
  return { element, update };
}
