// Asking the engine about the node on show and its line.
import { connection } from '../session/session.js';
import { explain } from '../ui/i18n.js';
import { t } from './i18n.js';

/** @import {Evaluation} from './types.js' */

export const GRAPH_STEPS = 120;
const SETTLE_MS = 150;

export class Engine {
  isOn = false;
  /** @type {Evaluation | undefined} Of the node on show. */
  found;
  /** Why there is none. */
  problem = '';
  /** @type {Map<number, number>} Black's, by node. */
  chances = new Map();
  #study;
  #position = '';
  #rule = '';
  /** @type {string | undefined} The position that the server is known to be working on. */
  #accepted;
  /** @type {number[]} The nodes of the last graph asked for. */
  #graphed = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {import('./model.js').StudyModel} study @param {AbortSignal} signal */
  constructor(study, signal) {
    this.#study = study;
    connection.on('evaluation', (push) => push.topic === study.id && this.#received(push), signal);
    connection.on('welcome', () => this.turn(this.isOn), signal);
    signal.addEventListener('abort', () => clearTimeout(this.#timer));
  }

  /** @param {boolean} isOn */
  turn(isOn) {
    this.isOn = isOn;
    this.#position = '';
    this.#graphed = [];
    this.#study.refresh();
  }

  /** Asks anew if the position has changed, once the player has stopped stepping. */
  update() {
    const { state, view, target } = this.#study;
    const { rows, to_move } = view.position;
    const position = `${this.isOn} ${state.rule} ${target} ${view.node} ${to_move} ${rows}`;
    if (position === this.#position) return;
    if (state.rule !== this.#rule) {
      this.chances.clear();
      this.#graphed = [];
    }
    this.#rule = state.rule;
    this.#position = position;
    this.found = this.#accepted = undefined;
    this.problem = '';
    clearTimeout(this.#timer);
    if (this.isOn && target === view.node) this.#timer = setTimeout(() => this.#ask(), SETTLE_MS);
  }

  async #ask() {
    const { id, view } = this.#study;
    const position = this.#position;
    const fields = { study: id, node: view.node };
    const asked = connection.request('evaluate', fields);
    const line = view.line.slice(0, GRAPH_STEPS).map(({ node }) => node);
    const isKnown = (/** @type {number} */ node) =>
      node === view.node || this.chances.has(node) || this.#graphed.includes(node);
    // A graph counts as an analysis, which an address has few of. Played moves fill theirs in anyway.
    if (!line.every(isKnown)) {
      this.#graphed = line;
      connection.request('evaluate', { ...fields, graph: true }).catch(() => {});
    }
    try {
      await asked;
      this.#accepted = position;
    } catch (/** @type {any} */ error) {
      if (position !== this.#position) return;
      this.problem = explain(error, { rate_limited: 'engine.busy', unavailable: 'engine.busy' });
      this.#study.refresh();
    }
  }

  /** @param {Evaluation} push */
  #received(push) {
    const isCurrent = !push.graph && this.#accepted === this.#position;
    if (push.chance !== undefined && (isCurrent || (push.graph && !this.chances.has(push.node))))
      this.chances.set(push.node, push.chance);
    if (isCurrent && !push.refused) this.found = push;
    else if (isCurrent && this.found && push.refused === 'busy') this.found.last = true;
    else if (isCurrent) {
      this.found = undefined;
      this.problem = t(push.refused === 'in_play' ? 'refused.in_play' : 'engine.busy');
    }
    this.#study.refresh();
  }
}
