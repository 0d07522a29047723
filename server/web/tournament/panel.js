// What a tournament adds to the screen of one of its games.
import { me } from '../session/me.js';
import { button, fill, h, linkButton } from '../ui/dom.js';
import { duration } from '../ui/i18n.js';
import { icon } from '../ui/icons.js';
import { announce, toast } from '../ui/notify.js';
import { taskButton } from '../ui/tasks.js';
import { enter, rankText } from './entry.js';
import { t } from './i18n.js';
import { onAnnouncement } from './log.js';
import { every, followEvent } from './model.js';
import { dotted } from './words.js';

/** @import {EventModel} from './model.js' */

const RETURN_SECONDS = 6;

/** @param {EventModel} event */
function pauseButton(event) {
  const { status } = event.topic.standing ?? {};
  if (event.state.system !== 'arena' || event.state.status !== 'playing') return undefined;
  if (status === 'active') return taskButton(t('pause.after'), () => event.request('leave'));
  return status === 'left' && taskButton(t('pause.cancel'), () => enter(event));
}

/**
 * @param {import('../match/model.js').MatchModel} match @param {AbortSignal} signal
 * @returns {import('../match/game.js').EventPanel}
 */
export function eventPanel(match, signal) {
  const { tournament: id = '', delay_ms, options } = match.state;
  const element = h('div', 'event-panel');
  /** @type {EventModel | undefined} The game does not wait for it. */
  let event;
  /** Only one who has just played it is taken back. */
  let returns = match.isPlaying && !options.clock?.days;
  /** @type {number | undefined} */
  let secondsLeft;

  const draw = () => {
    const round = event?.state.system !== 'arena' && event?.state.games[match.id]?.round;
    const name = event?.state.name ?? me().tournaments[id]?.name ?? t('tournament');
    const note = dotted([round && t('round', { n: round }), event && rankText(event)]);
    const isWatching = match.mine.length === 0;
    fill(
      element,
      h(
        'a',
        { class: 'entry', href: `#${id}` },
        icon('trophy'),
        h('span', 'grow', h('bdi', '', name), ' ', h('small', '', note)),
      ),
      event && match.isPlaying && pauseButton(event),
      isWatching &&
        !match.state.result &&
        !!delay_ms &&
        h('p', 'notice', t('delay.watching', { time: duration(delay_ms) })),
    );
  };
  const stay = () => {
    returns = false;
    match.refresh();
  };
  const tick = () => {
    if (!returns || secondsLeft === undefined) return;
    // Leaving would lose what they are writing.
    if (document.querySelector('dialog[open], .composer input:not(:placeholder-shown)'))
      return stay();
    if (--secondsLeft === 0) location.hash = id;
    else match.refresh();
  };
  const exits = () => {
    if (returns && secondsLeft === undefined) {
      secondsLeft = RETURN_SECONDS;
      announce(t('back.soon'));
    }
    draw();
    return [
      linkButton(returns ? t('back.in', { n: secondsLeft ?? 0 }) : t('back'), `#${id}`, 'primary'),
      returns && button(t('back.stay'), stay),
    ];
  };

  followEvent(id, signal).then(
    (followed) => {
      event = followed;
      event.onChange(draw, signal);
      onAnnouncement(event, toast, signal);
    },
    () => {},
  );
  every(1000, tick, signal);
  draw();
  return { element, exits };
}
