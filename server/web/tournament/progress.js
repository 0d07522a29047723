import { clockText } from '../match/clock.js';
import { connection } from '../session/session.js';
import { timeText } from '../ui/dates.js';
import { fill, h } from '../ui/dom.js';
import { lookUp } from '../ui/i18n.js';
import { t } from './i18n.js';
import { every } from './model.js';

/** @import {Tournament} from './types.js' */

/** @param {number} at By the server's clock. */
const countdown = (at) =>
  clockText(Math.max(0, Math.ceil((at - connection.now()) / 1000)) * 1000).replace(/\.0$/, '');

/** Where the event stands, and what it waits for. @param {Tournament} state */
export function progress({ status, round, rounds, in_play, next_round_at, ends_at, reason }) {
  const time = next_round_at && countdown(next_round_at);
  if (status === 'finished') return [t('event.finished'), lookUp(`finished.${reason}`)];
  if (status === 'waiting')
    return time
      ? [t('starts.in', { time }), timeText(next_round_at)]
      : [t('not_started'), t('starts.organiser')];
  const games = in_play > 0 && t('lobby.playing', { n: in_play });
  if (ends_at)
    return [
      ends_at > connection.now() ? t('time_left', { time: countdown(ends_at) }) : t('last_games'),
      games,
    ];
  return [
    t('round.of', { n: round, all: rounds ?? 0 }),
    games || (time ? t('round.next', { time }) : t('round.organiser')),
  ];
}

/** @param {import('./model.js').EventModel} event @param {AbortSignal} signal */
export function progressLine(event, signal) {
  const element = h('p', 'progress-line');
  const draw = () => {
    const [now, next] = progress(event.state);
    fill(element, h('strong', '', now), ' ', h('span', 'muted whole', next));
  };
  event.onChange(draw, signal);
  every(250, draw, signal);
  return element;
}
