import { fromMenu, openLogin, registerButton } from '../account/dialogs.js';
import { openRecovery } from '../account/recovery.js';
import { connection } from '../session/session.js';
import { sheet } from '../ui/cards.js';
import { button, h } from '../ui/dom.js';
import { form, textField } from '../ui/forms.js';
import { t } from '../ui/i18n.js';
import { setTitle } from '../ui/notify.js';
import { recall } from '../ui/storage.js';

function invitationForm() {
  const value = connection.invitation;
  const fields = [
    textField(t('entrance.code'), {
      name: 'code',
      value,
      required: true,
      maxlength: 80,
      autocapitalize: 'none',
    }),
    value && h('p', { class: 'problem', role: 'alert' }, t('entrance.wrong')),
  ];
  return form(fields, t('entrance.enter'), async ({ code }) => {
    connection.invitation = code;
    connection.resume();
  });
}

/**
 * Stands in for every screen while the server lets no guest in.
 * @param {'invitation_needed' | 'address_banned' | 'account_needed'} reason
 */
export function entranceCard(reason) {
  const isGuest = reason === 'account_needed';
  setTitle(t('entrance'));
  return sheet(
    h('h1', '', t('entrance')),
    h('p', 'muted', t(`entrance.${reason}`)),
    reason === 'invitation_needed' && invitationForm(),
    isGuest && registerButton(t('register'), 'primary'),
    h('div', 'row', button(t('log_in'), openLogin), button(t('recovery'), openRecovery)),
    isGuest &&
      recall('hasPlayed') &&
      button(t('delete.guest'), fromMenu('openDeletion'), 'bare destructive'),
  );
}
