import { connection, isMe } from '../session/session.js';
import { explain } from '../ui/i18n.js';
import { sound } from '../ui/sound.js';
import { reword } from './refusals.js';

/**
 * @import {Color} from '../games/gomoku/types.js'
 * @import {NodeView, Step, Study} from './types.js'
 * @typedef {object} Edit
 * @property {string} command
 * @property {number} [node] If it is absent, wherever the edit before it has led.
 * @property {number} [by] So many steps along the line from there.
 * @property {string} [at]
 * @property {Color | null} [color]
 * @property {string | null} [mark]
 * @property {string} [text]
 */

const MAX_WAITING = 10;
const KEEP_THE_NODE = ['go', 'mark', 'promote'];

/** @param {Step[]} line @param {number | undefined} node */
export const indexIn = (line, node) => line.findIndex((step) => step.node === node);

/** @param {Step[]} line @param {number} index */
const nearest = (line, index) => line[Math.max(0, Math.min(index, line.length - 1))].node;

/** One followed study, as this player sees it. */
export class StudyModel {
  /** Why the last edit was refused, until the next. */
  refusal = '';
  /** Draws the screen again. */
  refresh = () => {};
  /** @type {Edit[]} Sent one at a time: a move's node has no number until it is answered. */
  waiting = [];
  /** @type {NodeView | undefined} While this player browses on their own. */
  #own;
  #topic;

  /** @param {string} id @param {AbortSignal} signal */
  constructor(id, signal) {
    this.id = id;
    this.#topic = /** @type {import('../client/topics.js').Topic} */ (connection.topics.get(id));
    connection.on('change', ({ topic }) => topic === id && this.#changed(), signal);
  }

  /** The last that was heard. */
  get topic() {
    this.#topic = connection.topics.get(this.id) ?? this.#topic;
    return this.#topic;
  }

  /** @returns {Study} */
  get state() {
    return this.topic.state;
  }

  /** @returns {NodeView} */
  get view() {
    return this.#own ?? this.state;
  }

  get isOwner() {
    return isMe(this.state.owner);
  }

  get hasStones() {
    return this.isOwner || this.state.open || isMe(this.state.holder);
  }

  get isBrowsing() {
    return !!this.#own;
  }

  /** The node that the player has stepped to, which `view` may not have reached yet. */
  get target() {
    const steps = this.waiting.filter(({ command, by }) => command === 'go' && !by);
    return steps.at(-1)?.node ?? this.view.node;
  }

  /** Where the next edit acts, if that is known yet. */
  get #next() {
    const last = this.waiting.at(-1);
    if (!last) return this.view.node;
    return KEEP_THE_NODE.includes(last.command) ? last.node : undefined;
  }

  /** Sends an edit at once. @param {string} command @param {Record<string, unknown>} [fields] */
  request(command, fields) {
    const subject = command === 'hand_over' ? 'stones' : 'study';
    return connection
      .request('edit', { study: this.id, command, ...fields })
      .catch(reword(subject));
  }

  /** Sends an edit of the node on show, after those that wait. @param {Edit} edit */
  edit(edit) {
    if (this.waiting.length >= MAX_WAITING) return sound('refuse');
    this.#add({ node: this.#next, ...edit });
  }

  /** @param {number} node */
  go(node) {
    while (this.waiting.length > 1 && this.waiting.at(-1)?.command === 'go') this.waiting.pop();
    if (node === this.#next) this.refresh();
    else this.edit({ command: 'go', node });
  }

  /** @param {number} by Along the line. */
  step(by) {
    const { line } = this.view;
    const from = indexIn(line, this.#next);
    const last = this.waiting.slice(1).at(-1);
    if (from >= 0) this.go(nearest(line, from + by));
    else if (last?.by === undefined) this.edit({ command: 'go', node: undefined, by });
    else last.by += by;
  }

  /** Stops browsing. */
  rejoin() {
    this.#own = undefined;
    this.waiting = [];
    this.refusal = '';
    this.refresh();
  }

  /** @param {string} why */
  refuse(why) {
    this.refusal = why;
    sound('refuse');
    this.refresh();
  }

  #changed() {
    this.refusal = '';
    if (this.#own && this.hasStones) return this.rejoin();
    // The patch says nothing of other nodes, though it may have changed this one's line.
    if (this.#own && this.waiting.length === 0) this.#add({ command: 'go', node: this.#own.node });
    else this.refresh();
  }

  /** @param {Edit} edit */
  #add(edit) {
    this.refusal = '';
    if (this.waiting.push(edit) === 1) this.#sendAll(this.waiting);
    this.refresh();
  }

  /** @param {Edit[]} waiting */
  async #sendAll(waiting) {
    try {
      while (waiting === this.waiting && waiting.length > 0) {
        const { command, node = this.view.node, by, ...fields } = waiting[0];
        const { line } = this.view;
        const wanted = by ? nearest(line, indexIn(line, node) + by) : node;
        if (command === 'go' && !this.hasStones) await this.#browse(wanted, waiting);
        else await this.request(command, { node: wanted, ...fields });
        waiting.shift();
        this.refresh();
      }
    } catch (error) {
      if (waiting !== this.waiting) return;
      this.rejoin();
      this.refuse(explain(error));
    }
  }

  /** @param {number} node @param {Edit[]} waiting */
  async #browse(node, waiting) {
    const view = await connection
      .request('browse', { study: this.id, node })
      .catch(reword('study'));
    if (waiting !== this.waiting) return;
    const stepsBack = node === this.state.node && node !== this.#own?.node;
    this.#own = stepsBack || this.hasStones ? undefined : view;
  }
}
