// The player's unfinished games.

import { findGame, gameOf } from '../games/index.js';
import { termsOf } from '../match/layout.js';
import { connection, follow, seatsOf } from '../session/session.js';
import { linkRow, listCard } from '../ui/cards.js';
import { fill, h } from '../ui/dom.js';
import { t } from '../ui/i18n.js';
import { playerTag } from '../ui/player.js';

/** @import {State} from '../client/types.js' */

/** @param {State} state */
function awaitsMe(state) {
  const mine = seatsOf(state);
  return mine.length === 1 && state.position.turn === mine[0];
}

/** @param {string} id @param {State} state */
function gameLink(id, state) {
  const mine = seatsOf(state);
  const rival = state.seats.find(({ player }, seat) => player && !mine.includes(seat));
  const { title, summary } = termsOf(gameOf(state.game), state);
  const myTurn = awaitsMe(state);
  const waiting = state.status === 'waiting';
  const heading = rival
    ? [h('span', '', t('against', { game: title })), ' ', playerTag(rival)]
    : title;
  const tag =
    (myTurn || waiting) &&
    h('span', myTurn ? 'tag urgent' : 'tag', t(waiting ? 'invited' : 'your_turn'));
  return h('li', '', linkRow(`#${id}`, h('strong', 'versus', heading), summary, tag));
}

/** The list, and a reminder of those that wait for a move. @param {AbortSignal} signal */
export function yourGames(signal) {
  const list = h('ul', 'rows');
  const reminder = h('p', 'reminder');
  const followed = new Set();
  const draw = () => {
    const open = connection.matches.flatMap((id) => {
      const state = followed.has(id) && connection.topics.get(id)?.state;
      return state && state.status !== 'finished' && findGame(state.game) ? [{ id, state }] : [];
    });
    const due = open.filter(({ state }) => awaitsMe(state));
    fill(
      list,
      open.map(({ id, state }) => gameLink(id, state)),
    );
    fill(
      reminder,
      due.length > 0 &&
        h('a', { class: 'tag urgent', href: `#${due[0].id}` }, t('your_turns', { n: due.length })),
    );
  };
  const load = () => {
    for (const id of connection.matches.filter((each) => !followed.has(each))) {
      followed.add(id);
      follow(id, signal).catch(() => {});
    }
    draw();
  };
  connection.on('change', ({ topic }) => followed.has(topic) && draw(), signal);
  connection.on('welcome', load, signal);
  connection.on('paired', load, signal);
  load();
  return { element: listCard('yours', t('your_games'), null, list), reminder };
}
