import { ratingChart } from '../players/chart.js';
import { dateText } from '../players/dates.js';
import { historyCard } from '../players/history.js';
import { POOLS, poolName } from '../players/pools.js';
import { connection, isMe } from '../session.js';
import { h } from '../ui/dom.js';
import { chips } from '../ui/forms.js';
import { setTitle } from '../ui/notify.js';
import { accountDialogs } from '../ui/parts.js';
import { nameText, playerTag, ratingText } from '../ui/player.js';
import { taskButton } from '../ui/tasks.js';
import { number, t } from '../words/words.js';

/** @import {Player, PoolRecord} from '../client/types.js' */

const gamesOf = (/** @type {PoolRecord} */ { wins, losses, draws }) => wins + losses + draws;

/** @param {Record<string, PoolRecord>} ratings */
function ratingsCard(ratings) {
  const pools = POOLS.filter((pool) => ratings[pool]).sort(
    (a, b) => gamesOf(ratings[b]) - gamesOf(ratings[a]),
  );
  if (pools.length === 0) return undefined;
  const detail = h('div', 'stack');
  const draw = (/** @type {string} */ name) => {
    const pool = pools.find((each) => each === name) ?? pools[0];
    const record = ratings[pool];
    const figures = [
      [t('rating'), ratingText(record)],
      [t('wins_count'), number(record.wins)],
      [t('losses_count'), number(record.losses)],
      [t('draws_count'), number(record.draws)],
    ];
    detail.replaceChildren(
      h(
        'dl',
        'record',
        figures.map(([label, value]) => h('div', '', h('dt', '', label), h('dd', '', value))),
      ),
      h(
        'p',
        'hint',
        record.provisional && `${t('provisional')} `,
        h('a', { href: `#/top/rating/${pool}` }, t('see_ranking')),
      ),
      record.chart.length > 0 ? ratingChart(poolName(pool), record.chart) : '',
    );
  };
  draw(pools[0]);
  const options = pools.map((value) => ({
    value,
    label: `${poolName(value)} ${ratingText(ratings[value])}`,
  }));
  return h(
    'section',
    'card padded stack ratings',
    chips('pool', t('ratings'), options, pools[0], draw),
    detail,
  );
}

/** @param {Player} player @param {number} createdAt */
function heading(player, createdAt) {
  const own = player.account
    ? taskButton(t('account'), async () => (await accountDialogs()).openMenu())
    : taskButton(t('register'), async () => (await accountDialogs()).openRegister(), 'primary');
  return h(
    'div',
    'page-head',
    h(
      'div',
      'grow',
      h('h1', '', playerTag({ player })),
      !player.deleted && h('p', 'muted', t('since', { date: dateText(createdAt) })),
    ),
    isMe(player) && own,
  );
}

/** @type {import('../main.js').Screen} */
export async function show(root, signal, id) {
  const [{ player, created_at, ratings }, { daily }] = await Promise.all([
    connection.request('profile', { player: id }),
    connection.request('commitment'),
  ]).catch((error) => {
    throw error.code === 'not_found' ? { code: 'no_player' } : error;
  });
  const history = !player.deleted && (await historyCard(id, daily.day));
  signal.throwIfAborted();
  let head = heading(player, created_at);
  const rename = (/** @type {Player} */ now) => {
    if (now.id !== id) return;
    const old = head;
    head = heading(now, created_at);
    old.replaceWith(head);
  };
  connection.on('player', rename, signal);
  setTitle(nameText(player));
  root.replaceChildren(h('div', 'column', head, ratingsCard(ratings), history));
}
