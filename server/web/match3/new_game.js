import { askTerms } from '../match/new_match.js';
import { freshNonce, keep } from '../match/pledge.js';
import { connection, startMatch } from '../session.js';
import { duration, t } from '../words/words.js';

/** @param {Record<string, unknown>} options @param {string} [passcode] */
export async function startMatch3(options, passcode) {
  const { commitment, daily } = await connection.request('commitment');
  const nonce = freshNonce();
  const key = await startMatch({ game: 'match3', options, nonce, passcode });
  keep({ key, commitment, nonce, daily });
}

export function openDuelForm() {
  const moves = [10, 20, 30].map((n) => ({
    value: String(n),
    label: t('n_moves', { n }),
    hint: t('mode.duel.hint'),
  }));
  const times = [120_000, 300_000, 600_000].map((ms) => ({
    value: String(ms),
    label: duration(ms),
    hint: t('clock.duel.hint'),
  }));
  const questions = [
    { name: 'moves', legend: t('moves_left'), options: moves, usual: '20' },
    { name: 'time', legend: t('clock'), options: times, usual: '300000' },
  ];
  askTerms({ title: t('mode.duel'), invites: true, questions }, (answers, passcode) =>
    startMatch3(
      { mode: 'duel', moves: Number(answers.moves), time_limit_ms: Number(answers.time) },
      passcode,
    ),
  );
}
