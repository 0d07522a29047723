import { dateText, timeText } from '../ui/dates.js';
import { fill, h, svg } from '../ui/dom.js';
import { t } from '../ui/i18n.js';

/** Round values, three to six of them, that enclose the ratings. @param {number[]} values */
function gridValues(values) {
  const [low, high] = [Math.min(...values) - 5, Math.max(...values) + 5];
  const step = [10, 20, 50, 100, 200, 500].find((each) => (high - low) / each <= 4) ?? 1000;
  const first = Math.floor(low / step);
  return Array.from(
    { length: Math.ceil(high / step) - first + 1 },
    (_, index) => (first + index) * step,
  );
}

/** @param {[number, number][]} points */
function valuesTable(points) {
  const head = h('tr', '', h('th', '', t('date')), h('th', 'figures', t('rating')));
  const rows = points.map(([at, value]) =>
    h('tr', '', h('td', '', timeText(at)), h('td', 'figures', value)),
  );
  const table = h('table', '', h('thead', '', head), h('tbody', '', rows.reverse()));
  return h('details', 'values', h('summary', '', t('chart.table')), table);
}

/**
 * A rating after each game. The games are evenly spaced: by time, an evening's play would be one
 * upright line. Positions are percentages, so that the text keeps its size at any width.
 * @param {string} pool Its name. @param {[number, number][]} chart
 */
export function ratingChart(pool, chart) {
  const points = chart.map(
    ([at, value]) => /** @type {[number, number]} */ ([at, Math.round(value)]),
  );
  const values = points.map(([, value]) => value);
  const grid = gridValues(values);
  const last = points.length - 1;
  const [bottom, top] = [grid[0], grid[grid.length - 1]];
  const x = (/** @type {number} */ index) => (last ? (100 * index) / last : 50);
  const y = (/** @type {number} */ value) => (100 * (top - value)) / (top - bottom);
  const line = values.map((value, index) => `${x(index)},${y(value)}`).join(' ');
  const cursor = svg('g');
  const readout = h('p', 'readout');
  const point = (/** @type {number} */ wanted) => {
    const index = Math.max(0, Math.min(wanted, last));
    const [at, value] = points[index];
    fill(cursor, svg('circle', { cx: `${x(index)}%`, cy: `${y(value)}%`, r: 5 }));
    fill(readout, h('strong', '', value), ' ', dateText(at));
  };
  const label = t('chart.label', {
    pool,
    n: points.length,
    first: String(values[0]),
    last: String(values[last]),
    low: String(Math.min(...values)),
    high: String(Math.max(...values)),
  });
  const picture = svg(
    'svg',
    { class: 'plot', role: 'img', 'aria-label': label },
    grid.flatMap((value) => [
      svg('line', { x2: '100%', y1: `${y(value)}%`, y2: `${y(value)}%` }),
      svg('text', { class: 'scale', x: -8, y: `${y(value)}%` }, value),
    ]),
    svg(
      'svg',
      { viewBox: '0 0 100 100', preserveAspectRatio: 'none' },
      svg('polygon', { points: `${x(0)},100 ${line} ${x(last)},100` }),
      svg('polyline', { points: line }),
    ),
    cursor,
  );
  const frame = h('div', 'frame', picture);
  frame.addEventListener('pointermove', ({ clientX }) => {
    const { left, width } = frame.getBoundingClientRect();
    point(Math.round(((clientX - left) / width) * last));
  });
  frame.addEventListener('pointerleave', () => point(last));
  point(last);
  const ends = [...new Set([points[0], points[last]].map(([at]) => dateText(at)))];
  const labels = ends.map((text) => h('small', '', text));
  return h('div', 'chart', readout, frame, h('p', 'ends', labels), valuesTable(points));
}
