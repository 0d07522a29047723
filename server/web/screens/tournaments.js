// All that tournaments add to the page, which loads together when any of it is first needed.
import { showEvent } from '../tournament/event.js';
import { followEvent } from '../tournament/model.js';
import { showOrganise } from '../tournament/organise.js';
import { showWall } from '../tournament/wall.js';

export { escortToGames } from '../tournament/escort.js';
export { eventPanel } from '../tournament/panel.js';

/** @type {import('../ui/dom.js').Screen} */
export async function show(root, signal, path) {
  if (path === '/organise') return showOrganise(root, signal);
  const [, id, wall] = /^(t-\w{1,60})(\/wall)?$/.exec(path) ?? [];
  if (!id) throw { code: 'not_found', reason: 'event.not_found' };
  (wall ? showWall : showEvent)(root, signal, await followEvent(id, signal));
}
