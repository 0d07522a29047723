// The standings, as a list and as a cross-table.
import { connection, isMe } from '../session/session.js';
import { openDialog } from '../ui/dialogs.js';
import { button, fill, h } from '../ui/dom.js';
import { translate } from '../ui/i18n.js';
import { nameText, playerTag } from '../ui/player.js';
import { taskButton } from '../ui/tasks.js';
import { playerButton } from './games.js';
import { t } from './i18n.js';
import { byRank, every, inOrder } from './model.js';
import { pointsText, SIGNS, signOf, totalText } from './words.js';

/**
 * @import {Child} from '../ui/dom.js'
 * @import {EventModel} from './model.js'
 * @import {Row, Tournament} from './types.js'
 */

const PAGE_SIZE = 50;
const PAGE_REFRESH_MS = 3000;

/** @param {string} sign */
function mark(sign) {
  const [shown, kind] = SIGNS[sign];
  const label = translate(`sign.${kind}`);
  return h(
    'span',
    { class: `sign sign-${kind}`, role: 'img', title: label, 'aria-label': label },
    shown,
  );
}

/** @param {Child} text @param {string} kind @param {string} [title] What the text is short for. */
const heading = (text, kind, title) =>
  h('th', { class: kind, scope: 'col' }, title ? h('abbr', { title }, text) : text);

/**
 * @param {Tournament} state @param {Row[]} rows
 * @param {(row: Row) => Child} nameOf
 */
export function standingsTable(
  { system, round },
  rows,
  nameOf = (row) => playerTag({ player: row.player }),
) {
  /** @type {('score' | 'buchholz' | 'sonneborn_berger')[]} */
  const figures =
    round === 0
      ? []
      : system === 'swiss'
        ? ['score', 'buchholz', 'sonneborn_berger']
        : ['score', 'sonneborn_berger'];
  const line = (/** @type {Row} */ row) =>
    h(
      'tr',
      isMe(row.player) ? 'own' : '',
      h('td', 'place', row.rank),
      h(
        'th',
        { scope: 'row' },
        nameOf(row),
        h(
          'div',
          'signs',
          [...row.results].map(mark),
          row.status !== 'active' && h('small', '', t(`attendance.${row.status}`)),
        ),
      ),
      figures.map((name) => h('td', `points ${name}`, pointsText(row[name] ?? 0))),
    );
  const head = [
    heading('#', 'place', t('rank')),
    heading(t('player'), ''),
    ...figures.map((name) =>
      heading(t(`figure.${name}.short`), `points ${name}`, t(`figure.${name}`)),
    ),
  ];
  return h('table', 'standings', h('thead', '', h('tr', '', head)), h('tbody', '', rows.map(line)));
}

/** @param {Tournament} state */
function explainOrder({ system }) {
  const isSwiss = system === 'swiss';
  const lines = [
    t('order.score'),
    isSwiss && t('order.buchholz'),
    t('order.sonneborn_berger'),
    system === 'round_robin' && t('order.wins'),
    t('order.rating'),
  ];
  const signs = Object.entries(SIGNS).filter(([sign]) => isSwiss || sign !== 'b');
  openDialog(
    t('order'),
    h(
      'ol',
      'order',
      lines.map((line) => line && h('li', '', line)),
    ),
    h('p', '', t(isSwiss ? 'order.unplayed' : 'order.forfeit')),
    h(
      'ul',
      'sign-key',
      signs.map(([sign, [, kind]]) =>
        h('li', '', h('span', { 'aria-hidden': 'true' }, mark(sign)), translate(`sign.${kind}`)),
      ),
    ),
  ).classList.add('small');
}

/** @param {EventModel} event @param {AbortSignal} signal */
export function standingsView(event, signal) {
  const element = h('div');
  /** @type {{rows: Row[], seq: number} | undefined} A later page than the state has. */
  let page;
  let isTurning = false;
  const turnTo = async (/** @type {{from: number} | {player?: string}} */ fields) => {
    const { seq } = event.topic;
    isTurning = true;
    const reply = await event.request('standings', fields).finally(() => {
      isTurning = false;
    });
    const rows = byRank(reply.players);
    page = rows[0]?.rank > 1 ? { rows, seq } : undefined;
    draw();
  };
  const pager = (/** @type {Row[]} */ rows) => {
    const [from, to] = [rows[0].rank, rows[0].rank + rows.length - 1];
    const turn = (/** @type {'earlier' | 'later'} */ way, /** @type {number} */ rank) =>
      taskButton(way === 'earlier' ? '‹' : '›', () => turnTo({ from: rank }), {
        'aria-label': t(`page.${way}`),
        'data-key': way,
        disabled: rank < 1 || rank > event.state.entrants,
      });
    return h(
      'div',
      { class: 'pager', 'data-repeats': true },
      turn('earlier', from - PAGE_SIZE),
      h('strong', '', t('page', { from, to, all: event.state.entrants })),
      event.topic.standing &&
        taskButton(t('page.own'), () => turnTo({ player: connection.player?.id }), 'linkish'),
      turn('later', to + 1),
    );
  };
  const draw = () => {
    const { state } = event;
    const rows = page?.rows ?? byRank(state.players);
    if (rows.length === 0) return fill(element, h('p', 'hint', t('standings.none')));
    fill(
      element,
      rows.length < state.entrants && pager(rows),
      standingsTable(state, rows, ({ player }) => playerButton(event, player)),
      h(
        'p',
        'hint',
        button(t('order'), () => explainOrder(state), 'linkish'),
      ),
    );
  };
  const refresh = () => {
    if (page && page.seq !== event.topic.seq && element.isConnected && !isTurning)
      turnTo({ from: page.rows[0].rank }).catch(() => {});
  };
  every(PAGE_REFRESH_MS, refresh, signal);
  return { element, draw };
}

/** Everybody's results against everybody. @param {EventModel} event */
export function crossTableView(event) {
  const element = h('div', {
    class: 'cross',
    role: 'region',
    tabindex: 0,
    'aria-label': t('view.cross'),
  });
  const draw = () => {
    const rows = byRank(event.state.players);
    /** @type {Record<string, Node[]>} By the two players' ids. */
    const cells = {};
    for (const { match, seats, result, walkover } of inOrder(event.state.games)) {
      if (!result && event.state.status === 'finished') continue;
      for (const seat of [0, 1]) {
        const sign = mark(signOf(result, seat));
        const key = `${seats[seat]} ${seats[1 - seat]}`;
        cells[key] = [...(cells[key] ?? []), walkover ? sign : h('a', { href: `#${match}` }, sign)];
      }
    }
    const line = (/** @type {Row} */ { player, rank, score }) =>
      h(
        'tr',
        isMe(player) ? 'own' : '',
        h('th', { scope: 'row' }, h('div', '', h('small', '', rank), playerButton(event, player))),
        h('td', 'score', pointsText(score)),
        rows.map((other) =>
          h('td', other.rank === rank ? 'self' : '', cells[`${player.id} ${other.player.id}`]),
        ),
      );
    const head = [
      heading(t('player'), ''),
      heading(t('figure.score.short'), '', t('figure.score')),
      ...rows.map(({ rank, player }) => heading(rank, '', nameText(player))),
    ];
    fill(
      element,
      h('table', '', h('thead', '', h('tr', '', head)), h('tbody', '', rows.map(line))),
    );
  };
  return { element, draw };
}

/** The first three, once the event is over. @param {Tournament} state */
export function podium({ status, players }) {
  const top = byRank(players).filter(({ rank, score }) => rank <= 3 && score > 0);
  const step = (/** @type {Row} */ { rank, player, score }) =>
    h(
      'li',
      `place-${rank}`,
      h('bdi', '', nameText(player)),
      h('small', '', totalText(score)),
      h('strong', '', rank),
    );
  return (
    status === 'finished' &&
    top.length > 0 &&
    h('ol', { class: 'podium', 'aria-label': t('podium') }, top.map(step))
  );
}
