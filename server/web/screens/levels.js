import { stars } from '../match3/scoreboard.js';
import { startMatch3 } from '../match3/start.js';
import { goalText, levelName, levelTitle, nextToWin } from '../match3/terms.js';
import { connection } from '../session.js';
import { h } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { setTitle } from '../ui/notify.js';
import { taskButton } from '../ui/tasks.js';
import { t } from '../words/words.js';

/** @import {Level} from '../client/types.js' */

/** @param {Level} level @param {boolean} isNext */
function stop(level, isNext) {
  const endless = level.goals.length === 0;
  const won = level.best?.stars ?? 0;
  const best = level.best && t('best', { n: level.best.score });
  const sign = /^\d{1,3}$/.test(level.id) ? level.id : endless ? '∞' : icon('play');
  const content = [
    h('span', 'medal', sign),
    h('span', 'level-name', levelName(level)),
    !endless && stars(won),
    best && h('small', '', best),
  ];
  return h(
    'li',
    won ? 'won' : '',
    taskButton(content, () => startMatch3({ level: level.id }), {
      class: 'stop',
      title: [levelTitle(level), ...level.goals.map(goalText)].join('\n'),
      'aria-current': isNext && 'step',
    }),
  );
}

/** Lays the stops out as a road that turns at the end of each row. @param {HTMLElement} road */
function wind(road) {
  const columns = Math.max(3, Math.min(7, Math.floor(road.clientWidth / 128)));
  road.style.setProperty('--columns', String(columns));
  road.querySelectorAll('li').forEach((item, index) => {
    const row = Math.floor(index / columns);
    const along = index % columns;
    item.style.gridArea = `${row + 1} / ${row % 2 ? columns - along : along + 1}`;
    item.dataset.road = `${along === columns - 1 ? 'turn-' : ''}${row % 2 ? 'left' : 'right'}`;
  });
}

/** @type {import('../main.js').Screen} */
export async function show(root, signal) {
  /** @type {{levels: Level[]}} */
  const { levels } = await connection.request('levels');
  signal.throwIfAborted();
  const next = nextToWin(levels);
  const earned = levels.reduce((sum, level) => sum + (level.best?.stars ?? 0), 0);
  const all = 3 * levels.filter((level) => level.goals.length > 0).length;
  const road = h(
    'ol',
    'road',
    levels.map((level) => stop(level, level === next)),
  );
  setTitle(t('levels'));
  root.className = 'levels';
  root.replaceChildren(
    h(
      'div',
      'intro',
      h('h1', '', t('levels')),
      h(
        'p',
        'total',
        icon('star', 'star lit'),
        t('stars_of', { n: earned, all }),
        h('a', { href: '#/top/level' }, t('best_scores')),
      ),
    ),
    road,
  );
  wind(road);
  addEventListener('resize', () => wind(road), { signal });
  road.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
}
