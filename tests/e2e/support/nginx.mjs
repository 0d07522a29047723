import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { awaitExit, within } from './deadline.mjs';
import { freePort } from './server.mjs';

const SNIPPET = readFileSync(new URL('../../../packaging/nginx.conf', import.meta.url), 'utf8');

/** A line that the snippet's comment gives for the main file. */
const advised = (directive) => new RegExp(`${directive} \\d+;`).exec(SNIPPET)[0];

function configuration(folder, port, snippet) {
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  return `daemon off;
    pid ${folder}/pid;
    error_log stderr notice;
    ${advised('worker_rlimit_nofile')}
    events { ${advised('worker_connections')} }
    http {
      access_log off;
      proxy_max_temp_file_size 0;
      ${temporary.map((kind) => `${kind}_temp_path ${folder}/${kind};`).join('\n')}
      server {
        listen 127.0.0.1:${port};
        ${snippet}
        location / { return 404; }
      }
    }`;
}

/**
 * Real nginx with the snippet that we ship, in front of `server`, until test `t` ends. Unless
 * `strip`, it passes the prefix on. Resolves to the address of the page, with its last slash.
 */
export async function behindNginx(t, server, { strip }) {
  const folder = mkdtempSync(join(tmpdir(), 'inarow-'));
  const port = await freePort();
  const upstream = `http://${server.host}:${server.port}${strip ? '/' : ''};`;
  const snippet = SNIPPET.replace('http://127.0.0.1:8080/;', upstream);
  assert.ok(snippet.includes(upstream));
  writeFileSync(join(folder, 'nginx.conf'), configuration(folder, port, snippet));

  const nginx = spawn('nginx', ['-e', 'stderr', '-p', folder, '-c', 'nginx.conf']);
  await once(nginx, 'spawn');
  const closed = once(nginx, 'close');
  t.after(async () => {
    nginx.kill();
    await awaitExit(nginx, closed);
    rmSync(folder, { recursive: true, force: true });
  });
  let log = '';
  const ready = new Promise((resolve, reject) => {
    createInterface(nginx.stderr).on('line', (line) => {
      log += `${line}\n`;
      if (line.includes('start worker process')) resolve();
    });
    closed.then(() => reject(new Error(`nginx did not start: ${log}`)));
  });
  await within(ready, () => `nginx to start: ${log}`);
  return `http://127.0.0.1:${port}/games/`;
}
