// Finding any player, and all that a moderator may know of one.
import { poolName } from '../games/index.js';
import { gameRow } from '../players/history.js';
import { linkRow } from '../ui/cards.js';
import { dateText } from '../ui/dates.js';
import { h } from '../ui/dom.js';
import { form, textField } from '../ui/forms.js';
import { nameText, playerTag, ratingText } from '../ui/player.js';
import { admin, paged } from './admin.js';
import { actRow } from './audit.js';
import { caseRow } from './cases.js';
import { ratedGames } from './games.js';
import { t } from './i18n.js';
import { dotted, section, table } from './parts.js';
import { standing } from './standing.js';

/**
 * @import {Player} from '../client/types.js'
 * @import {Page, PlayerDetails} from './types.js'
 */

/** The search is in the address, so that Back returns to its results. @param {string} query @returns {Promise<Page>} */
export async function searchPage(query) {
  const name = new URLSearchParams(query).get('name') ?? '';
  /** @type {Player[]} */
  const players = name ? (await admin('players', { name })).players : [];
  const field = textField(t('mod.find'), {
    name: 'name',
    value: name,
    required: true,
    maxlength: 64,
    autocapitalize: 'none',
  });
  const find = async (/** @type {Record<string, string>} */ answers) => {
    location.hash = `/console/players/${new URLSearchParams(answers)}`;
  };
  const rows = players.map((player) =>
    h('li', '', linkRow(`#/console/player/${player.id}`, playerTag({ player }), player.id)),
  );
  return {
    title: t('people'),
    content: [
      h('div', 'card padded finder', form([field], t('top.find.do'), find)),
      name && section(t('top.found', { n: rows.length }), h('ul', 'rows', rows)),
    ],
  };
}

/** @param {PlayerDetails['ratings']} ratings */
function ratingsTable(ratings) {
  const rows = Object.entries(ratings).map(([pool, record]) => [
    poolName(pool),
    ratingText(record),
    record.wins,
    record.losses,
    record.draws,
  ]);
  return (
    rows.length > 0 &&
    table([t('game'), t('rating'), t('wins_count'), t('losses_count'), t('draws_count')], rows)
  );
}

/** @param {string} id @param {() => void} refresh @returns {Promise<Page>} */
export async function playerPage(id, refresh) {
  const rows = (/** @type {PlayerDetails} */ { player, history }) =>
    history.map((game) => gameRow(game, player.id, `#/console/game/${game.match}`));
  const { reply, list, more } = await paged('player', { player: id, limit: 20 }, rows);
  /** @type {PlayerDetails} */
  const { player, created_at, ratings, cases, acts, games } = reply;
  const facts = [
    !player.account && t('guest'),
    t('since', { date: dateText(created_at) }),
    h('a', { href: `#/player/${player.id}` }, t('mod.profile')),
  ];
  return {
    title: nameText(player),
    content: [
      h(
        'section',
        'card padded stack',
        h('p', 'hint', dotted(facts)),
        standing(reply, refresh),
        ratingsTable(ratings),
      ),
      section(t('mod.cases'), h('ul', 'rows', cases.map(caseRow))),
      section(t('mod.earlier'), h('ul', 'rows', acts.map(actRow))),
      section(t('history'), list, more),
      games.length > 0 && section(t('mod.rated_games'), ratedGames(games)),
    ],
  };
}
