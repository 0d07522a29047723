import { registerButton } from '../account/dialogs.js';
import { nameField } from '../account/fields.js';
import { rename } from '../account/names.js';
import { nonceFor } from '../session/nonces.js';
import { connection, hasAccount, keepPasscode, passcodeOf } from '../session/session.js';
import { sheet } from '../ui/cards.js';
import { button, h, linkButton } from '../ui/dom.js';
import { form, textField } from '../ui/forms.js';
import { lookUp, t } from '../ui/i18n.js';
import { announce, setTitle } from '../ui/notify.js';
import { nameText, playerTag } from '../ui/player.js';
import { recall } from '../ui/storage.js';
import { taskButton } from '../ui/tasks.js';
import { termsList, termsOf } from './layout.js';

/** @import {MatchModel} from './model.js' */

/** A link, with the ways to pass it on. @param {string} url */
export function linkField(url) {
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
  return h('div', 'link', link, copy, 'share' in navigator && button(t('share'), share));
}

/** @param {MatchModel} match */
function hostPart(match) {
  const cancel = async () => {
    await connection.act(match.id, { type: 'abort' });
    location.hash = '';
  };
  return [
    linkField(new URL(`m/${match.id}`, location.href).href),
    match.state.locked && h('p', 'hint', t('invite.locked')),
    h('div', 'waiting', h('p', 'grow pulse', t('invite.waiting')), taskButton(t('cancel'), cancel)),
  ];
}

/** @param {MatchModel} match */
function guestPart(match) {
  const watch = h('p', 'hint', t('invite.watch'));
  if (match.state.rated && !hasAccount()) {
    return [
      h('p', '', t('refused.account_needed')),
      registerButton(t('register'), 'primary'),
      watch,
    ];
  }
  const join = async (/** @type {Record<string, string>} */ { name }) => {
    await rename(name);
    const nonce = nonceFor(match.id, match.state.position.commitment);
    await connection.request('join', { match: match.id, passcode: passcodeOf(match.id), nonce });
  };
  return [form([guestNameField()], t('join'), join), watch];
}

/** A match that has a free seat: its terms, and the way to fill it. @param {MatchModel} match */
export function invitationCard(match) {
  const { state } = match;
  const terms = termsOf(match.game, state);
  const isHost = match.mine.length > 0;
  const host = state.seats.findIndex(({ player }) => player);
  const name = nameText(state.seats[host].player);
  const title = state.result
    ? t('invite.over')
    : isHost
      ? t('invite.title')
      : t('invite.from', { name });
  setTitle(title);
  const heading = [h('p', 'overline', terms.title), h('h1', '', title)];
  if (state.result) {
    const why = h('p', 'muted', lookUp(`ended.${state.result.reason}`));
    return sheet(heading, why, linkButton(t('home'), '#'));
  }
  const side = match.game.sideName?.(isHost ? host : 1 - host);
  if (side) terms.list.push({ label: t('you_start'), value: side });
  return sheet(
    heading,
    isHost ? h('p', 'muted', t('invite.how')) : h('p', 'host', playerTag(state.seats[host], true)),
    isHost ? [...hostPart(match), termsList(terms)] : [termsList(terms), ...guestPart(match)],
  );
}

/** Resolves once the match is being watched. @param {HTMLElement} root @param {string} id */
export const askPasscode = (root, id) =>
  new Promise((resolve) => {
    const watch = async (/** @type {Record<string, string>} */ { passcode }) => {
      await connection.request('watch', { topic: id, passcode });
      keepPasscode(id, passcode);
      resolve(undefined);
    };
    setTitle(t('locked'));
    root.replaceChildren(
      sheet(
        h('h1', '', t('locked')),
        h('p', 'muted', t('locked.hint')),
        form([passcodeField(true)], t('locked.open'), watch),
      ),
    );
    root.querySelector('input')?.focus();
  });

const MAX_PASSCODE_BYTES = 64;

/** @param {boolean} required To open a match. To create one, it is optional. */
export function passcodeField(required) {
  /** @type {import('../ui/dom.js').Handler} */
  const oninput = (_, input) => {
    const bytes = new TextEncoder().encode(input.value.trim()).length;
    input.setCustomValidity(bytes > MAX_PASSCODE_BYTES ? t('passcode.long') : '');
  };
  return textField(t('passcode'), {
    name: 'passcode',
    required,
    placeholder: !required && t('passcode.optional'),
    autocapitalize: 'none',
    spellcheck: 'false',
    oninput,
  });
}

/** Only a guest who has yet to play is asked for a name. */
export const guestNameField = () => !hasAccount() && !recall('hasPlayed') && nameField();
