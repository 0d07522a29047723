import { h } from '../../ui/dom.js';
import { locate, nameAt } from '../../ui/grid.js';
import { tileArt } from './tiles.js';

/** @import {TileBoard} from './types.js' */

/** The cells and the tiles on them. It knows nothing of input or of time. */
export class Board {
  /** @type {Map<string, HTMLElement>} */
  cells = new Map();
  /** @type {Map<string, HTMLElement>} */
  tiles = new Map();
  #tileLayer = h('div', 'layer');
  effects = h('div', 'layer');

  /** @param {import('../../ui/grid.js').Size} size */
  constructor({ width, height }) {
    this.size = { width, height };
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const at = nameAt(x, y, this.size) ?? '';
        this.cells.set(at, h('div', { class: (x + y) % 2 ? 'cell' : 'cell even', 'data-at': at }));
      }
    }
    this.grid = h(
      'div',
      { class: 'grid', 'aria-hidden': 'true' },
      [...this.cells.values()],
      this.#tileLayer,
      this.effects,
    );
    this.element = h('div', 'tile-board', this.grid);
    this.element.style.setProperty('--width', String(width));
    this.element.style.setProperty('--height', String(height));
  }

  /** @param {MouseEvent} event */
  cellAt({ clientX, clientY }) {
    const box = this.grid.getBoundingClientRect();
    const side = box.width / this.size.width;
    const snap = (/** @type {number} */ pixels) => Math.floor(pixels / side);
    return nameAt(snap(clientX - box.left), snap(clientY - box.top), this.size);
  }

  tileAt(/** @type {string} */ at) {
    return this.tiles.get(at)?.dataset.tile ?? '';
  }

  /** @param {TileBoard} board */
  show({ tiles, jelly }) {
    if (tiles) this.setTiles(tiles);
    this.setJelly(Object.fromEntries([...this.cells.keys()].map((at) => [at, jelly?.[at] ?? 0])));
  }

  /** @param {string} tiles */
  setTiles(tiles) {
    const names = [...this.cells.keys()];
    tiles.split(/[ /]/).forEach((tile, index) => {
      if (this.tileAt(names[index]) !== tile) this.put(names[index], tile);
    });
  }

  /** @param {Record<string, number>} layers */
  setJelly(layers) {
    for (const [at, count] of Object.entries(layers))
      this.cells.get(at)?.setAttribute('data-jelly', String(count));
  }

  /** @param {string} at @param {string} tile */
  put(at, tile) {
    this.take(at);
    const element = this.pin(h('div', { class: 'tile', 'data-tile': tile }, tileArt(tile)), at);
    this.tiles.set(at, element);
    this.#tileLayer.append(element);
    return element;
  }

  /** @param {string} at */
  take(at) {
    this.tiles.get(at)?.remove();
    this.tiles.delete(at);
  }

  /** Moves tiles all at once, and returns them with the cells each came by. @param {string[][]} moves */
  move(moves) {
    const lifted = moves.flatMap(([from, to]) => {
      const element = this.tiles.get(from);
      this.tiles.delete(from);
      return element ? [{ element, from, to }] : [];
    });
    return lifted.map(({ element, from, to }) => {
      this.tiles.set(to, this.pin(element, to));
      const [a, b] = [locate(from, this.size), locate(to, this.size)];
      return { element, dx: b.x - a.x, dy: b.y - a.y };
    });
  }

  /** Places a cell-sized element of a layer. @param {HTMLElement} element @param {string} at */
  pin(element, at) {
    const { x, y } = locate(at, this.size);
    element.dataset.at = at;
    element.style.left = `${(100 * x) / this.size.width}%`;
    element.style.top = `${(100 * y) / this.size.height}%`;
    return element;
  }

  /** Gives a mark to these cells and to no others. @param {string} mark @param {(string | undefined)[]} cells */
  highlight(mark, cells) {
    for (const [at, element] of [...this.cells, ...this.tiles])
      element.classList.toggle(mark, cells.includes(at));
  }
}
