// This tab's seek, from its posting to its match. It outlasts screens, reloads and restarts.
import { uniqueKey } from '../client/connection.js';
import { balancedOpening } from '../gomoku/terms.js';
import { carryOver, keep, withPledge } from '../match/pledge.js';
import { connection, greeted } from '../session.js';
import { button, byId, fill, h } from '../ui/dom.js';
import { announce, complain, toast } from '../ui/notify.js';
import { sound } from '../ui/sound.js';
import { recall, remember } from '../ui/storage.js';
import { t } from '../words/words.js';
import { brief, stakesText } from './brief.js';

/**
 * @import {Listed, Lobby} from '../client/types.js'
 * @import {Pledge} from '../match/pledge.js'
 * @typedef {Listed & {quick?: boolean, seat?: number}} SeekTerms
 * @typedef {object} Search
 * @property {SeekTerms & {key: string} & Partial<Pledge>} fields Of the request.
 * @property {string} [player]
 * @property {string} [id] Once the server has answered.
 */

const saved = recall('seek');
export let search = saved.fields && /** @type {Search | undefined} */ (saved);
/** The last search, which may yet be paired while its cancelling is on the way. */
let latest = search;
/** @type {Map<string, string>} Matches by seek: `paired` may come before the seek's id is known. */
const pairings = new Map();
// One request at a time: the same terms, posted before the old seek has closed, give that seek.
let queue = Promise.resolve();

/** @param {() => Promise<void>} task */
function inTurn(task) {
  const done = queue.then(task);
  queue = done.catch(() => {});
  return done;
}

function drawBar() {
  const fields = search?.fields;
  if (!fields && byId('seeking').matches(':focus-within'))
    byId('main').focus({ preventScroll: true });
  fill(
    byId('seeking'),
    fields && [
      h(
        'p',
        'grow pulse',
        h(
          'span',
          '',
          h('strong', '', t('seek.waiting')),
          h('small', '', `${brief(fields)} · ${stakesText(fields)}`),
        ),
      ),
      button(t('cancel'), stopSeeking),
    ],
  );
}

/** @param {Search} [next] */
function setSearch(next) {
  search = next;
  latest = next ?? latest;
  remember('seek', next ?? {});
  drawBar();
  dispatchEvent(new Event('search'));
}

/** @param {string} match */
export function enter(match) {
  latest = undefined;
  setSearch();
  if (location.hash === `#${match}`) return;
  location.hash = match;
  sound('notify');
  announce(t('seek.paired'));
}

/** Sent again, it tells what became of the seek. @param {Search} mine */
async function post(mine) {
  /** @type {Lobby | undefined} */
  const lobby = connection.topics.get('lobby')?.state;
  const { seek, match, closed } = await connection.request('seek', mine.fields);
  const { commitment, nonce } = mine.fields;
  // If these terms were posted already, from elsewhere, that seek stands with its own nonce.
  const isOwn = [undefined, commitment].includes(lobby?.seeks[seek]?.commitment ?? undefined);
  if (commitment && nonce && isOwn) keep({ key: seek, commitment, nonce });
  mine.id = seek;
  const made = match ?? pairings.get(seek);
  if (made) {
    carryOver(seek, made);
    return enter(made);
  }
  if (search !== mine) return;
  setSearch(closed ? undefined : mine);
  if (closed) toast(t('seek.lapsed'));
}

/** Posts it in its turn, a duel under a pledge. A refusal ends the search. @param {Search} mine */
function pursue(mine) {
  const send = async (/** @type {Pledge} */ pledge) => {
    if (search !== mine) return;
    Object.assign(mine.fields, pledge, { key: uniqueKey() });
    remember('seek', mine);
    await post(mine);
  };
  return inTurn(async () => {
    if (search !== mine) return;
    await (mine.fields.game === 'match3' && !mine.fields.nonce ? withPledge(send) : post(mine));
  }).catch((error) => {
    if (search === mine) setSearch();
    throw error;
  });
}

/** Posts a seek in place of any that this tab has. @param {SeekTerms} terms */
export function startSeeking(terms) {
  stopSeeking();
  /** @type {Search} */
  const mine = { fields: { ...terms, key: uniqueKey() }, player: connection.player?.id };
  setSearch(mine);
  return pursue(mine);
}

/**
 * Quick pairing on a finished game's terms. The player waits on the start screen.
 * @param {Listed} listed @param {AbortSignal} signal Of the game's screen.
 */
export async function seekLike({ game, options, rated }, signal) {
  if (signal.aborted) return;
  keepSeeking();
  const balanced = rated && game === 'gomoku' && { opening: balancedOpening(options) };
  await startSeeking({ game, options: { ...options, ...balanced }, rated, quick: true });
  if (search && !signal.aborted) location.hash = '';
}

export function stopSeeking() {
  const mine = search;
  if (!mine) return;
  setSearch();
  inTurn(async () => {
    if (!mine.id) return;
    await connection.request('cancel_seek', { seek: mine.id }).catch((error) => {
      if (error.code !== 'match_full') throw error;
      return post(mine);
    });
  }).catch(complain);
}

/** Catches up with what happened while the page was away. @param {boolean} isReload */
function catchUp(isReload) {
  const mine = search;
  if (!mine) return;
  if (mine.player !== connection.player?.id) return setSearch();
  // Short of a reload, the connection itself resends a request that has no answer yet.
  if (mine.id || isReload) pursue(mine).catch(complain);
}

let isKeeping = false;

/** Called once the texts are loaded, which may be later than this module. */
export function keepSeeking() {
  if (isKeeping) return;
  isKeeping = true;
  connection.on('paired', ({ seek, match }) => {
    pairings.set(seek, match);
    carryOver(seek, match);
    const isIdle = ['', '#/'].includes(location.hash) && !document.hidden;
    if (latest?.id === seek || search || isIdle) enter(match);
  });
  connection.on('seek_closed', ({ seek }) => {
    if (seek !== search?.id) return;
    setSearch();
    toast(t('seek.closed'));
  });
  connection.on('status', (status) => status === 'closed' && setSearch());
  addEventListener('translated', drawBar);
  drawBar();
  greeted.then(() => {
    catchUp(true);
    connection.on('welcome', () => catchUp(false));
  });
}
