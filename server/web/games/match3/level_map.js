import { onMe } from '../../session/me.js';
import { connection } from '../../session/session.js';
import { fill, h } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';
import { setTitle } from '../../ui/notify.js';
import { taskButton } from '../../ui/tasks.js';
import { t } from './i18n.js';
import { playLevel, unfinishedLevel } from './new_game.js';
import { stars } from './scoreboard.js';
import { goalText, levelName, levelTitle, nextToWin } from './terms.js';

/** @import {Level} from './types.js' */

/** @param {Level} level @param {boolean} isNext */
function levelItem(level, isNext) {
  const endless = level.goals.length === 0;
  const won = level.best?.stars ?? 0;
  const best = level.best && t('best', { n: level.best.score });
  const sign = /^\d{1,3}$/.test(level.id) ? level.id : endless ? '∞' : icon('play');
  const content = [
    h('span', 'level-badge', sign),
    h('span', 'tag unfinished'),
    h('span', 'level-name', levelName(level)),
    !endless && stars(won),
    best && h('small', '', best),
  ];
  return h(
    'li',
    won ? 'won' : '',
    taskButton(content, () => playLevel(level.id), {
      class: 'level',
      title: [levelTitle(level), ...level.goals.map(goalText)].join('\n'),
      'aria-current': isNext && 'step',
    }),
  );
}

/** Lays the levels out as a path that turns at the end of each row. @param {HTMLElement} path */
function layOut(path) {
  const columns = Math.max(3, Math.min(7, Math.floor(path.clientWidth / 128)));
  path.style.setProperty('--columns', String(columns));
  path.querySelectorAll('li').forEach((item, index) => {
    const row = Math.floor(index / columns);
    const along = index % columns;
    item.style.gridArea = `${row + 1} / ${row % 2 ? columns - along : along + 1}`;
    item.dataset.next = `${along === columns - 1 ? 'turn-' : ''}${row % 2 ? 'left' : 'right'}`;
  });
}

/** @type {import('../../ui/dom.js').Screen} */
export async function showLevelMap(root, signal) {
  signal.throwIfAborted();
  /** @type {{levels: Level[]}} */
  const { levels } = await connection.request('levels');
  signal.throwIfAborted();
  const next = nextToWin(levels);
  const earned = levels.reduce((sum, level) => sum + (level.best?.stars ?? 0), 0);
  const all = 3 * levels.filter((level) => level.goals.length > 0).length;
  const path = h(
    'ol',
    'level-path',
    levels.map((level) => levelItem(level, level === next)),
  );
  setTitle(t('levels'));
  root.className = 'levels stack';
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
    path,
  );
  onMe(() => {
    for (const [index, mark] of path.querySelectorAll('.unfinished').entries())
      fill(mark, unfinishedLevel(levels[index].id) && t('resume'));
  }, signal);
  layOut(path);
  addEventListener('resize', () => layOut(path), { signal });
  path.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
}
