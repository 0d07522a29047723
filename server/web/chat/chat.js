// A chat. A match's has a column of its own where there is width, and is else behind a button.

import { openReport } from '../report/report.js';
import { isBlocked, isMuted, me, onMe } from '../session/me.js';
import { connection, isMe } from '../session/session.js';
import { button, fill, h } from '../ui/dom.js';
import { t } from '../ui/i18n.js';
import { icon } from '../ui/icons.js';
import { announce } from '../ui/notify.js';
import { nameText, playerTag } from '../ui/player.js';
import { taskButton } from '../ui/tasks.js';
import { composer } from './composer.js';

/**
 * @import {ChatLine, Player} from '../client/types.js'
 * @import {MatchModel} from '../match/model.js'
 */

const keyOf = (/** @type {ChatLine} */ { channel, line }) => `${channel} ${line}`;

/** @param {ChatLine} line @param {string} match @param {(player: Player) => Promise<void>} mute */
function lineItem({ player, channel, text }, match, mute) {
  const props = (/** @type {'chat.mute' | 'report.title'} */ key) => {
    const label = t(key, { name: nameText(player) });
    return { class: 'bare', 'aria-label': label, title: label };
  };
  return h(
    'li',
    isMe(player) ? `${channel} own` : channel,
    h(
      'div',
      'author',
      playerTag({ player }, true),
      channel === 'spectators' && h('small', '', t('chat.spectator')),
      !isMe(player) &&
        !player.deleted && [
          button(icon('flag'), () => openReport(player, match, text), props('report.title')),
          taskButton(icon('muted'), () => mute(player), props('chat.mute')),
        ],
    ),
    h('p', { dir: 'auto' }, text),
  );
}

/** @param {MatchModel} match */
function readers({ state, mine }) {
  if (state.result) return t('chat.readers.all');
  return t(mine.length > 0 ? 'chat.readers.player' : 'chat.readers.spectator');
}

/** Greetings for one tap, at the start and the end. @param {MatchModel} match @param {(text: string) => Promise<unknown>} say */
function phrases({ state, mine, topic }, say) {
  /** @type {('hello' | 'luck' | 'game' | 'thanks')[]} */
  const keys = state.result ? ['game', 'thanks'] : ['hello', 'luck'];
  const texts = keys.map((key) => t(`chat.say.${key}`));
  const isSaid = topic.chat.some(({ player, text }) => isMe(player) && texts.includes(text));
  return mine.length > 0 && !isSaid && texts.map((text) => taskButton(text, () => say(text)));
}

/**
 * @param {HTMLElement} frame @param {MatchModel | Pick<MatchModel, 'id' | 'topic'>} room A match or
 *   a tournament.
 * @param {AbortSignal} signal
 */
export function addChat(frame, room, signal) {
  const { id } = room;
  const match = 'mine' in room ? room : undefined;
  const { element: form, say, hasDraft } = composer(match ? { match: id } : { topic: id });
  const list = h('ol', {
    tabindex: 0,
    'aria-label': t('chat.lines'),
    'data-empty': t('chat.empty'),
  });
  const [unmuteList, phraseRow] = [h('div', 'unmute-list'), h('div', 'phrases')];
  const note = h('p', { class: 'hint', id: 'chat-readers' });
  const element = h(
    'section',
    { class: 'chat card', id: 'chat', 'aria-label': t('chat') },
    h('h2', '', t('chat')),
    list,
    unmuteList,
    phraseRow,
    form,
    note,
  );
  const mark = h('span', 'unread');
  const toggleChat = () => {
    const isOpen = frame.classList.toggle('chatting');
    toggle.setAttribute('aria-expanded', String(isOpen));
    list.scrollTop = list.scrollHeight;
    draw();
    if (!isOpen) return;
    list.focus({ preventScroll: true });
    element.scrollIntoView({ block: 'nearest' });
  };
  const toggle = button([icon('chat'), mark], toggleChat, {
    class: 'chat-toggle card',
    'aria-controls': 'chat',
    'aria-expanded': 'false',
  });

  const lines = () =>
    room.topic.chat.filter(({ player }) => !isMuted(player) && !isBlocked(player));
  const earlier = lines();
  const announced = new Set(earlier.map(keyOf));
  // Whatever came before one's own last line has surely been read.
  const answered = earlier.map(({ player }) => isMe(player)).lastIndexOf(true);
  const read = new Set(earlier.slice(0, answered + 1).map(keyOf));
  /** @type {Map<string, Player>} Those whom it makes sense to unmute here. */
  const knownPlayers = new Map(
    match?.state.seats.flatMap(({ player }) => (player ? [[player.id, player]] : [])),
  );

  /** @param {Player} player @param {boolean} [muted] */
  const mute = async (player, muted = true) => {
    knownPlayers.set(player.id, player);
    await connection.request('mute', { player: player.id, muted });
    list.focus({ preventScroll: true });
  };
  const unmuteLine = (/** @type {Player} */ player) =>
    h(
      'p',
      'hint',
      t('chat.muted', { name: nameText(player) }),
      ' ',
      taskButton(t('unmute'), () => mute(player, false), 'linkish'),
    );

  const draw = () => {
    const shown = lines();
    const wasAtEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 24;
    fill(
      list,
      shown.map((line) => lineItem(line, id, mute)),
    );
    fill(unmuteList, [...knownPlayers.values()].filter(isMuted).map(unmuteLine));
    fill(phraseRow, match && phrases(match, say));
    fill(note, match ? readers(match) : t('chat.readers.all'));
    const fresh = shown.filter((line) => !announced.has(keyOf(line)));
    if (wasAtEnd || fresh.some(({ player }) => isMe(player))) list.scrollTop = list.scrollHeight;
    for (const line of fresh) announced.add(keyOf(line));
    for (const { player, text } of fresh.slice(-3))
      if (!isMe(player)) announce(t('chat.says', { name: nameText(player), text }));
    if (element.offsetParent) for (const line of shown) read.add(keyOf(line));
    const n = shown.filter((line) => !read.has(keyOf(line)) && !isMe(line.player)).length;
    fill(mark, n > 0 && n);
    toggle.setAttribute('aria-label', n > 0 ? t('chat.unread', { n }) : t('chat'));
  };
  /** @type {string[]} */
  let silenced = [];
  const onSilenced = () => {
    const before = silenced;
    silenced = Object.keys({ ...me().muted, ...me().blocked });
    draw();
    // The lines that were held back come only with a snapshot.
    if (before.some((each) => !silenced.includes(each)))
      connection.request('watch', { topic: id }).catch(() => {});
  };

  frame.querySelector('.near')?.after(toggle);
  frame.append(element);
  connection.on('chat', ({ topic }) => topic === id && draw(), signal);
  connection.on(
    'change',
    ({ topic, state, before }) => topic === id && state.status !== before?.status && draw(),
    signal,
  );
  onMe(onSilenced, signal);
  if (hasDraft && toggle.offsetParent) toggleChat();
}
