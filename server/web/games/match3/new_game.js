import { me } from '../../session/me.js';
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
  const minutes = {
    name: 'minutes',
    label: t('clock.minutes'),
    min: 0.25,
    max: 60,
    step: 0.25,
    usual: 15,
  };
  const custom = { value: 'custom', label: t('clock.custom'), amounts: [minutes] };
  const questions = [
    { name: 'moves', legend: t('moves_left'), options: moves, usual: '20' },
    { name: 'time', legend: t('clock'), options: [...times, custom], usual: '300000' },
  ];
  return {
    name: t('mode.duel'),
    inviteTitle: t('mode.duel'),
    questions,
    terms: ({ moves, time, time_minutes }) => ({
      game: 'match3',
      options: {
        mode: 'duel',
        moves: Number(moves),
        time_limit_ms: time === 'custom' ? Number(time_minutes) * 60_000 : Number(time),
      },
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

/** The id of the player's newest unfinished match on a level. @param {string} level */
export const unfinishedLevel = (level) =>
  Object.entries(me().matches)
    .filter(([, { game, status }]) => game === 'match3' && status === 'playing')
    .filter(([, { options }]) => options.mode === 'solo' && options.level === level)
    .sort(([, a], [, b]) => b.created_at - a.created_at)[0]?.[0];

/** Resumes it, if it is unfinished. @param {string} level */
export async function playLevel(level) {
  const match = unfinishedLevel(level);
  if (match) location.hash = match;
  else await startMatch3({ level });
}
