// Posting, withdrawing and taking seeks, and the bar that shows a live one on every screen.
import { openRegister } from '../account/dialogs.js';
import { findGame, gameOf, summaryWithStakes } from '../games/index.js';
import { isOnTheClock, me, onMe } from '../session/me.js';
import { freshNonce, moveNonces, saveNonce, withCommitment } from '../session/nonces.js';
import { connection, hasAccount, isMe } from '../session/session.js';
import { byId, fill, h } from '../ui/dom.js';
import { t } from '../ui/i18n.js';
import { announce, toast } from '../ui/notify.js';
import { nameText } from '../ui/player.js';
import { sound } from '../ui/sound.js';
import { taskButton } from '../ui/tasks.js';

/**
 * @import {Listed, Seek} from '../client/types.js'
 * @typedef {Listed & {quick?: boolean, or_casual?: boolean, seat?: number, to?: string}} SeekTerms
 */

/** The player's own, apart from those for days per move. The newest is last. */
export const liveSeeks = () =>
  Object.entries(me().seeks)
    .filter(([, seek]) => !seek.expires_at)
    .sort(([, a], [, b]) => a.at - b.at);

/** Its terms, as this player would get them. @param {Seek} seek */
export function seekSummary(seek) {
  const side =
    seek.seat !== null &&
    findGame(seek.game)?.sideName?.(isMe(seek.player) ? seek.seat : 1 - seek.seat);
  return summaryWithStakes(seek) + (side ? ` · ${t('seek.side', { color: side })}` : '');
}

/** @param {string} match */
function enter(match) {
  if (location.hash === `#${match}`) return;
  location.hash = match;
  sound('notify');
  announce(t('seek.paired'));
}

/** One that was taken first is reported as any game that begins. @param {string} id */
export const cancelSeek = (id) =>
  connection.request('cancel_seek', { seek: id }).catch((error) => {
    if (error.code !== 'match_full') throw error;
  });

/** @param {string} id @param {Seek} seek */
export async function acceptSeek(id, { rated, commitment }) {
  if (rated && !hasAccount()) return openRegister(t('refused.account_needed'));
  const nonce = freshNonce();
  try {
    const { match } = await connection.request('accept_seek', { seek: id, nonce });
    if (commitment) saveNonce({ key: match, commitment, nonce });
    enter(match);
  } catch (error) {
    if (!['not_found', 'match_full'].includes(Object(error).code)) throw error;
    toast(t('seek.gone'));
  }
}

/** @param {SeekTerms} terms @param {import('../session/nonces.js').Exchange} [exchange] */
async function post(terms, exchange) {
  const { seek, match, commitment } = await connection.request('seek', { ...terms, ...exchange });
  // If these terms were posted already, that seek stands with its own nonce.
  if (exchange && commitment === exchange.commitment)
    saveNonce({ key: `seek ${seek}`, ...exchange });
  if (match) moveNonces(seek, match);
  if (me().seeks[seek]?.expires_at) toast(t('seek.lasts'));
}

/** @type {Promise<unknown>} One seek at a time, so that each finds the one that it replaces. */
let queue = Promise.resolve();

/** A live seek for the lobby takes the place of any other. @param {SeekTerms} terms */
export function startSeeking(terms) {
  const done = queue.then(async () => {
    const replaced = terms.to || terms.options.clock?.days ? [] : liveSeeks();
    for (const [id, { to }] of replaced) if (!to && !(await cancelSeek(id))) return;
    await (gameOf(terms.game).isDealt
      ? withCommitment((exchange) => post(terms, exchange))
      : post(terms));
  });
  queue = done.catch(() => {});
  return done;
}

/** @param {Listed} terms */
export function seekQuickly({ game, options, rated }) {
  // Left to the server, these can differ between a rated game and a casual one with a guest.
  const balanced = Object.keys((rated && gameOf(game).ratedOptions?.(options)) || {});
  const chosen = Object.entries(options).filter(([name]) => !balanced.includes(name));
  const terms = { game, options: Object.fromEntries(chosen), rated };
  return startSeeking({ ...terms, quick: true, or_casual: rated });
}

/**
 * Quick pairing on a finished game's terms. The player waits on the start screen.
 * @param {Listed} listed @param {AbortSignal} signal Of the game's screen.
 */
export async function seekLike(listed, signal) {
  if (signal.aborted) return;
  const here = location.hash;
  await seekQuickly(listed);
  if (location.hash === here) location.hash = '';
}

function drawBar() {
  const bar = byId('seeking');
  const [id, seek] = liveSeeks().pop() ?? [];
  if (!id || !seek) {
    if (bar.matches(':focus-within')) byId('main').focus({ preventScroll: true });
    return fill(bar);
  }
  const title = seek.to ? t('challenge.waiting', { name: nameText(seek.to) }) : t('seek.waiting');
  const text = h('span', '', h('strong', '', title), h('small', '', summaryWithStakes(seek)));
  fill(
    bar,
    h('p', 'grow pulse', text),
    taskButton(t('cancel'), () => cancelSeek(id)),
  );
}

/** A tab that is busy, or in the background, only says that the game has begun. */
function isFree() {
  const shown = location.hash.slice(1);
  return ['', '/'].includes(shown) || (!document.hidden && !isOnTheClock(me().matches[shown]));
}

/** Called once, when the texts have loaded. */
export function watchSeeks() {
  // The push may come before the match is in `me`.
  let paired = '';
  const enterPaired = () => {
    const match = me().matches[paired];
    if (!match) return;
    if ((!match.correspondence || match.opponent?.bot) && isFree()) enter(paired);
    paired = '';
  };
  connection.on('paired', ({ seek, match }) => {
    moveNonces(seek, match);
    paired = match;
    enterPaired();
  });
  onMe(enterPaired);
  onMe(drawBar);
  addEventListener('translated', drawBar);
}
