import { orReload } from '../../session/http.js';
import { connection } from '../../session/session.js';
import { button, h, linkButton } from '../../ui/dom.js';
import { taskButton } from '../../ui/tasks.js';
import { locales, t } from './i18n.js';
import { leaderboards } from './leaderboards.js';
import { form, playLevel, quickPairing, startMatch3 } from './new_game.js';
import { createView } from './play.js';
import { seatSummary } from './scoreboard.js';
import { levelTitle, nextToWin, summary, terms } from './terms.js';
import { tileArt } from './tiles.js';

const CARD_TILES = '2 5 4 1 6 3 5 2 4 4 3 1 1 * 1 4- 6 2 6 5+ 2 3 4 5 2 1 3'.split(' ');

function nextLevelButton() {
  const next = () => connection.request('levels').then((reply) => nextToWin(reply.levels));
  const play = async () => playLevel((await next()).id);
  const element = taskButton(t('play'), play, 'primary');
  next().then(
    (level) => element.replaceChildren(t('play_level', { level: levelTitle(level) })),
    () => {},
  );
  return element;
}

const dailyButton = (/** @type {string} */ label) =>
  taskButton(label, () => startMatch3({ mode: 'daily' }));

/** @type {import('../../match/game.js').Game} */
export const match3 = {
  id: 'match3',
  locales,
  card: ({ invite }) => ({
    title: t('match3'),
    pitch: t('match3.pitch'),
    art: h('div', '', CARD_TILES.map(tileArt)),
    buttons: [
      nextLevelButton(),
      h(
        'div',
        'row',
        linkButton(t('levels'), '#/levels'),
        dailyButton(t('daily')),
        button(t('duel'), invite),
      ),
    ],
  }),
  summary,
  terms,
  pools: () => [{ value: 'duel', label: t('mode.duel') }],
  form,
  quickPairing,
  createView,
  createReplay: async (...given) => (await orReload(import('./replay.js'))).createReplay(...given),
  create: (fields) => startMatch3(fields.options, fields),
  picture: ({ position }, isSmall) =>
    !isSmall &&
    t('points', {
      n: position.boards.map((/** @type {{score: number}} */ { score }) => score).join(' : '),
    }),
  seat: ({ position }, seat) => seatSummary(position.boards[seat]),
  isDealt: true,
  soloResult({ result, position, options }) {
    const won = result?.winner === 0;
    // Running out of moves is a loss only where there are goals.
    const hasGoals = position.level?.goals.length > 0 || options.target;
    const spent = position.daily ? 'daily.done' : hasGoals ? 'out_of_moves' : 'all_played';
    const otherwise = result?.reason === 'out_of_moves' ? spent : 'game_over';
    const why = t('points', { n: position.boards[0].score });
    return { title: t(won ? 'cleared' : otherwise), why, won };
  },
  soloButton: () => dailyButton(t('seeks.daily')),
  leaderboards,
  routes: [
    [
      /^\/levels$/,
      async (...visit) => (await orReload(import('./level_map.js'))).showLevelMap(...visit),
    ],
  ],
};
