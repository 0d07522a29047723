import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { Postgres } from '../e2e/support/postgres.mjs';
import { Server, scratch } from '../e2e/support/server.mjs';

import { updated } from './outdated.mjs';

const ROOT = fileURLToPath(new URL('.', import.meta.url));
const FUTURE = Date.UTC(2126, 0, 1, 12);
const LONGEST_STEP_MS = 3650 * 86_400_000;

export const ADMIN_TOKEN = 'the-frozen-admin-token';

/** The values of a settings file, or of --print-settings, by name. */
export function settingsIn(text) {
  const lines = [...text.matchAll(/^([a-z-]+) = ([^#\n]+)/gm)];
  return Object.fromEntries(lines.map(([, name, value]) => [name, JSON.parse(value)]));
}

/** One numbered folder of frozen files, and servers that start from them. */
export class FrozenSet {
  constructor(name) {
    this.name = name;
  }

  /** Oldest first. */
  static all() {
    const names = readdirSync(ROOT).filter((name) => /^\d+$/.test(name));
    return names.sort((a, b) => a - b).map((name) => new FrozenSet(name));
  }

  path(file) {
    return join(ROOT, this.name, file);
  }

  read(file) {
    return readFileSync(this.path(file), 'utf8');
  }

  transcript(file) {
    return updated(`${this.name}/${file}`, this.read(file));
  }

  /** `flags` name the store. */
  serve(t, flags) {
    const fixed = ['--test-clock', '--admin-token', ADMIN_TOKEN, '--levels', this.path('levels')];
    // A heartbeat must come soon, and the operator's connection never says hello.
    const times = ['--ping-interval-ms', '200', '--hello-timeout-ms', '3600000'];
    return Server.start(t, { flags: [...fixed, ...times, ...flags] });
  }

  /**
   * A server with no match, whose clock stands at a fixed time. That is far ahead because a test
   * clock can't go back: it starts at the later of now and the store's last heartbeat.
   */
  async serveEmpty(t) {
    const server = await this.serve(t, []);
    const client = await server.player({ name: 'clock' });
    const { created_at: now } = await client.ok('profile');
    for (let left = FUTURE - now; left > 0; left -= LONGEST_STEP_MS) {
      await client.ok('advance_clock', { ms: Math.min(left, LONGEST_STEP_MS) });
    }
    await client.ok('delete_account');
    await client.close();
    return server;
  }

  /** A data folder with a copy of the SQLite store. */
  data(t) {
    const folder = scratch(t);
    writeFileSync(join(folder, 'inarow.db'), gunzipSync(readFileSync(this.path('sqlite.db.gz'))));
    return folder;
  }

  /** A running PostgreSQL with the store in it. */
  async database(t) {
    const postgres = await Postgres.start(t);
    await postgres.stop('fast');
    const { uid, gid } = statSync(postgres.folder);
    const alone = ['--single', '-j', '-D', 'data', '-c', 'exit_on_error=on', 'postgres'];
    const input = this.read('postgres.sql');
    execFileSync('bin/postgres', alone, { cwd: postgres.folder, uid, gid, input, stdio: 'pipe' });
    await postgres.start();
    return postgres;
  }
}
