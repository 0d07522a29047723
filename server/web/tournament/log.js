// What the organiser and the server have done.
import { connection } from '../session/session.js';
import { dateText, dayOf, timeText } from '../ui/dates.js';
import { fill, h } from '../ui/dom.js';
import { duration, lookUp } from '../ui/i18n.js';
import { nameText } from '../ui/player.js';
import { t } from './i18n.js';
import { scoreText } from './words.js';

/**
 * @import {EventModel} from './model.js'
 * @import {Act, Tournament} from './types.js'
 */

/** Undefined for an act that is newer than the page. @param {Act} act */
function actText({ type, round = 0, player, seats = [], result, text, delay_ms = 0, reason }) {
  if (type === 'announced') return text;
  if (type === 'ended') return lookUp(`finished.${reason}`);
  return lookUp(`log.${type}`, {
    n: round,
    name: nameText(player),
    first: nameText(seats[0]),
    second: nameText(seats[1]),
    score: result ? scoreText(result) : '',
    time: duration(delay_ms),
  });
}

/** @param {number} at */
const when = (at) =>
  h(
    'small',
    '',
    dayOf(at) === dayOf(connection.now())
      ? dateText(at, { dateStyle: undefined, timeStyle: 'short' })
      : timeText(at),
  );

/** @param {Act} act */
const announcement = ({ at, text }) =>
  h(
    'div',
    'notice announcement',
    h('p', '', h('strong', '', t('announcement')), ' ', when(at)),
    h('p', { dir: 'auto' }, text),
  );

/** @param {Tournament} state */
const announcements = ({ log }) => Object.values(log).filter(({ text }) => text);

/** @param {Tournament} state */
export const latestAnnouncement = (state) => announcements(state).slice(-1).map(announcement);

/** @param {EventModel} event @param {(text: string) => void} tell Gets each new one. @param {AbortSignal} signal */
export function onAnnouncement(event, tell, signal) {
  const latest = () =>
    Object.entries(event.state.log)
      .filter(([, { text }]) => text)
      .at(-1);
  let told = latest()?.[0];
  event.onChange(() => {
    const [number, act] = latest() ?? [];
    if (act && number !== told) tell(t('announced', { text: act.text ?? '' }));
    told = number;
  }, signal);
}

/** @param {EventModel} event */
export function logView(event) {
  const element = h('div', 'event-log');
  const line = (/** @type {Act} */ act) => {
    const text = actText(act);
    return text && h('li', '', act.text ? announcement(act) : [when(act.at), ' ', text]);
  };
  const draw = () => {
    const lines = Object.values(event.state.log).reverse().map(line);
    fill(element, lines.length > 0 ? h('ol', '', lines) : h('p', 'hint', t('log.none')));
  };
  return { element, draw };
}
