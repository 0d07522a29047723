// Whether a level or a daily counts for its leaderboard, in words.

import { hasAccount } from '../../session/session.js';
import { dateText } from '../../ui/dates.js';
import { confirmed } from '../../ui/dialogs.js';
import { h } from '../../ui/dom.js';
import { t } from './i18n.js';

/** @import {Match3Match} from './fairness.js' */

/** @param {Exclude<import('../../client/types.js').Ranking['status'], 'ranked'>} status */
export const unrankedNotice = (status) => h('p', 'notice', t(`ranking.${status}`));

/** @param {Match3Match} match */
export function rankingNotice({ state: { ranking, result }, mine }) {
  if (!ranking) return undefined;
  const { status, deadline } = ranking;
  if (status !== 'ranked') return unrankedNotice(status);
  if (!deadline || mine.length === 0) return undefined;
  const lines = [
    !result && t('daily.counts', { time: dateText(deadline, { timeStyle: 'short' }) }),
    !hasAccount() && t('daily.guest'),
  ].filter(Boolean);
  return lines.length > 0 && h('p', 'hint', lines.join(' '));
}

/** Asks first, if a hint would cost a place on a leaderboard. @param {Match3Match} match */
export const mayHint = async ({ state: { ranking, position } }) =>
  ranking?.status !== 'ranked' ||
  confirmed(t('hint.ask'), t('hint.take'), t(position.daily ? 'hint.cost.daily' : 'hint.cost'));
