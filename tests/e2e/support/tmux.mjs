import assert from 'node:assert/strict';
import { execFile, spawn, spawnSync } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { awaitExit, PATIENCE_MS, within } from './deadline.mjs';
import { program } from './server.mjs';

// Runs the program, says how it ended and whether it put the terminal's modes back, and stays.
const WRAPPER = `trap : INT; before=$(stty -g); pid_file=$1; shift
sh -c 'echo $$ > "$0"; exec "$@"' "$pid_file" "$@"; code=$?
[ "$(stty -g)" = "$before" ] && modes=restored || modes=changed
echo "[exit $code, modes $modes]"; exec cat`;

/** A user's machine: a home folder, and the terminals that are open on it. */
export class Desk {
  #terminals = [];

  constructor(t) {
    this.home = mkdtempSync(join(tmpdir(), 'inarow-'));
    this.data = join(this.home, '.local/share/inarow');
    t.after(async () => {
      await Promise.all(this.#terminals.map((terminal) => terminal.close()));
      rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
    });
  }

  #environment(extra) {
    const { PATH } = process.env;
    return { PATH, HOME: this.home, LANG: 'C.UTF-8', TERM: 'screen-256color', ...extra };
  }

  /** Runs `inarow` in an 80x24 terminal; without colour, so that the text tells stones apart. */
  open(args, env = {}) {
    const settings = Object.entries(this.#environment({ NO_COLOR: '1', ...env }));
    const command = ['env', '-i', ...settings.map((pair) => pair.join('=')), program('inarow')];
    const terminal = new Terminal(join(this.home, `tmux${this.#terminals.length}`), [
      ...command,
      ...args,
    ]);
    this.#terminals.push(terminal);
    return terminal;
  }

  /** Runs `inarow` with no terminal at all. */
  run(args, env = {}) {
    const options = { env: this.#environment(env), timeout: PATIENCE_MS, killSignal: 'SIGKILL' };
    return spawnSync(program('inarow'), args, { ...options, encoding: 'utf8' });
  }

  /** The same with `input` on its standard input, while this process goes on serving. */
  pipe(args, input = '', env = {}) {
    return new Promise((resolve) => {
      const options = { env: this.#environment(env), timeout: PATIENCE_MS, killSignal: 'SIGKILL' };
      const child = execFile(program('inarow'), args, options, (_, stdout, stderr) =>
        resolve({ status: child.exitCode, stdout, stderr }),
      );
      child.stdin.on('error', () => {}).end(input);
    });
  }
}

/** A tmux server of its own, driven in control mode, which tells us of every output. */
class Terminal {
  #tmux;
  #closed;
  #pidFile;
  #answers = [];
  #outputs = 0;
  #events = new EventEmitter();

  constructor(socket, command) {
    this.#pidFile = `${socket}.pid`;
    const session = ['new-session', '-x', '80', '-y', '24', 'sh', '-c', WRAPPER, 'sh'];
    const flags = ['-u', '-C', '-S', socket, '-f', '/dev/null'];
    this.#tmux = spawn('tmux', [...flags, ...session, this.#pidFile, ...command]);
    this.#closed = once(this.#tmux, 'close');
    let block;
    createInterface(this.#tmux.stdout).on('line', (line) => {
      if (!block && line.startsWith('%begin ')) block = { id: line.slice(7), lines: [] };
      else if (!block) {
        this.#outputs++;
        this.#events.emit('output');
      } else if (line === `%end ${block.id}` || line === `%error ${block.id}`) {
        if (block.id.endsWith(' 1')) this.#answers.shift()?.(block.lines.join('\n'));
        block = undefined;
      } else block.lines.push(line);
    });
    // tmux may read our commands before it has made the session.
    this.ready = once(this.#events, 'output');
  }

  async tmux(command) {
    await within(this.ready, () => 'tmux to start');
    this.#tmux.stdin.write(`${command}\n`);
    return within(new Promise((resolve) => this.#answers.push(resolve)), () => `tmux ${command}`);
  }

  /** Once the program has shown something. */
  get pid() {
    return Number(readFileSync(this.#pidFile, 'utf8'));
  }

  /** Resolves to the match as soon as the screen shows `wanted`, a text or a pattern. */
  async see(wanted) {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    for (;;) {
      const outputs = this.#outputs;
      this.screen = await this.tmux('capture-pane -p -J');
      const found = wanted.exec?.(this.screen) ?? (!wanted.exec && this.screen.includes(wanted));
      if (found) return found;
      if (outputs !== this.#outputs && !signal.aborted) continue;
      await once(this.#events, 'output', { signal }).catch(() =>
        assert.fail(`never saw ${wanted} on this screen:\n${this.screen}`),
      );
    }
  }

  /** "\n" is Enter. */
  async type(text) {
    const bytes = [...Buffer.from(text.replaceAll('\n', '\r'))];
    await this.tmux(`send-keys -H ${bytes.map((byte) => byte.toString(16)).join(' ')}`);
  }

  /** As the terminal would: in brackets, if the program has asked for them. */
  async paste(text) {
    const escaped = text.replaceAll('\n', '\\n').replaceAll('\t', '\\t');
    await this.tmux(`set-buffer "${escaped}"`);
    await this.tmux('paste-buffer -p');
  }

  /** Keys by tmux's names, such as "Up" and "C-c". */
  async press(...keys) {
    await this.tmux(`send-keys ${keys.join(' ')}`);
  }

  /** At a column and row counted from 0, in the encoding that the program asked for. */
  async click(x, y) {
    const sgr = (await this.tmux("display -p '#{mouse_sgr_flag}'")) === '1';
    const x10 = (button) => `\x1b[M${String.fromCharCode(32 + button, 33 + x, 33 + y)}`;
    const at = `\x1b[<0;${x + 1};${y + 1}`;
    await this.type(sgr ? `${at}M${at}m` : x10(0) + x10(3));
  }

  async resize(width, height) {
    await this.tmux(`refresh-client -C ${width}x${height}`);
  }

  /** Resolves to the exit code, and checks that the terminal is as it was found. */
  async exit() {
    const [, code, modes] = await this.see(/\[exit (\d+), modes (\w+)\]/);
    const flags = await this.tmux("display -p '#{alternate_on}#{mouse_any_flag}#{cursor_flag}'");
    assert.deepEqual([modes, flags], ['restored', '001']);
    return Number(code);
  }

  async close() {
    this.#tmux.stdin.end('kill-server\n');
    await awaitExit(this.#tmux, this.#closed);
  }
}
