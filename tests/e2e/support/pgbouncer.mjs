import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { eventually } from './server.mjs';

/** Real PgBouncer in front of `postgres`, until test `t` ends. Resolves to its URL. */
export async function behindPgBouncer(t, { folder, url }, port, settings) {
  const [program, file, users] = ['', '.ini', '.users'].map((end) =>
    join(folder, `pool${port}${end}`),
  );
  // It refuses to run as root, and its other user may have no way into root's home.
  const installed = process.env.PATH.split(delimiter).map((path) => join(path, 'pgbouncer'));
  copyFileSync(installed.find(existsSync) ?? 'pgbouncer, which ./dev tools gets', program);
  const user = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};
  writeFileSync(users, '"player1" "the-password"\n');
  const lines = ['[databases]', `postgres = host=${folder}`, '[pgbouncer]', `auth_file = ${users}`];
  lines.push(`unix_socket_dir = ${folder}`, `listen_port = ${port}`, ...settings, '');
  writeFileSync(file, lines.join('\n'));

  const pooler = spawn(program, [file], { ...user, stdio: 'ignore' });
  const closed = once(pooler, 'close');
  t.after(async () => {
    pooler.kill('SIGKILL');
    await closed;
  });
  await eventually(() => existsSync(join(folder, `.s.PGSQL.${port}`)));
  return `${url}&port=${port}`;
}
