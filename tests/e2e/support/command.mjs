import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { TEST_MS, within } from './deadline.mjs';
import { program } from './server.mjs';

/** A running `inarow`, which does not outlive test `t`. */
export class Command {
  stdout = '';
  stderr = '';
  #changes = new EventEmitter();

  constructor(t, args, options) {
    this.child = spawn(program('inarow'), args.map(String), options);
    this.child.stdin?.on('error', () => {});
    for (const stream of ['stdout', 'stderr']) {
      this.child[stream].setEncoding('utf8').on('data', (text) => {
        this[stream] += text;
        this.#changes.emit('change');
      });
    }
    this.ended = once(this.child, 'close').then(([code, signal]) => {
      this.code = code ?? signal;
      this.#changes.emit('change');
      return this;
    });
    t.after(() => this.child.kill('SIGKILL'));
  }

  /** Resolves to the command once it has ended. */
  static run(t, args, { input, ...options } = {}) {
    const command = new Command(t, args, options);
    command.child.stdin?.end(input);
    return within(command.ended, () => `inarow ${args.join(' ')}: ${command.stderr}`, TEST_MS);
  }

  /** Resolves to the first truthy value of `probe`, which is tried after all output. */
  async until(probe) {
    const deadline = Date.now() + TEST_MS;
    const describe = () => `${probe}, after ${(this.stdout + this.stderr).slice(-2000)}`;
    for (;;) {
      const found = probe();
      if (found) return found;
      assert.equal(this.code, undefined, `it ended early: ${this.stdout}${this.stderr}`);
      await within(once(this.#changes, 'change'), describe, deadline - Date.now());
    }
  }

  assertExit(code) {
    assert.equal(this.code, code, this.stdout + this.stderr);
    return this;
  }
}
