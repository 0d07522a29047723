// This tab's seek, from its posting to its match. It outlasts screens, reloads and restarts.
import { uniqueKey } from '../client/connection.js';
import { gameOf, summaryWithStakes } from '../games/index.js';
import { moveNonces, saveNonce, withCommitment } from '../session/nonces.js';
import { connection, identified } from '../session/session.js';
import { button, byId, fill, h } from '../ui/dom.js';
import { t } from '../ui/i18n.js';
import { announce, showError, toast } from '../ui/notify.js';
import { sound } from '../ui/sound.js';
import { recall, remember } from '../ui/storage.js';

/**
 * @import {Listed, Lobby} from '../client/types.js'
 * @import {Exchange} from '../session/nonces.js'
 * @typedef {Listed & {quick?: boolean, seat?: number}} SeekTerms
 * @typedef {object} OwnSeek
 * @property {SeekTerms & {key: string} & Partial<Exchange>} fields Of the request.
 * @property {string} [player]
 * @property {string} [id] Once the server has answered.
 */

const saved = recall('seek');
export let ownSeek = saved.fields && /** @type {OwnSeek | undefined} */ (saved);
/** The last seek, which may yet be paired while its cancelling is on the way. */
let latest = ownSeek;
/** @type {Map<string, string>} Matches by seek: `paired` may come before the seek's id is known. */
const pairings = new Map();
// One request at a time: the same terms, posted before the old seek has closed, give that seek.
let queue = Promise.resolve();

/** @param {() => Promise<void>} task */
function enqueue(task) {
  const done = queue.then(task);
  queue = done.catch(() => {});
  return done;
}

function drawBar() {
  const fields = ownSeek?.fields;
  if (!fields && byId('seeking').matches(':focus-within'))
    byId('main').focus({ preventScroll: true });
  if (!fields) return fill(byId('seeking'));
  const text = [h('strong', '', t('seek.waiting')), h('small', '', summaryWithStakes(fields))];
  fill(
    byId('seeking'),
    h('p', 'grow pulse', h('span', '', text)),
    button(t('cancel'), stopSeeking),
  );
}

/** @param {OwnSeek} [next] */
function setOwnSeek(next) {
  ownSeek = next;
  latest = next ?? latest;
  remember('seek', next ?? {});
  drawBar();
  dispatchEvent(new Event('seek'));
}

/** @param {string} match */
export function enter(match) {
  latest = undefined;
  setOwnSeek();
  if (location.hash === `#${match}`) return;
  location.hash = match;
  sound('notify');
  announce(t('seek.paired'));
}

/** Sent again, it tells what became of the seek. @param {OwnSeek} mine */
async function post(mine) {
  /** @type {Lobby | undefined} */
  const lobby = connection.topics.get('lobby')?.state;
  const { seek, match, closed } = await connection.request('seek', mine.fields);
  const { commitment, nonce } = mine.fields;
  // If these terms were posted already, from elsewhere, that seek stands with its own nonce.
  const isOwn = [undefined, commitment].includes(lobby?.seeks[seek]?.commitment ?? undefined);
  if (commitment && nonce && isOwn) saveNonce({ key: seek, commitment, nonce });
  mine.id = seek;
  const made = match ?? pairings.get(seek);
  if (made) {
    moveNonces(seek, made);
    return enter(made);
  }
  if (ownSeek !== mine) return;
  setOwnSeek(closed ? undefined : mine);
  if (closed) toast(t('seek.lapsed'));
}

/** Posts it in its turn, with a nonce if its game is dealt. A refusal ends it. @param {OwnSeek} mine */
function submit(mine) {
  const send = async (/** @type {Exchange} */ exchange) => {
    if (ownSeek !== mine) return;
    Object.assign(mine.fields, exchange, { key: uniqueKey() });
    remember('seek', mine);
    await post(mine);
  };
  return enqueue(async () => {
    if (ownSeek !== mine) return;
    await (gameOf(mine.fields.game).isDealt && !mine.fields.nonce
      ? withCommitment(send)
      : post(mine));
  }).catch((error) => {
    if (ownSeek === mine) setOwnSeek();
    throw error;
  });
}

/** Posts a seek in place of any that this tab has. @param {SeekTerms} terms */
export function startSeeking(terms) {
  stopSeeking();
  /** @type {OwnSeek} */
  const mine = { fields: { ...terms, key: uniqueKey() }, player: connection.player?.id };
  setOwnSeek(mine);
  return submit(mine);
}

/**
 * Quick pairing on a finished game's terms. The player waits on the start screen.
 * @param {Listed} listed @param {AbortSignal} signal Of the game's screen.
 */
export async function seekLike({ game, options, rated }, signal) {
  if (signal.aborted) return;
  const balanced = rated && gameOf(game).ratedOptions?.(options);
  await startSeeking({ game, options: { ...options, ...balanced }, rated, quick: true });
  if (ownSeek && !signal.aborted) location.hash = '';
}

export function stopSeeking() {
  const mine = ownSeek;
  if (!mine) return;
  setOwnSeek();
  enqueue(async () => {
    if (!mine.id) return;
    await connection.request('cancel_seek', { seek: mine.id }).catch((error) => {
      if (error.code !== 'match_full') throw error;
      return post(mine);
    });
  }).catch(showError);
}

/** Catches up with what happened while the page was away. @param {boolean} isReload */
function catchUp(isReload) {
  const mine = ownSeek;
  if (!mine) return;
  if (mine.player !== connection.player?.id) return setOwnSeek();
  // Short of a reload, the connection itself resends a request that has no answer yet.
  if (mine.id || isReload) submit(mine).catch(showError);
}

/** Called once, when the texts have loaded. */
export function resumeSeeking() {
  connection.on('paired', ({ seek, match }) => {
    pairings.set(seek, match);
    moveNonces(seek, match);
    const isIdle = ['', '#/'].includes(location.hash) && !document.hidden;
    if (latest?.id === seek || ownSeek || isIdle) enter(match);
  });
  connection.on('seek_closed', ({ seek }) => {
    if (seek !== ownSeek?.id) return;
    setOwnSeek();
    toast(t('seek.closed'));
  });
  connection.on('status', (status) => status === 'closed' && setOwnSeek());
  addEventListener('translated', drawBar);
  drawBar();
  identified.then(() => {
    catchUp(true);
    connection.on('welcome', () => catchUp(false));
  });
}
