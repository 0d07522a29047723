// What is behind the name in the header.
import { setMuted } from '../chat/mute.js';
import { nameField } from '../match/fields.js';
import { connection, hasAccount, takeName } from '../session.js';
import { openDialog } from '../ui/dialogs.js';
import { button, fill, h } from '../ui/dom.js';
import { toast } from '../ui/notify.js';
import { playerTag } from '../ui/player.js';
import { taskButton } from '../ui/tasks.js';
import { t } from '../words/words.js';
import { openForm } from './fields.js';
import { openDeletion, openLogin, openPasswordChange, openRegister } from './forms.js';

export { openLogin, openRegister };

function mutedList() {
  const element = h('div', { class: 'muted-players', tabindex: -1 });
  const row = (/** @type {import('../client/types.js').Player} */ player) => {
    const unmute = async () => {
      await setMuted(player, false);
      draw();
      element.focus();
    };
    return h(
      'li',
      '',
      playerTag({ player }),
      taskButton(t('unmute'), unmute, { 'data-player': player.id }),
    );
  };
  const draw = () =>
    fill(
      element,
      connection.muted.length > 0 && [
        h('h3', '', t('muted')),
        h('ul', '', connection.muted.map(row)),
      ],
    );
  draw();
  return element;
}

function profileLink() {
  const onclick = () => link.closest('dialog')?.close();
  const href = `#/player/${connection.player?.id}`;
  /** @type {HTMLElement} */
  const link = h('a', { class: 'button', href, onclick }, t('your_profile'));
  return link;
}

function openGuestMenu() {
  const sheet = {
    title: t('guest.title'),
    fields: [nameField(connection.player?.name), h('p', 'hint', t('name.hint'))],
    verb: t('save'),
    wrong: { bad_request: t('name.bad') },
    after: [
      h(
        'div',
        'menu apart',
        h('p', 'muted', t('register.pitch')),
        h(
          'div',
          'row',
          button(t('register'), () => openRegister()),
          button(t('log_in'), openLogin),
        ),
        profileLink(),
      ),
      mutedList(),
      button(t('delete.guest'), openDeletion, 'bare grave'),
    ],
  };
  openForm(sheet, ({ name }) => takeName(name))
    .querySelector('input')
    ?.select();
}

function openAccountMenu() {
  /** @param {boolean} everywhere */
  const logOut = (everywhere) => async () => {
    await connection.request('logout', { everywhere });
    dialog.close();
    toast(t(everywhere ? 'log_out.all.done' : 'log_out.done'));
  };
  const dialog = openDialog(
    connection.player?.name ?? '',
    h(
      'div',
      'menu',
      profileLink(),
      button(t('password.change'), openPasswordChange),
      taskButton(t('log_out'), logOut(false)),
      taskButton(t('log_out.all'), logOut(true)),
    ),
    mutedList(),
    button(t('delete'), openDeletion, 'bare grave'),
  );
  dialog.classList.add('small', 'account');
}

export const openMenu = () => (hasAccount() ? openAccountMenu() : openGuestMenu());
