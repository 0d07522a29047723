// The leaderboards. The address follows the choice, so that a board can be shared and come back to.
import { registerButton } from '../account/dialogs.js';
import { GAMES, pools } from '../games/index.js';
import { playerSearch } from '../lobby/people.js';
import { ownRank, rankingTable } from '../players/ranking.js';
import { connection, hasAccount } from '../session/session.js';
import { fill, h } from '../ui/dom.js';
import { chips } from '../ui/forms.js';
import { explain, t } from '../ui/i18n.js';
import { setTitle } from '../ui/notify.js';

/** @returns {import('../match/game.js').Leaderboard} */
const ratings = () => ({
  value: 'rating',
  field: 'pool',
  label: t('top.rating'),
  hint: t('top.rating.hint'),
  picker(wanted, onPick) {
    const options = pools();
    const first = (options.find(({ value }) => value === wanted) ?? options[0]).value;
    return { element: chips('pool', t('rule'), options, first, onPick), first };
  },
});

/** @type {import('../ui/dom.js').Screen} */
export async function showLeaderboards(root, signal, path) {
  const ofGames = await Promise.all(GAMES.map((game) => game.leaderboards?.() ?? []));
  signal.throwIfAborted();
  const kinds = [ratings(), ...ofGames.flat()];
  const [picker, table, actions, note] = ['picker', '', 'row', 'hint'].map((name) =>
    h('div', name),
  );
  let asked = 0;

  /** @param {string} name @param {string} [wanted] */
  const open = (name, wanted = '') => {
    const kind = kinds.find(({ value }) => value === name) ?? kinds[0];
    const load = async (/** @type {string} */ which) => {
      const mine = ++asked;
      // The address changes a moment before its screen does.
      if (location.hash.startsWith('#/top'))
        history.replaceState(null, '', `#/top/${kind.value}/${which}`);
      const [content, buttons] = await Promise.all([
        connection.request('leaderboard', { board: kind.value, [kind.field]: which }).then(
          (reply) => h('div', 'stack', ownRank(reply.own), rankingTable(kind.label, reply)),
          (error) => h('p', { class: 'problem nobody', role: 'alert' }, explain(error)),
        ),
        board.actions?.(which),
      ]);
      if (mine !== asked) return;
      table.replaceChildren(content);
      fill(actions, buttons);
      fill(note, kind.hint);
    };
    const board = kind.picker(wanted, load);
    picker.replaceChildren(board.element);
    return load(board.first);
  };

  const [first, wanted] = path.split('/');
  await open(first, wanted);
  signal.throwIfAborted();
  const tabs = kinds.map(({ value, label }) => ({ value, label }));
  setTitle(t('leaderboards'));
  root.replaceChildren(
    h(
      'div',
      'column',
      h(
        'div',
        'page-head',
        h('h1', 'grow', t('leaderboards')),
        h('div', 'tabs', chips('board', t('leaderboards'), tabs, first, open)),
      ),
      h(
        'section',
        'card padded stack',
        picker,
        actions,
        table,
        note,
        !hasAccount() &&
          h('p', 'hint', t('top.guests'), ' ', registerButton(t('register'), 'linkish')),
      ),
      h('div', 'card padded', playerSearch()),
    ),
  );
}
