import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { isSanitized, program, Server } from './support/server.mjs';
import { Table } from './support/table.mjs';
import { after, test } from './support/test.mjs';
import { Desk } from './support/tmux.mjs';

const build = dirname(dirname(program('inarow')));
const has = (name) => spawnSync('sh', ['-c', `command -v ${name}`]).status === 0;
const skip =
  (isSanitized && 'sanitized programs are not for installing') ||
  (!existsSync(join(build, 'CPackConfig.cmake')) && '$INAROW_BIN is not in a build folder');
const noDeb = skip || (!has('dpkg-shlibdeps') && 'this is not Debian or Ubuntu');

const scratch = mkdtempSync(join(tmpdir(), 'inarow-'));
after(() => rmSync(scratch, { recursive: true }));
process.chdir(scratch);

const run = (name, ...words) =>
  execFileSync(name, words, {
    encoding: 'utf8',
    stdio: 'pipe',
    env: { ...process.env, LC_ALL: 'C' },
  });

function installed() {
  const prefix = join(scratch, 'local prefix');
  if (!existsSync(prefix)) run('cmake', '--install', build, '--prefix', prefix);
  process.env.INAROW_BIN = join(prefix, 'bin');
  return prefix;
}

function packaged() {
  const root = join(scratch, 'root');
  const find = () => readdirSync(scratch).find((name) => name.endsWith('.deb'));
  if (!find()) {
    const quick = ['-D', 'CPACK_DEBIAN_COMPRESSION_TYPE=gzip'];
    run('cpack', '--config', join(build, 'CPackConfig.cmake'), ...quick);
    run('dpkg-deb', '--raw-extract', find(), root);
  }
  process.env.INAROW_BIN = join(root, 'usr/bin');
  return { root, deb: find() };
}

/** The words of each command, and the long flags that its --help lists. */
function commandsOf(name, words = []) {
  const help = run(program(name), ...words, '--help');
  const flags = [...help.matchAll(/^ {2}(?:-\w,)?(--[\w-]+)/gm)].map((found) => found[1]);
  const below = [
    ...(/^Subcommands:\n((?: .*\n)+)/m.exec(help)?.[1] ?? '').matchAll(/^ {2}(\S+)/gm),
  ];
  return [
    { words: [name, ...words], flags },
    ...below.flatMap(([, word]) => commandsOf(name, [...words, word])),
  ];
}

/** What bash offers for the last of `words`. */
function complete(prefix, words) {
  const script = `source "$0"; compopt() { echo "<$2>"; }; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
    "_$1" "$1" "\${@: -1}" "\${@: -2:1}"; echo "\${COMPREPLY[@]}"`;
  const file = join(prefix, 'share/bash-completion/completions', words[0]);
  return run('bash', '-c', script, file, ...words)
    .trim()
    .split(/\s+/);
}

test('installed programs play a match away from the checkout', { skip }, async (t) => {
  installed();
  const terminal = new Desk(t).open(['play', 'gomoku']);
  await terminal.see('Black to move.');
  await terminal.type('h8\na1\ni8\na2\nj8\na3\nk8\na4\nl8\n');
  await terminal.see('Black wins: five in a row.');
});

test('the man pages and completions have every command and flag', { skip }, () => {
  const prefix = installed();
  for (const name of ['inarow', 'inarow-server']) {
    const read = (path) => readFileSync(join(prefix, 'share', path));
    const manual = gunzipSync(read(`man/man1/${name}.1.gz`))
      .toString()
      .replaceAll('\\-', '-');
    const zsh = read(`zsh/site-functions/_${name}`).toString();
    const fish = read(`fish/vendor_completions.d/${name}.fish`).toString().split('\n');
    for (const { words, flags } of commandsOf(name)) {
      const command = words.join(' ');
      assert.deepEqual(complete(prefix, [...words, '-']).sort(), flags.sort());
      const section = manual
        .split('\n.SS ')
        .find((text, index) =>
          words.length === 1 ? index === 0 : text.startsWith(`${command}\n`),
        );
      const zshFunction = zsh
        .split('\n\n')
        .find((text) => text.startsWith(`_${words.join('_')}()`));
      const fishLines = fish.filter((line) => line.includes(`_at ${command}'`)).join('\n');
      for (const flag of flags.filter((each) => each !== '--help')) {
        assert.match(section, new RegExp(`${flag}\\\\fR.*\\n[^.\\n]`), `${command} ${flag}`);
        assert.match(zshFunction, new RegExp(`'${flag}=?\\[[^\\]]`));
        assert.ok(fishLines.includes(` -l ${flag.slice(2)} `), `${command} ${flag}`);
      }
    }
  }
});

test('bash completes commands, choices, files and folders', { skip }, () => {
  const prefix = installed();
  for (const [line, offered] of [
    ['inarow ad', ['admin']],
    ['inarow admin un', ['unmute', 'unban']],
    ['inarow admin ban --token-file ', ['<default>']],
    ['inarow admin ban --server ', ['']],
    ['inarow verify ', ['<default>']],
    ['inarow-server --data ', ['<dirnames>']],
    ['inarow-server --log-format ', ['text', 'json']],
    ['inarow-server --log-format = j', ['json']],
  ])
    assert.deepEqual(complete(prefix, line.split(' ')), offered, line);
});

test("the package's server plays a match with the package's settings", {
  skip: noDeb,
}, async (t) => {
  const { root, deb } = packaged();
  const settings = join(root, readFileSync(join(root, 'DEBIAN/conffiles'), 'utf8').trim());
  const server = await Server.start(t, { flags: ['--config', settings] });
  const { result } = await (await Table.open(server)).play('h8 a1 i8 a2 j8 a3 k8 a4 l8');
  assert.deepEqual(result, { winner: 0, reason: 'five' });

  const version = run('dpkg-deb', '--field', deb, 'Version');
  assert.equal(run(program('inarow-server'), '--version'), `inarow-server ${version}`);
  assert.match(
    run('dpkg-deb', '--field', deb, 'Depends'),
    /libnats.*libpq5 \(>= .*libsqlite3-0 \(>= /,
  );

  const examples = readFileSync(settings, 'utf8')
    .replaceAll(/^#(?=\w)/gm, '')
    .replaceAll('/etc/inarow', scratch);
  writeFileSync('examples.toml', examples);
  writeFileSync('admin-token', 'x'.repeat(16));
  const printed = run(program('inarow-server'), '--config', 'examples.toml', '--print-settings');
  assert.match(printed, /^metrics-listen = "127.0.0.1:9090"/m);
});

test("the package's backup keeps the newest, which restore", { skip: noDeb }, async (t) => {
  const { root } = packaged();
  const server = await Server.start(t);
  const { token } = (await server.player()).me;
  const backUp = (settings) => {
    writeFileSync('backup.toml', settings);
    const env = { PATH: `${root}/usr/bin:${process.env.PATH}` };
    execFileSync(join(root, 'usr/lib/inarow/inarow-backup'), ['backup.toml', 'my backups', '2'], {
      env,
    });
    return readdirSync('my backups').sort();
  };
  mkdirSync('my backups');
  const old = ['inarow-20200101T040000.db', 'inarow-20200102T040000.db', 'mine.db'];
  for (const name of old) writeFileSync(join('my backups', name), '');
  assert.deepEqual(backUp('postgres = "postgresql:///inarow"'), old);
  const [kept, made, ...others] = backUp(`data = "${server.data}"`);
  assert.deepEqual([kept, ...others], old.slice(1));

  await server.stop();
  server.data = join(server.folder, 'restored');
  run(program('inarow-server'), '--data', server.data, '--restore', join('my backups', made));
  await server.start();
  await server.player({ token });
});

test('systemd finds no fault in the units', {
  skip: noDeb || (!has('systemd-analyze') && 'there is no systemd here'),
}, () => {
  const { root } = packaged();
  const folder = join(root, 'usr/lib/systemd/system');
  const units = readdirSync(folder).map((name) => {
    const unit = readFileSync(join(folder, name), 'utf8');
    writeFileSync(name, unit.replace('ExecStart=', `ExecStart=${root}`));
    return `./${name}`;
  });
  const words = ['verify', '--man=no', '--recursive-errors=no', ...units];
  const { status, stderr } = spawnSync('systemd-analyze', words, { encoding: 'utf8' });
  assert.equal(status, 0, stderr);
  // It only warns of a key that it does not know.
  assert.doesNotMatch(stderr, /inarow[-.]/);
});
