import { fill, h } from '../../ui/dom.js';
import { number } from '../../ui/i18n.js';
import { icon } from '../../ui/icons.js';
import { t } from './i18n.js';
import { goalText } from './terms.js';
import { tileArt } from './tiles.js';

/**
 * @import {Match} from '../../client/types.js'
 * @import {Goal, Match3Position, TileBoard} from './types.js'
 */

/** @param {number} n */
export const stars = (n) =>
  h(
    'span',
    { class: 'stars', role: 'img', 'aria-label': t('stars', { n }) },
    [1, 2, 3].map((each) => icon('star', each <= n ? 'star lit' : 'star')),
  );

/** @param {Goal} goal */
function goalChip(goal) {
  const { type, color, target, left = target } = goal;
  const art =
    type === 'score'
      ? icon('flag')
      : type === 'jelly'
        ? h('i', 'jelly-art')
        : tileArt(type === 'collect' ? String(color) : '#');
  const label = `${goalText(goal)}: ${left ? t('goal.left', { n: left }) : t('goal.met')}`;
  return h(
    'span',
    { class: left ? 'goal' : 'goal met', role: 'img', title: label, 'aria-label': label },
    art,
    left ? number(type === 'score' ? target : left) : icon('check'),
  );
}

/** Moves, score and goals. @param {Match<unknown, Match3Position>} match */
export function scoreboard({ seats, position }) {
  const isDuel = seats.length === 2;
  const element = h('div', 'scoreboard card');
  /** @param {string} name @param {string} label @param {import('../../ui/dom.js').Child[]} value */
  const figure = (name, label, ...value) =>
    h('div', `figure ${name}`, h('small', '', label), h('strong', '', value));
  /** @param {TileBoard} board */
  const draw = ({ moves_left, score, goals }) => {
    // The players' bars already show a duel's scores and moves.
    if (isDuel && !goals?.length) return;
    const [two, three] = (!isDuel && position.level?.stars) || [];
    const wanted = score < two ? two : three;
    const progress =
      three &&
      h(
        'div',
        'progress',
        h('progress', { value: Math.min(score, wanted), max: wanted, 'aria-label': t('score') }),
        h('small', '', t(wanted === two ? 'stars.two' : 'stars.three', { n: wanted })),
      );
    fill(
      element,
      figure('moves-left', t('moves_left'), moves_left === null ? '∞' : number(moves_left)),
      !!goals?.length && figure('goals', t('goals'), ...goals.map(goalChip)),
      figure('score', t('score'), number(score)),
      progress,
    );
  };
  return { element, draw };
}

/** What a player's bar shows of their board. @param {TileBoard} board */
export const seatSummary = ({ score, moves_left, done }) => ({
  badge: h('strong', 'seat-score', number(score)),
  note: done ? t('done') : moves_left === null ? undefined : t('n_left', { n: moves_left }),
});
