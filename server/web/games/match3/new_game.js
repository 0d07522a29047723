import { saveNonce, withCommitment } from '../../session/nonces.js';
import { startMatch } from '../../session/session.js';
import { duration } from '../../ui/i18n.js';
import { toast } from '../../ui/notify.js';
import { t } from './i18n.js';

/** @returns {import('../../match/game.js').GameForm} */
export function form() {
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
    name: t('mode.duel'),
    inviteTitle: t('mode.duel'),
    questions,
    terms: (answers) => ({
      game: 'match3',
      options: { mode: 'duel', moves: Number(answers.moves), time_limit_ms: Number(answers.time) },
    }),
  };
}

/** @returns {import('../../match/game.js').QuickPairing} */
export const quickPairing = () => ({
  tiles: [
    {
      label: t('match3'),
      note: t('duel'),
      title: t('mode.duel.hint'),
      kind: 'small-label duel',
      options: () => ({ mode: 'duel', moves: 20, time_limit_ms: 300_000 }),
    },
  ],
});

/** @param {Record<string, unknown>} options @param {Record<string, unknown>} [fields] Of `create`. */
export const startMatch3 = (options, fields) =>
  withCommitment(async (exchange, daily) => {
    const { match, resumed } = await startMatch({
      ...fields,
      game: 'match3',
      options,
      ...exchange,
    });
    if (resumed) toast(t('daily.resumed'));
    else saveNonce({ key: match, ...exchange, daily });
  });
