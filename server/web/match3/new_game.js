import { duration, t } from '../words/words.js';

/** @returns {import('../match/new_match.js').GameForm} */
export function duelForm() {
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
  return {
    questions,
    terms: (answers) => ({
      game: 'match3',
      options: { mode: 'duel', moves: Number(answers.moves), time_limit_ms: Number(answers.time) },
    }),
  };
}
