import { fetchRecord } from '../../session/http.js';
import { savedNonces } from '../../session/nonces.js';
import { fill, h } from '../../ui/dom.js';
import { lookUp } from '../../ui/i18n.js';
import { icon } from '../../ui/icons.js';
import CryptoJS from '../../vendor/cryptojs.js';
import { t } from './i18n.js';

/**
 * @import {MatchRecord} from '../../client/types.js'
 * @import {Match3Options, Match3Position} from './types.js'
 * @import {SavedNonce} from '../../session/nonces.js'
 * @typedef {import('../../match/model.js').MatchModel<Match3Options, Match3Position>} Match3Match
 * @typedef {{id: string, mine: number[], record?: MatchRecord,
 *   state: {position: Match3Position, previous: string | null, tournament?: string}}} Subject A match,
 *   or a replay.
 * @typedef {'seeded' | 'sealed' | 'sealed_today' | 'verified' | 'consistent' | 'unread' | 'broken'} Finding
 */

/** @param {SavedNonce} note @param {Match3Position} position */
const fits = (note, { commitment, second, daily }) =>
  [commitment, second?.commitment].includes(note.commitment) &&
  (!daily || note.daily?.day !== daily.day || note.daily.commitment === daily.commitment);

/** @param {Subject} subject @returns {Promise<[Finding, SavedNonce?]>} With the note that it rests on. */
async function verify({ id, state: { position, previous }, mine, record }) {
  const { commitment, secret, second, daily } = position;
  const noted = mine.length > 0 ? savedNonces(id, previous, [commitment, second?.commitment]) : [];
  const notes = noted.filter((note) => fits(note, position));
  const [note] = notes;
  if (noted.length > 0 && !note) return ['broken', noted[0]];
  if (!commitment) return ['seeded'];
  if (!secret) return [daily ? 'sealed_today' : 'sealed', note];
  const { SHA256, enc } = CryptoJS;
  for (const seal of [position, second, daily]) {
    if (seal && SHA256(enc.Hex.parse(seal.secret ?? '')).toString() !== seal.commitment)
      return ['broken', note];
  }
  if (!note) return ['consistent'];
  record ??= await fetchRecord(`${id}.json`)
    .then((response) => response.json())
    .catch(() => undefined);
  const log = record?.log;
  if (!log) return ['unread', note];
  const started = log.flatMap((entry) => entry.events).find(({ type }) => type === 'started');
  const used = notes.find(({ nonce }) => nonce === started?.event.nonces[mine[0]]);
  return used ? ['verified', used] : ['broken', note];
}

/** Says how much of the match's fairness this browser has checked. @param {Subject} subject */
export function fairnessNote(subject) {
  const element = h('details', 'fairness');
  let checked = '';
  const update = async () => {
    const { commitment, secret, second } = subject.state.position;
    const inputs = JSON.stringify([commitment, secret, second]);
    if (inputs === checked) return;
    checked = inputs;
    const [finding, note] = await verify(subject);
    if (inputs !== checked) return;
    /** @param {string} label @param {(string | null | undefined)[]} values */
    const row = (label, ...values) =>
      values[0]
        ? [h('dt', '', label), ...values.map((value) => value && h('dd', '', h('code', '', value)))]
        : [];
    element.dataset.finding = finding;
    // A tournament's texts are there, and have their own words for some findings.
    const text = (/** @type {'' | '.hint'} */ part) =>
      (subject.state.tournament && lookUp(`fair.event.${finding}${part}`)) ||
      t(`fair.${finding}${part}`);
    fill(
      element,
      h('summary', '', icon('shield'), text('')),
      h('p', '', text('.hint')),
      second && h('p', '', t('fair.two')),
      h(
        'dl',
        '',
        row(t('commitment'), commitment, second?.commitment),
        row(t('commitment.noted'), finding === 'broken' ? note?.commitment : undefined),
        row(t('nonce'), note?.nonce),
        row(t('secret'), secret, second?.secret),
      ),
    );
  };
  return { element, update };
}
