// What a program needs on top of a Connection. It is apart so that the page need not load it.
import { Connection } from './connection.js';

/**
 * @import {Deadline} from '../types/index.js'
 * @import {Events} from './connection.js'
 */

export const TIMEOUT_MS = 10_000;
// A timer for longer than this would fire at once.
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** @param {string} what @param {number} ms */
export const timeoutError = (what, ms) =>
  Object.assign(new Error(`Gave up waiting for ${what} after ${ms} ms.`), { name: 'TimeoutError' });

export class Client extends Connection {
  /** @type {string | undefined} */
  recoveryCode;

  async sync() {
    await this.request('sync');
  }

  /** @param {string} topic */
  state(topic) {
    const known = this.topics.get(topic);
    if (!known) throw new Error(`This client is not subscribed to ${topic}.`);
    return known.state;
  }

  /** @param {string} topic @param {(state: any) => unknown} test @param {Deadline} [deadline] */
  until(topic, test, deadline) {
    return this.#wait(`a state of ${topic} with ${test}`, deadline, test, (offer, fail, signal) => {
      const onGone = () => fail(new Error(`The topic ${topic} is gone.`));
      this.on('change', (change) => change.topic === topic && offer(change.state), signal);
      this.on('gone', (gone) => gone.topic === topic && onGone(), signal);
      if (this.topics.has(topic)) offer(this.state(topic));
      else this.request('watch', { topic }).catch(fail);
    });
  }

  /** @param {keyof Events} type @param {(event: any) => unknown} test @param {Deadline} [deadline] */
  next(type, test = () => true, deadline = {}) {
    return this.#wait(`the event ${type}`, deadline, test, (offer, _, signal) =>
      this.on(type, offer, signal),
    );
  }

  /**
   * Resolves to the first value that `listen` offers and `test` passes.
   * @param {string} what
   * @param {Deadline | undefined} deadline
   * @param {(value: any) => unknown} test
   * @param {(offer: (value: any) => void, fail: (why: unknown) => void, signal: AbortSignal) => void} listen
   * @returns {Promise<any>}
   */
  #wait(what, { timeoutMs = TIMEOUT_MS } = {}, test, listen) {
    const ended = new AbortController();
    /** @type {ReturnType<typeof setTimeout>} */
    let timer;
    return new Promise((resolve, reject) => {
      if (this.status === 'closed') throw this.closedBy;
      if (timeoutMs <= LONGEST_TIMER_MS)
        timer = setTimeout(() => reject(timeoutError(what, timeoutMs)), timeoutMs);
      /** @param {unknown} value */
      const offer = (value) => {
        try {
          if (test(value)) resolve(value);
        } catch (error) {
          reject(error);
        }
      };
      listen(offer, reject, ended.signal);
      this.on('status', (status) => status === 'closed' && reject(this.closedBy), ended.signal);
    }).finally(() => {
      clearTimeout(timer);
      ended.abort();
    });
  }
}
