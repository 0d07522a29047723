// The public tournaments, and the player's own.
import { summaryOf } from '../games/index.js';
import { me } from '../session/me.js';
import { linkRow, listCard } from '../ui/cards.js';
import { timeText } from '../ui/dates.js';
import { h, linkButton } from '../ui/dom.js';
import { t } from '../ui/i18n.js';
import { liveList } from './live_list.js';

/** @import {Listing, Lobby} from '../client/types.js' */

/** @param {string} id @param {Listing} event */
function eventRow(id, event) {
  const { name, system, status, entrants, starts_at, yours, finished } = event;
  const note = [
    t(`system.${system}`),
    summaryOf(event),
    entrants && t('entrants', { n: entrants }),
    status === 'playing' ? t('event.playing') : starts_at && timeText(starts_at),
  ];
  const tag = finished ? 'finished' : yours ? 'yours' : 'entered';
  return linkRow(
    `#${id}`,
    h('strong', '', h('bdi', '', name)),
    note.filter(Boolean).join(' · '),
    yours !== undefined && h('span', finished ? 'tag' : 'tag urgent', t(`event.${tag}`)),
  );
}

/** One's own come first, and those that are over last. @param {Listing} event */
const groupOf = ({ yours, finished }) => (finished ? 2 : yours === undefined ? 1 : 0);

/** @param {AbortSignal} signal */
export function tournamentsCard(signal) {
  const list = liveList(eventRow, signal);
  /** @param {Lobby} lobby */
  const draw = ({ tournaments }) => {
    const all = { ...tournaments };
    for (const [id, own] of Object.entries(me().tournaments)) all[id] = { ...all[id], ...own };
    list.draw(
      Object.entries(all).sort(
        ([, a], [, b]) => groupOf(a) - groupOf(b) || (a.starts_at ?? 0) - (b.starts_at ?? 0),
      ),
    );
  };
  const organise = linkButton(t('organise'), '#/organise');
  return { element: listCard('events', t('tournaments'), organise, ...list.elements), draw };
}
