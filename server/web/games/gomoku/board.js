import { fill, h, svg } from '../../ui/dom.js';
import { columnName, locate, nameAt, neighbour } from '../../ui/grid.js';
import { t } from './i18n.js';

/**
 * @import {Color} from './types.js'
 * @typedef {object} Picture
 * @property {string[]} moves
 * @property {Node[]} [placed] Stones whose colours do not alternate, made by `stone`.
 * @property {string[]} [line]
 * @property {string[]} [forbidden]
 * @property {string[]} [candidates]
 * @property {string[] | null} [allowed] All other points are shaded.
 * @property {string[]} [leaving] Stones that a takeback would remove.
 * @property {boolean} [numbers]
 * @property {Node[]} [notes] Drawn over the rest. `at` and `stone` make them.
 */

const CELL = 100;
const MARGIN = 108;
const AROUND = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy]));

/** @param {number} index Of a move. @returns {Color} */
export const colorOfMove = (index) => (index % 2 ? 'white' : 'black');

/** @param {Color} color */
export const stoneBadge = (color) =>
  h('span', { class: `badge ${color}`, role: 'img', 'aria-label': t(color) });

/** @param {string} id @param {object} place @param {Record<number, string>} colors By percent. */
function gradient(id, place, colors) {
  const stop = (/** @type {string[]} */ [at, color]) =>
    svg('stop', { offset: `${at}%`, 'stop-color': color });
  return svg('radialGradient', { id, ...place }, Object.entries(colors).map(stop));
}

const HIGHLIGHT = { cx: 0.36, cy: 0.3, r: 0.75 };
const gradients = () => [
  gradient('paint-black', HIGHLIGHT, { 0: '#73757a', 35: '#2b2c2f', 100: '#070708' }),
  gradient('paint-white', HIGHLIGHT, { 0: '#fff', 55: '#f1efe9', 100: '#bdb9b0' }),
  gradient('paint-shadow', {}, { 72: '#28140088', 100: '#28140000' }),
];

/** @param {number} size */
function gridLines(size) {
  const end = (size - 1) * CELL;
  const lines = Array.from({ length: size }, (_, index) => index * CELL);
  const inset = (size < 13 ? 2 : 3) * CELL;
  const corners = [inset, end - inset].flatMap((x) => [
    [x, inset],
    [x, end - inset],
  ]);
  const starPoints = size % 2 ? [...corners, [end / 2, end / 2]] : corners;
  return svg(
    'g',
    'grid-lines',
    svg('path', { d: lines.map((at) => `M0 ${at}H${end}M${at} 0V${end}`).join('') }),
    svg('rect', { width: end, height: end }),
    starPoints.map(([cx, cy]) => svg('circle', { cx, cy, r: 10 })),
    lines.map((x, index) => svg('text', { x, y: end + 74 }, columnName(index))),
    lines.map((y, index) => svg('text', { x: -78, y }, size - index)),
  );
}

/** Draws positions. It knows nothing of input. */
export class Board {
  #layers = {
    shade: svg('g'),
    crosshair: svg('g'),
    stones: svg('g'),
    marks: svg('g'),
    marker: svg('g'),
  };

  /** @param {number} size */
  constructor(size) {
    this.size = { width: size, height: size };
    this.side = (size - 1) * CELL + 2 * MARGIN;
    const viewBox = `${-MARGIN} ${-MARGIN} ${this.side} ${this.side}`;
    const parts = [svg('defs', '', gradients()), gridLines(size), ...Object.values(this.#layers)];
    this.element = h('div', 'goban', svg('svg', { viewBox, 'aria-hidden': 'true' }, parts));
  }

  /** The nearest point, or undefined off the grid. @param {MouseEvent} event */
  pointAt({ clientX, clientY }) {
    const box = this.element.getBoundingClientRect();
    const snap = (/** @type {number} */ pixels) =>
      Math.round(((pixels / box.width) * this.side - MARGIN) / CELL);
    return nameAt(snap(clientX - box.left), snap(clientY - box.top), this.size);
  }

  /** @param {Picture} picture */
  draw({
    moves,
    placed,
    line = [],
    forbidden = [],
    candidates = [],
    allowed,
    leaving = [],
    numbers,
    notes,
  }) {
    const last = moves.length - 1;
    const stones = moves.map((point, index) => {
      if (point === 'pass') return svg('g');
      const label = numbers && svg('text', index === last ? 'latest' : '', index + 1);
      const kind = leaving.includes(point) ? 'stone leaving' : 'stone';
      return this.stone(point, colorOfMove(index), kind, label);
    });
    fill(this.#layers.stones, placed, stones);
    fill(this.#layers.shade, allowed && this.#shade(allowed, moves));
    fill(
      this.#layers.marks,
      forbidden.map((point) =>
        this.at(point, 'forbidden', svg('path', { d: 'M-20-20 20 20M20-20-20 20' })),
      ),
      candidates.map((point, index) =>
        this.stone(point, 'black', 'candidate', svg('text', '', columnName(index).toUpperCase())),
      ),
      line.map((point) => this.at(point, 'winning', svg('circle', { r: 48 }))),
      !numbers &&
        last >= 0 &&
        moves[last] !== 'pass' &&
        this.at(moves[last], 'last', svg('circle', { r: 13 })),
      notes,
    );
  }

  /**
   * Shows where a stone would go.
   * @param {string} [point]
   * @param {{color?: Color, variant?: 'hover' | 'armed' | 'sent'}} [look] Without a colour, only a frame.
   */
  mark(point, { color, variant = 'hover' } = {}) {
    fill(this.#layers.crosshair);
    if (!point) return fill(this.#layers.marker);
    const { x, y } = locate(point, this.size);
    const end = (this.size.width - 1) * CELL;
    const frame = 'M-52-26v-26h26M26-52h26v26M52 26v26h-26M-26 52h-26v-26';
    const d = `M0 ${y * CELL}H${end}M${x * CELL} 0V${end}`;
    if (variant === 'armed') fill(this.#layers.crosshair, svg('path', { class: 'crosshair', d }));
    fill(
      this.#layers.marker,
      color && this.stone(point, color, `ghost ${variant}`),
      variant !== 'sent' && this.at(point, 'marker', svg('path', { d: frame })),
    );
  }

  /** @param {string} point @param {string} kind @param {...import('../../ui/dom.js').Child} children */
  at(point, kind, ...children) {
    const { x, y } = locate(point, this.size);
    return svg(
      'g',
      { class: kind, 'data-at': point, transform: `translate(${x * CELL} ${y * CELL})` },
      children,
    );
  }

  /** @param {string} point @param {Color} color @param {string} kind @param {import('../../ui/dom.js').Child} [label] */
  stone(point, color, kind, label) {
    const shadow = svg('circle', { cx: 4, cy: 7, r: 53, fill: 'url(#paint-shadow)' });
    const face = svg('circle', { r: 47, fill: `url(#paint-${color})` });
    return this.at(point, `${kind} ${color}`, shadow, face, label);
  }

  /** @param {string[]} allowed @param {string[]} moves */
  #shade(allowed, moves) {
    // No stone's point is allowed, so it goes with the free points around it, to keep areas whole.
    const isAmidAllowed = (/** @type {string} */ point) => {
      const around = AROUND.flatMap((direction) => neighbour(point, direction, this.size) ?? []);
      const free = around.filter((each) => !moves.includes(each));
      return 2 * free.filter((each) => allowed.includes(each)).length >= free.length;
    };
    const lit = new Set([
      ...allowed,
      ...moves.filter((move) => move !== 'pass' && isAmidAllowed(move)),
    ]);
    const square = (/** @type {{x: number, y: number}} */ { x, y }, side = CELL) =>
      `M${(x - 0.5) * CELL} ${(y - 0.5) * CELL}h${side}v${side}h${-side}z`;
    const holes = [...lit].map((point) => square(locate(point, this.size))).join('');
    return svg('path', {
      class: 'shade',
      d: square({ x: 0, y: 0 }, this.size.width * CELL) + holes,
    });
  }
}
