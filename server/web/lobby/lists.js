// The lobby's two lists: seeks to accept, and games to watch.
import { openInviteForm } from '../match/new_match.js';
import { freshNonce, keep } from '../match/pledge.js';
import { startMatch3 } from '../match3/start.js';
import { connection, hasAccount, isMe } from '../session.js';
import { button, fill, h } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { toast } from '../ui/notify.js';
import { accountDialogs } from '../ui/parts.js';
import { playerTag } from '../ui/player.js';
import { taskButton } from '../ui/tasks.js';
import { t } from '../words/words.js';
import { brief, stakesText } from './brief.js';
import { liveList } from './live_list.js';
import { enter, search, stopSeeking } from './seeking.js';

/** @import {LiveGame, Lobby, Seek} from '../client/types.js' */

/** @param {string} id @param {Seek} seek */
async function accept(id, { rated, commitment }) {
  if (rated && !hasAccount())
    return (await accountDialogs()).openRegister(t('refused.account_needed'));
  const nonce = freshNonce();
  try {
    const { match } = await connection.request('accept_seek', { seek: id, nonce });
    if (commitment) keep({ key: match, commitment, nonce });
    enter(match);
  } catch (error) {
    if (!['not_found', 'match_full'].includes(Object(error).code)) throw error;
    toast(t('seek.gone'));
  }
}

/** @param {string} id */
const cancel = async (id) =>
  id === search?.id ? stopSeeking() : connection.request('cancel_seek', { seek: id });

/** @param {string} id @param {Seek} seek */
function seekRow(id, seek) {
  const isOwn = isMe(seek.player);
  const side = seek.game === 'gomoku' && seek.seat !== null && (isOwn ? seek.seat : 1 - seek.seat);
  const terms = [
    brief(seek),
    stakesText(seek),
    side !== false && t('seek.side', { color: t(side ? 'white' : 'black') }),
  ];
  const element = taskButton(
    [
      h('span', 'grow', playerTag(seek), ' ', h('small', '', terms.filter(Boolean).join(' · '))),
      ' ',
      h('span', isOwn ? 'tag' : 'tag urgent', t(isOwn ? 'seek.cancel' : 'seek.accept')),
    ],
    async () => {
      if (!element.ariaDisabled) await (isOwn ? cancel(id) : accept(id, seek));
    },
    'entry',
  );
  return element;
}

/** @param {string} id @param {LiveGame} game */
const gameRow = (id, game) =>
  h(
    'a',
    { class: 'entry', href: `#${id}` },
    h(
      'span',
      'grow',
      h(
        'span',
        'versus',
        game.seats.flatMap((seat, index) => [
          index > 0 && h('span', 'muted', ` ${t('versus')} `),
          playerTag(seat),
        ]),
      ),
      ' ',
      h(
        'small',
        '',
        game.seats.length === 2 ? `${brief(game)} · ${stakesText(game)}` : brief(game),
      ),
    ),
    icon('next'),
  );

/** @param {AbortSignal} signal */
export function seeksCard(signal) {
  const list = liveList(seekRow, signal);
  const count = h('span', 'hint');
  const empty = h(
    'div',
    'empty',
    h('p', 'muted', t('seeks.none')),
    h(
      'div',
      'row',
      button(t('invite.title'), () => openInviteForm('gomoku')),
      taskButton(t('seeks.daily'), () => startMatch3({ mode: 'daily' })),
    ),
  );
  const head = h('div', 'card-head', h('h2', '', t('seeks')), count);
  /** @param {Lobby} lobby */
  const draw = ({ seeks, seeking }) => {
    list.draw(Object.entries(seeks).sort(([, a], [, b]) => a.at - b.at));
    fill(count, seeking > 0 && t('seek.count', { n: seeking }));
  };
  return { element: h('section', 'card listing seeks', head, list.elements, empty), draw };
}

/** @param {AbortSignal} signal */
export function watchCard(signal) {
  const list = liveList(gameRow, signal);
  const count = h('span', 'hint');
  const strength = (/** @type {LiveGame} */ { seats }) =>
    seats.reduce((sum, { rating }) => sum + (rating?.value ?? 0), 0);
  /** @param {Lobby} lobby */
  const draw = ({ games, playing }) => {
    fill(count, playing > 0 && t('lobby.playing', { n: playing }));
    list.draw(
      Object.entries(games).sort(([, a], [, b]) => strength(b) - strength(a) || b.at - a.at),
    );
  };
  const head = h('div', 'card-head', h('h2', '', t('watch')), count);
  return { element: h('section', 'card listing watch', head, list.elements), draw };
}
