// The player's unfinished games.
import { termsOf } from '../games.js';
import { connection, follow, seatsOf } from '../session.js';
import { fill, h } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { playerTag } from '../ui/player.js';
import { t } from '../words/words.js';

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
  const { title, summary } = termsOf(state);
  const myTurn = awaitsMe(state);
  const waiting = state.status === 'waiting';
  const heading = rival
    ? [h('span', '', t('against', { game: title })), ' ', playerTag(rival)]
    : title;
  return h(
    'li',
    '',
    h(
      'a',
      { class: 'entry', href: `#${id}` },
      h('span', 'grow', h('strong', 'versus', heading), h('small', '', summary)),
      (myTurn || waiting) &&
        h('span', myTurn ? 'tag urgent' : 'tag', t(waiting ? 'invited' : 'your_turn')),
      icon('next'),
    ),
  );
}

/** The list, and a reminder of those that wait for a move. @param {AbortSignal} signal */
export function yourGames(signal) {
  const list = h('ul', 'rows');
  const reminder = h('p', 'reminder');
  const followed = new Set();
  const draw = () => {
    const open = connection.matches.flatMap((id) => {
      const state = followed.has(id) && connection.topics.get(id)?.state;
      return state && state.status !== 'finished' ? [{ id, state }] : [];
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
  const head = h('div', 'card-head', h('h2', '', t('your_games')));
  return { element: h('section', 'card listing yours', head, list), reminder };
}
