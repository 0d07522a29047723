import { termsOf } from '../games.js';
import { connection, hasAccount, passcodeOf, takeName } from '../session.js';
import { button, h } from '../ui/dom.js';
import { form } from '../ui/forms.js';
import { announce, setTitle } from '../ui/notify.js';
import { accountDialogs } from '../ui/parts.js';
import { nameText, playerTag } from '../ui/player.js';
import { taskButton } from '../ui/tasks.js';
import { lookUp, t } from '../words/words.js';
import { newcomerField } from './fields.js';
import { termsList } from './layout.js';
import { pledgeTo } from './pledge.js';

/** @import {Table} from './table.js' */

/** @param {Table} table */
function hostPart(table) {
  const url = new URL(`m/${table.id}`, location.href).href;
  const link = h('input', {
    type: 'text',
    readonly: true,
    value: url,
    'aria-label': t('invite.link'),
    onfocus: () => link.select(),
  });
  const copyLink = async () => {
    // The clipboard API is missing on plain HTTP, where the older command still works.
    const copied = await navigator.clipboard?.writeText(url).then(
      () => true,
      () => false,
    );
    if (!copied) link.select();
    copy.textContent = t(copied || document.execCommand('copy') ? 'copied' : 'copy_by_hand');
    announce(copy.textContent);
  };
  const copy = button(t('copy'), copyLink, 'primary');
  const share = () => navigator.share({ url }).catch(() => {});
  const cancel = async () => {
    await connection.act(table.id, { type: 'abort' });
    location.hash = '';
  };
  return [
    h('div', 'link', link, copy, 'share' in navigator && button(t('share'), share)),
    table.state.locked && h('p', 'hint', t('invite.locked')),
    h('div', 'waiting', h('p', 'grow pulse', t('invite.waiting')), taskButton(t('cancel'), cancel)),
  ];
}

/** @param {Table} table */
function guestPart(table) {
  const watch = h('p', 'hint', t('invite.watch'));
  if (table.state.rated && !hasAccount()) {
    const register = async () => (await accountDialogs()).openRegister();
    return [
      h('p', '', t('refused.account_needed')),
      taskButton(t('register'), register, 'primary'),
      watch,
    ];
  }
  const join = async (/** @type {Record<string, string>} */ { name }) => {
    await takeName(name);
    const nonce = pledgeTo(table.id, table.state.position.commitment);
    await connection.request('join', { match: table.id, passcode: passcodeOf(table.id), nonce });
  };
  return [form([newcomerField()], t('join'), join), watch];
}

/** A match that has a free seat: its terms, and the way to fill it. @param {Table} table */
export function invitationSheet(table) {
  const { state } = table;
  const terms = termsOf(state);
  const isHost = table.mine.length > 0;
  const host = state.seats.findIndex(({ player }) => player);
  const name = nameText(state.seats[host].player);
  const title = state.result
    ? t('invite.over')
    : isHost
      ? t('invite.title')
      : t('invite.from', { name });
  setTitle(title);
  const heading = [h('p', 'eyebrow', terms.title), h('h1', '', title)];
  if (state.result) {
    const why = h('p', 'muted', lookUp(`ended.${state.result.reason}`));
    return h(
      'section',
      'card sheet',
      heading,
      why,
      h('a', { class: 'button', href: '#' }, t('home')),
    );
  }
  if (state.game === 'gomoku') {
    const seat = isHost ? host : 1 - host;
    terms.list.push({ label: t('you_start'), value: t(seat === 0 ? 'black' : 'white') });
  }
  return h(
    'section',
    'card sheet',
    heading,
    isHost ? h('p', 'muted', t('invite.how')) : h('p', 'host', playerTag(state.seats[host], true)),
    isHost ? [...hostPart(table), termsList(terms)] : [termsList(terms), ...guestPart(table)],
  );
}
