import { connection } from '../session/session.js';
import { sheet } from '../ui/cards.js';
import { button, h, linkButton } from '../ui/dom.js';
import { explain, t } from '../ui/i18n.js';
import { setTitle } from '../ui/notify.js';
import { entranceCard } from './entrance.js';

/** Stands in for a screen that can't be shown. @param {any} error */
export function errorCard(error) {
  if (!error.code) console.error(error);
  if (['invitation_needed', 'address_banned', 'account_needed'].includes(error.reason))
    return entranceCard(error.reason);
  const lasting = ['no_page', 'no_player', 'not_found', 'no_record', 'not_moderator'].includes(
    error.code,
  );
  const isBanned = error.reason === 'banned';
  const title = t(isBanned ? 'banned' : lasting ? 'nothing_here' : 'failed');
  setTitle(title);
  return sheet(
    h('h1', '', title),
    h('p', 'muted', explain(error)),
    h(
      'div',
      'row',
      !lasting && button(t('try_again'), () => location.reload(), 'primary'),
      isBanned ? button(t('log_out'), () => connection.resume()) : linkButton(t('home'), '#'),
    ),
  );
}
