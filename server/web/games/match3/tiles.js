// How each tile looks and what it is called. No two differ by colour alone.
import { svg } from '../../ui/dom.js';
import { lookUp } from '../../ui/i18n.js';
import { t } from './i18n.js';

/** By colour: an outline in a box from -50 to 50, and the emoji that can stand in for it. */
const GEMS = [
  ['M0 33C-14 22-35 7-35-11-35-33-7-37 0-17 7-37 35-33 35-11 35 7 14 22 0 33Z', '🍎'],
  ['M0-33 35 29H-35Z', '🥦'],
  ['M-33 0a33 33 0 1 0 66 0a33 33 0 1 0-66 0Z', '🐳'],
  ['M0-35 11-13 36-9 18 8 22 33 0 21-22 33-18 8-36-9-11-13Z', '🍌'],
  ['M0-38 33 0 0 37-33 0Z', '🍇'],
  ['M-29-29H29V29H-29Z', '🥕'],
  ['M-14-7A17 17 0 1 1 14-7 18 18 0 1 1 0 21 18 18 0 1 1-14-7Z', '🍥'],
];

/** @type {Record<string, string>} */
const SPECIALS = {
  '-': 'M-45 0-27-14V-5H27V-14L45 0 27 14V5H-27V14Z',
  '|': 'M0-45-14-27H-5V27H-14L0 45 14 27H5V-27H14Z',
  '+': 'M0-24 5-12 17-17 12-5 24 0 12 5 17 17 5 12 0 24-5 12-17 17-12 5-24 0-12-5-17-17-5-12Z',
};

/** @param {string} tile */
function gem([color, special]) {
  const [d, emoji] = GEMS[Number(color) - 1];
  return [
    special === '+' && svg('circle', { class: 'halo', r: 44 }),
    svg(
      'g',
      `gem color-${color}`,
      ['edge', 'body', 'facet'].map((part) => svg('path', { class: part, d })),
    ),
    svg('text', 'emoji', emoji),
    special && svg('path', { class: 'special', d: SPECIALS[special] }),
  ];
}

function colorBomb() {
  const dots = [1, 6, 4, 2, 3, 5].map((color, index) =>
    svg('circle', {
      class: `dot color-${color}`,
      cy: -23,
      r: 9,
      transform: `rotate(${index * 60})`,
    }),
  );
  return [svg('circle', { class: 'bomb', r: 39 }), ...dots, svg('circle', { r: 7, fill: '#fff' })];
}

/** @param {number} hits */
function blocker(hits) {
  const rivets = Array.from({ length: hits }, (_, index) =>
    svg('circle', { cx: (index - (hits - 1) / 2) * 22, r: 8 }),
  );
  const block = svg('rect', { x: -44, y: -44, width: 88, height: 88, rx: 9 });
  const mortar = svg('path', { d: 'M-44-17H44M-44 17H44M0-44V-17M-20 17V44M20 17V44' });
  return [svg('g', `blocker hits-${hits}`, block, mortar, rivets)];
}

export const isBlocker = (/** @type {string} */ tile) => tile[0] === '#';
const hitsOf = (/** @type {string} */ tile) => Number(tile[1] ?? 1);

/** @param {string} tile */
export function tileArt(tile) {
  const parts = tile === '*' ? colorBomb() : isBlocker(tile) ? blocker(hitsOf(tile)) : gem(tile);
  return svg(
    'svg',
    { class: 'tile-art', viewBox: '-50 -50 100 100', 'aria-hidden': 'true' },
    parts,
  );
}

/** @param {string} tile */
export function tileName(tile) {
  if (isBlocker(tile)) return t('tile.#', { n: hitsOf(tile) });
  return [...tile].map((part) => lookUp(`tile.${part}`)).join(', ');
}
