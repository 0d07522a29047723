import { connection } from '../session.js';
import { button, h } from '../ui/dom.js';
import { setTitle } from '../ui/notify.js';
import { explain, t } from '../words/words.js';

/** Stands in for a screen that can't be shown. @param {any} error */
export function problemSheet(error) {
  if (!error.code) console.error(error);
  const lasting = ['no_page', 'no_player', 'not_found', 'no_record'].includes(error.code);
  const isShutOut = error.reason === 'banned';
  const title = t(isShutOut ? 'banned' : lasting ? 'nothing_here' : 'failed');
  setTitle(title);
  return h(
    'section',
    'card sheet',
    h('h1', '', title),
    h('p', 'muted', explain(error)),
    h(
      'div',
      'row',
      !lasting && button(t('try_again'), () => location.reload(), 'primary'),
      isShutOut
        ? button(t('log_out'), () => connection.resume())
        : h('a', { class: 'button', href: '#' }, t('home')),
    ),
  );
}
