import { h } from '../ui/dom.js';
import { duration, t } from '../ui/i18n.js';

/** @import {Adjustment, Clock, TimeControl} from '../client/types.js' */

export const LOW_TIME_MS = 10_000;

/** @param {Clock} clock @param {number} seat @param {number} elapsed Since the clock was set. */
export function timeLeft({ remaining_ms, running, delay_ms }, seat, elapsed) {
  const spent = running.includes(seat) ? Math.max(0, elapsed - delay_ms) : 0;
  return Math.max(0, remaining_ms[seat] - spent);
}

/** @param {number} ms */
export function clockText(ms) {
  if (ms < LOW_TIME_MS) return `0:0${(Math.floor(ms / 100) / 10).toFixed(1)}`;
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  if (hours >= 24) return t('days_hours', { days: Math.floor(hours / 24), hours: hours % 24 });
  const two = (/** @type {number} */ value) => String(value).padStart(2, '0');
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/** @param {number} ms @param {boolean} [running] */
export function clockFace(ms, running) {
  const variant = running ? (ms < LOW_TIME_MS ? 'running low' : 'running') : '';
  return h('span', { class: `clock ${variant}`, role: 'timer' }, clockText(ms));
}

/** @param {Adjustment} adjustment */
export const adjustmentText = ({ reason, downtime_ms }) =>
  t(`adjusted.${reason}`, { time: duration(downtime_ms) });

/** @param {TimeControl | null} clock */
export function describeClock(clock) {
  if (!clock) return { label: t('clock.none'), hint: t('clock.none.hint') };
  const { initial_ms = 0, increment_ms = 0, move_ms, days } = clock;
  if (days || move_ms) {
    const time = days ? t('days', { n: days }) : duration(move_ms ?? 0);
    return { label: t('clock.move', { time }), hint: t('clock.move.hint', { time }) };
  }
  const values = { time: duration(initial_ms), extra: duration(increment_ms) };
  return {
    label: `${initial_ms % 60_000 ? values.time : initial_ms / 60_000}+${increment_ms / 1000}`,
    hint: t(increment_ms ? 'clock.increment.hint' : 'clock.total.hint', values),
  };
}
