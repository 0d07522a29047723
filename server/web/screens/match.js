import { gameOf } from '../games/index.js';
import { askPasscode, invitationCard } from '../match/invitation.js';
import { MatchModel } from '../match/model.js';
import { connection, follow, keepPasscode, passcodeOf } from '../session/session.js';
import { sound } from '../ui/sound.js';
import { remember } from '../ui/storage.js';
import { errorCard } from './error.js';
import { showGame } from './play.js';

/**
 * @param {HTMLElement} root @param {AbortSignal} signal @param {string} id
 * @param {() => Promise<typeof import('./tournaments.js')>} loadTournaments
 */
export async function showMatch(root, signal, id, loadTournaments) {
  await follow(id, signal).catch(async (error) => {
    if (error.reason !== 'passcode') throw error;
    signal.throwIfAborted();
    await askPasscode(root, id);
    signal.throwIfAborted();
  });
  const match = new MatchModel(id, gameOf(connection.topics.get(id)?.state.game));
  if (match.state.tournament) {
    match.event = (await loadTournaments()).eventPanel(match, signal);
    signal.throwIfAborted();
  }

  let phase = new AbortController();
  let shown = '';
  const draw = () => {
    if (match.state.rematch) keepPasscode(match.state.rematch, passcodeOf(id));
    const wanted = `${match.hasBegun || match.state.status} ${match.mine}`;
    if (wanted === shown) return;
    if (shown.startsWith('waiting') && match.hasBegun) sound('notify');
    shown = wanted;
    phase.abort();
    phase = new AbortController();
    if (match.mine.length > 0) remember('hasPlayed', true);
    if (match.hasBegun) showGame(root, phase.signal, match);
    else root.replaceChildren(invitationCard(match));
  };
  const onGone = (/** @type {{topic: string}} */ { topic }) => {
    if (topic !== id) return;
    phase.abort();
    root.replaceChildren(errorCard({ code: 'not_found' }));
  };
  signal.addEventListener('abort', () => phase.abort());
  connection.on('change', ({ topic }) => topic === id && draw(), signal);
  connection.on('gone', onGone, signal);
  draw();
}
