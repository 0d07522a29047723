// @ts-check

/** Stands in for a test, for the helpers of tests/e2e that clean up after one. */
export class Owner {
  /** @type {(() => unknown)[]} */
  #tasks = [];

  /** @param {() => unknown} task */
  after(task) {
    this.#tasks.unshift(task);
  }

  async cleanUp() {
    for (const task of this.#tasks) await task();
  }
}
