// Studies and puzzles, which load together when either is first needed.
import { follow } from '../session/session.js';
import { showPuzzle } from '../study/puzzle.js';
import { reword } from '../study/refusals.js';
import { showStudy } from '../study/screen.js';
import { openDropped, openMatch } from '../study/sources.js';
import { showStudies } from '../study/start.js';
import { onFileDrop } from '../ui/file_drop.js';

export { openDropped };

/** @type {import('../ui/dom.js').Screen} */
export async function show(root, signal, path) {
  const [id, kind, first, second] = path.split('/');
  if (kind === 'puzzle') return showPuzzle(root, signal, { puzzle: first });
  if (kind === 'puzzles')
    return showPuzzle(
      root,
      signal,
      second ? { match: first, ply: Number(second) } : { pick: first },
    );
  if (kind === 'study' && first) return openMatch(first, Number(second) || 0);
  onFileDrop(openDropped, signal);
  if (kind === 'studies') return showStudies(root, signal);
  if (!/^s-\w{1,60}$/.test(id)) throw { code: 'no_page' };
  await follow(id, signal).catch(reword('study'));
  showStudy(root, signal, id);
}
