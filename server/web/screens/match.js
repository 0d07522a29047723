import { loadPart } from '../games.js';
import { showGame } from '../match/game.js';
import { Table } from '../match/table.js';
import { connection, follow, keepPasscode, passcodeOf } from '../session.js';
import { withParts } from '../ui/parts.js';
import { sound } from '../ui/sound.js';
import { remember } from '../ui/storage.js';
import { problemSheet } from './problem.js';

/** @type {import('../main.js').Screen} */
export async function show(root, signal, id) {
  await follow(id, signal).catch(async (error) => {
    if (error.reason !== 'passcode') throw error;
    const { askPasscode } = await withParts(import('../match/passcode.js'), [], ['invitation']);
    signal.throwIfAborted();
    await askPasscode(root, id);
    signal.throwIfAborted();
  });
  const table = new Table(id);
  const [{ createView }, invitation] = await Promise.all([
    loadPart(table.state.game, 'play'),
    table.hasBegun
      ? undefined
      : withParts(import('../match/invitation.js'), ['invitation'], ['invitation']),
  ]);
  signal.throwIfAborted();

  let scene = new AbortController();
  let shown = '';
  const draw = () => {
    if (table.state.rematch) keepPasscode(table.state.rematch, passcodeOf(id));
    const wanted = `${table.hasBegun || table.state.status} ${table.mine}`;
    if (wanted === shown) return;
    if (shown.startsWith('waiting') && table.hasBegun) sound('notify');
    shown = wanted;
    scene.abort();
    scene = new AbortController();
    if (table.mine.length > 0) remember('hasPlayed', true);
    if (table.hasBegun) showGame(root, scene.signal, table, createView);
    else root.replaceChildren(invitation?.invitationSheet(table) ?? '');
  };
  const onGone = (/** @type {{topic: string}} */ { topic }) => {
    if (topic !== id) return;
    scene.abort();
    root.replaceChildren(problemSheet({ code: 'not_found' }));
  };
  signal.addEventListener('abort', () => scene.abort());
  connection.on('change', ({ topic }) => topic === id && draw(), signal);
  connection.on('gone', onGone, signal);
  draw();
}
