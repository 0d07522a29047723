// The player's own part in a tournament, and the ways in and out.
import { registerButton } from '../account/dialogs.js';
import { rename } from '../account/names.js';
import { guestNameField, passcodeField } from '../match/invitation.js';
import { me } from '../session/me.js';
import { hasAccount, keepPasscode, passcodeOf } from '../session/session.js';
import { openDialog } from '../ui/dialogs.js';
import { h, linkButton } from '../ui/dom.js';
import { form } from '../ui/forms.js';
import { nameText } from '../ui/player.js';
import { taskButton } from '../ui/tasks.js';
import { t } from './i18n.js';
import { totalText } from './words.js';

/** @import {EventModel} from './model.js' */

/** Asks first for whatever the server needs. @param {EventModel} event */
export async function enter(event) {
  const isNew = !event.topic.standing;
  const known = passcodeOf(event.id);
  const fields = [
    isNew && guestNameField(),
    isNew && event.state.locked && !known && passcodeField(true),
  ];
  if (!fields.some(Boolean)) return event.request('enter', { passcode: known });
  const submit = async (/** @type {Record<string, string>} */ { name, passcode = known ?? '' }) => {
    await rename(name);
    await event.request('enter', { passcode: passcode || undefined });
    keepPasscode(event.id, passcode);
    dialog.close();
  };
  const dialog = openDialog(event.state.name, form(fields, t('enter'), submit));
  dialog.classList.add('small');
}

/** @param {EventModel} event */
export function rankText({ state, topic: { standing } }) {
  if (!standing || state.round === 0) return '';
  return t('own.rank', {
    rank: standing.rank,
    all: state.entrants,
    points: totalText(standing.score),
  });
}

/** What to tell the player, and what they may press. @param {EventModel} event */
function situation(event) {
  const { status, system, rated, round, rounds } = event.state;
  const { standing } = event.topic;
  const join = (/** @type {string} */ label) =>
    taskButton(label, () => enter(event), event.isOrganiser ? '' : 'primary');
  const leave = (/** @type {string} */ label) => taskButton(label, () => event.request('leave'));
  if (status === 'finished') return {};
  if (!standing) {
    if (status === 'playing' && system === 'round_robin') return {};
    if (rated && !hasAccount())
      return {
        line: t('refused.event.account_needed'),
        action: registerButton(t('register'), 'primary'),
      };
    return { action: join(t(event.isOrganiser ? 'enter.too' : 'enter')) };
  }
  if (standing.status === 'removed') return { line: t('refused.event.removed'), isWarning: true };
  if (status === 'playing' && round === rounds) return { line: t('own.last_round') };
  if (standing.status !== 'active')
    return { line: t(`own.${standing.status}`), action: join(t('come_back')), isWarning: true };
  if (status === 'waiting') return { line: t('own.entered'), action: leave(t('leave')) };
  const hasBye = event.state.players[me().player?.id ?? '']?.results[round - 1] === 'b';
  return {
    line: t(hasBye ? 'own.bye' : 'own.active'),
    action: leave(t(system === 'arena' ? 'pause' : 'leave')),
  };
}

/** @param {EventModel} event */
export function ownParts(event) {
  const { line, action, isWarning } = situation(event);
  const games = Object.entries(me().matches)
    .filter(([, { tournament, status }]) => tournament === event.id && status === 'playing')
    .map(([id, { opponent }]) =>
      linkButton(t('own.game', { name: nameText(opponent) }), `#${id}`, 'primary'),
    );
  const rank = rankText(event);
  const said = (isWarning || games.length === 0) && line;
  return [
    h(
      'p',
      { class: 'grow', role: 'status' },
      rank && h('strong', '', rank),
      said && h('span', isWarning ? 'notice' : 'hint', said),
    ),
    action,
    ...games,
  ];
}
