// This tab's seek, from its posting to its match. It outlasts screens, reloads and restarts.
import { uniqueKey } from '../client/connection.js';
import { freshNonce, keep } from '../match/pledge.js';
import { connection, follow, greeted, isMe, seatsOf } from '../session.js';
import { button, byId, fill, h } from '../ui/dom.js';
import { announce, complain, toast } from '../ui/notify.js';
import { sound } from '../ui/sound.js';
import { recall, remember } from '../ui/storage.js';
import { t } from '../words/words.js';
import { brief, stakesText } from './brief.js';

/**
 * @import {Listed, Lobby} from '../client/types.js'
 * @typedef {Listed & {quick?: boolean, seat?: number}} SeekTerms
 * @typedef {object} Search
 * @property {SeekTerms & {key: string, nonce?: string}} fields Of the request.
 * @property {string} [player]
 * @property {string} [id] Once the server has answered.
 * @property {{commitment: string, nonce: string, rivals?: string[]}} [pledge]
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

/** @param {string} match @param {Search['pledge']} [pledge] */
export function enter(match, pledge) {
  if (pledge) keep({ key: match, ...pledge });
  latest = undefined;
  setSearch();
  if (location.hash === `#${match}`) return;
  location.hash = match;
  sound('notify');
  announce(t('seek.paired'));
}

/** Sent again, it tells what became of the seek. @param {Search} mine */
async function post(mine) {
  try {
    const { seek, match, closed } = await connection.request('seek', mine.fields);
    mine.id = seek;
    const made = match ?? pairings.get(seek);
    if (made) return enter(made, mine.pledge);
    if (search !== mine) return;
    setSearch(closed ? undefined : mine);
    if (closed) toast(t('seek.lapsed'));
  } catch (error) {
    if (search === mine) setSearch();
    throw error;
  }
}

/** Notes every commitment that could deal the duel, and only then picks a nonce. */
async function pledgeDuel() {
  const { commitment } = await connection.request('commitment');
  /** @type {Lobby | undefined} */
  const lobby = connection.topics.get('lobby')?.state;
  const others = Object.values(lobby?.seeks ?? {}).filter(({ player }) => !isMe(player));
  return {
    commitment,
    rivals: others.flatMap((seek) => seek.commitment ?? []),
    nonce: freshNonce(),
  };
}

/** Posts a seek in place of any that this tab has. @param {SeekTerms} terms */
export function startSeeking(terms) {
  stopSeeking();
  /** @type {Search} */
  const mine = { fields: { ...terms, key: uniqueKey() }, player: connection.player?.id };
  setSearch(mine);
  return inTurn(async () => {
    if (terms.game === 'match3') {
      mine.pledge = await pledgeDuel().catch(() => undefined);
      mine.fields.nonce = mine.pledge?.nonce;
    }
    if (search !== mine) return;
    remember('seek', mine);
    await post(mine);
  });
}

/**
 * Quick pairing on a finished game's terms. The player waits on the start screen.
 * @param {Listed} listed @param {AbortSignal} signal Of the game's screen.
 */
export async function seekLike({ game, options, rated }, signal) {
  // The lobby shows the commitments that may deal a duel.
  await follow('lobby', signal).catch(() => {});
  if (signal.aborted) return;
  keepSeeking();
  await startSeeking({ game, options, rated, quick: true });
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
  if (mine.id || isReload)
    inTurn(async () => (search === mine ? post(mine) : undefined)).catch(complain);
}

let isKeeping = false;

/** Called once the texts are loaded, which may be later than this module. */
export function keepSeeking() {
  if (isKeeping) return;
  isKeeping = true;
  connection.on('paired', ({ seek, match }) => {
    pairings.set(seek, match);
    const isIdle = ['', '#/'].includes(location.hash) && !document.hidden;
    if (latest?.id === seek) enter(match, latest.pledge);
    else if (search || isIdle) enter(match);
  });
  connection.on('seek_closed', ({ seek }) => seek === search?.id && setSearch());
  // Being paired would pull the player out of a game whose clock is running.
  connection.on('change', ({ topic, state }) => {
    if (location.hash !== `#${topic}` || state.status !== 'playing') return;
    if (state.clock && !state.options.clock?.days && seatsOf(state).length > 0) stopSeeking();
  });
  connection.on('status', (status) => status === 'closed' && setSearch());
  addEventListener('translated', drawBar);
  drawBar();
  greeted.then(() => {
    catchUp(true);
    connection.on('welcome', () => catchUp(false));
  });
}
