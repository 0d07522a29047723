// Finding, following, challenging and blocking other players.
import { isBlocked, me, onMe } from '../session/me.js';
import { connection, isMe } from '../session/session.js';
import { listCard } from '../ui/cards.js';
import { button, fill, h } from '../ui/dom.js';
import { form, textField } from '../ui/forms.js';
import { t } from '../ui/i18n.js';
import { announce } from '../ui/notify.js';
import { playerTag } from '../ui/player.js';
import { taskButton } from '../ui/tasks.js';
import { openSeekForm } from './new_match.js';

/** @import {Player} from '../client/types.js' */

/** A person, or their program. @param {Player | null} [player] @returns {player is Player} */
export const isOtherPlayer = (player) =>
  !!player && !player.level && !player.deleted && !isMe(player);

/** @param {Player} player @param {string} [kind] Its class. */
export const challengeButton = (player, kind) =>
  !isBlocked(player) && button(t('challenge'), () => openSeekForm(player), kind);

/** @param {Player} player @param {string} [kind] Its class. */
export function followButton(player, kind) {
  const followed = !(player.id in me().following);
  const toggle = () => connection.request('follow', { player: player.id, followed });
  return !isBlocked(player) && taskButton(t(followed ? 'follow' : 'unfollow'), toggle, kind);
}

/** @param {Player} player @param {string} [kind] Its class. */
export function blockButton(player, kind) {
  const blocked = !isBlocked(player);
  const toggle = () => connection.request('block', { player: player.id, blocked });
  return taskButton(t(blocked ? 'block' : 'unblock'), toggle, kind);
}

/** Known only of those whom the player follows. @param {Player} player */
export function presenceTag({ id }) {
  const followed = me().following[id];
  const status = followed?.playing ? 'playing' : followed?.online ? 'online' : 'offline';
  return (
    followed && h('small', { class: 'presence', 'data-status': status }, t(`presence.${status}`))
  );
}

/** @param {Player} player */
const personRow = (player) =>
  h(
    'li',
    { class: 'entry', 'data-player': player.id },
    h('span', 'grow', playerTag({ player }, true), ' ', presenceTag(player)),
    isOtherPlayer(player) && challengeButton(player),
  );

export function playerSearch() {
  const results = h('ul', 'rows found');
  const find = async (/** @type {Record<string, string>} */ { who }) => {
    fill(results);
    /** @type {{players: Player[]}} */
    const { players } = await connection.request('search', { name: who });
    if (players.length === 0) throw { code: 'no_player' };
    fill(results, players.map(personRow));
    results.firstElementChild?.scrollIntoView({ block: 'nearest' });
    announce(t('top.found', { n: players.length }));
  };
  const field = textField(t('top.find'), { name: 'who', required: true, autocapitalize: 'none' });
  const refusals = { bad_request: 'refused.no_player' };
  return h('div', 'finder', form([field], t('top.find.do'), find, refusals), results);
}

/** Those whom the player follows, the available ones first, and a search. @param {AbortSignal} signal */
export function peopleCard(signal) {
  const list = h('ul', 'rows following');
  const draw = () => {
    const followed = Object.values(me().following).sort(
      (a, b) => Number(b.online) - Number(a.online) || a.player.name.localeCompare(b.player.name),
    );
    fill(
      list,
      followed.map(({ player }) => personRow(player)),
    );
  };
  onMe(draw, signal);
  return listCard('people', t('people'), null, list, playerSearch());
}
