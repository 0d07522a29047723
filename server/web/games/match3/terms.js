import { duration, language, lookUp } from '../../ui/i18n.js';
import { t } from './i18n.js';

/**
 * @import {Match} from '../../client/types.js'
 * @import {Goal, Level, Match3Options, Match3Position} from './types.js'
 */

export const levelName = (/** @type {Level} */ { name }) => name[language] ?? name.en;

export const levelTitle = (/** @type {Level} */ level) =>
  /^\d+$/.test(level.id) ? t('level', { id: level.id, name: levelName(level) }) : levelName(level);

/** The first level that has not been won, or else the last of all. @param {Level[]} levels */
export const nextToWin = (levels) =>
  levels.find((level) => level.goals.length > 0 && !level.best?.stars) ?? levels[levels.length - 1];

/** @param {Goal} goal */
export const goalText = ({ type, target, color }) =>
  t(`goal.${type}`, { n: target, tile: lookUp(`tile.${color}`) ?? '' });

/** @param {Match3Options & {level?: string}} options */
export const summary = ({ mode, level, moves, time_limit_ms }) => [
  mode === 'solo' ? t('match3') : t(`mode.${mode}`),
  level && t('level_id', { id: level }),
  moves === null ? t('endless') : moves && t('n_moves', { n: moves }),
  mode === 'duel' && time_limit_ms && duration(time_limit_ms),
];

/** @param {Match<Match3Options, Match3Position>} match @returns {import('../../match/game.js').Terms} */
export function terms({ options, position }) {
  const { level, daily, width, height, colors } = position;
  const { moves } = level ?? options;
  const length = moves === null ? t('endless') : moves && t('n_moves', { n: moves });
  const time = options.mode === 'duel' && duration(options.time_limit_ms ?? 0);
  const board = t('tile_board', { width, height, colors });
  /** @type {Goal[]} */
  const goals = level?.goals ?? (options.target ? [{ type: 'score', target: options.target }] : []);
  const title =
    options.mode === 'solo' ? (level ? levelTitle(level) : t('match3')) : t(`mode.${options.mode}`);
  const list = [
    { label: t('rule'), value: t(`mode.${options.mode}`), hint: t(`mode.${options.mode}.hint`) },
    { label: t('board'), value: level ? levelTitle(level) : board },
  ];
  if (length) list.push({ label: t('moves_left'), value: length });
  if (goals.length > 0) list.push({ label: t('goals'), value: goals.map(goalText).join(' · ') });
  if (time) list.push({ label: t('clock'), value: time, hint: t('clock.duel.hint') });
  return { title, summary: [daily?.day, board, length, time].filter(Boolean).join(' · '), list };
}
