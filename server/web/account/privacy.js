// Who may reach the player, and a copy of their data.
import { fetchOwnData, saveFile } from '../session/http.js';
import { me, onMe } from '../session/me.js';
import { connection } from '../session/session.js';
import { openDialog } from '../ui/dialogs.js';
import { fill, h } from '../ui/dom.js';
import { t } from '../ui/i18n.js';
import { showError } from '../ui/notify.js';
import { playerTag } from '../ui/player.js';
import { taskButton } from '../ui/tasks.js';

/** @param {'muted' | 'blocked'} list @param {'mute' | 'block'} request @param {AbortSignal} signal */
function playerList(list, request, signal) {
  const element = h('div', { class: `player-list ${list}-players`, tabindex: -1 });
  const row = (/** @type {import('../client/types.js').Player} */ player) => {
    const undo = async () => {
      await connection.request(request, { player: player.id, [list]: false });
      element.focus();
    };
    return h(
      'li',
      { 'data-player': player.id },
      playerTag({ player }),
      taskButton(t(`un${request}`), undo),
    );
  };
  onMe(() => {
    const rows = Object.values(me()[list]).map(row);
    fill(
      element,
      h('h3', '', t(list)),
      rows.length > 0 ? h('ul', '', rows) : h('p', 'hint', t('nobody')),
    );
  }, signal);
  return element;
}

/** @param {AbortSignal} signal */
function challengesSwitch(signal) {
  const draw = () => {
    box.checked = me().preferences.challenges;
  };
  const onchange = () =>
    connection.request('set_preferences', { challenges: box.checked }).catch(showError).then(draw);
  const box = h('input', { type: 'checkbox', onchange });
  onMe(draw, signal);
  return h('label', 'switch', box, t('challenges.on'));
}

export function openPrivacy() {
  const open = new AbortController();
  const download = async () => saveFile('inarow.json', await (await fetchOwnData()).blob());
  const dialog = openDialog(
    t('privacy'),
    challengesSwitch(open.signal),
    playerList('blocked', 'block', open.signal),
    playerList('muted', 'mute', open.signal),
    taskButton(t('privacy.download'), download),
  );
  dialog.classList.add('small');
  dialog.addEventListener('close', () => open.abort());
}
