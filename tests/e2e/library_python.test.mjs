// The Python library as its users get it: installed in a venv, away from the checkout.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { cpSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { TEST_MS } from './support/deadline.mjs';
import { program, scratch } from './support/server.mjs';
import { test } from './support/test.mjs';

// Another Python, first on PATH, would not see Debian's libraries.
const PYTHON = '/usr/bin/python3';
const PACKAGE = 'protocol/clients/python';
const OFFLINE = ['--no-index', '--no-build-isolation', '--no-cache-dir'];

function run(cwd, command, ...flags) {
  const env = { PATH: process.env.PATH, HOME: cwd, INAROW_BIN: program('') };
  return promisify(execFile)(command, flags, { cwd, env, timeout: TEST_MS }).catch((error) =>
    assert.fail(`${error.message}${error.stdout}`),
  );
}

/** A venv, and a copy of the package in `checkout`: a build leaves files beside its source. */
async function workspace(t) {
  const folder = scratch(t);
  const source = join(folder, 'checkout', PACKAGE);
  const filter = (path) => !/\/(build|__pycache__|[^/]+\.egg-info)$/.test(path);
  cpSync(PACKAGE, source, { recursive: true, filter });
  await run(folder, PYTHON, '-m', 'venv', '--system-site-packages', '--without-pip', 'venv');
  const python = (...flags) => run(folder, join(folder, 'venv/bin/python'), ...flags);
  return { folder, source, python };
}

test('the Python types are those of the schemas', async (t) => {
  await run(scratch(t), PYTHON, resolve(PACKAGE, 'generate.py'), '--check');
});

test('the Python library passes its tests when installed from a wheel', async (t) => {
  const { folder, source, python } = await workspace(t);
  await python('-m', 'pip', 'wheel', ...OFFLINE, '--no-deps', '--wheel-dir', 'dist', source);
  const [wheel] = readdirSync(join(folder, 'dist'));
  await python('-m', 'pip', 'install', ...OFFLINE, join('dist', wheel));
  await python('-m', 'pytest', '-q', source);
});

test('the Python library installs from a git URL, with its types', async (t) => {
  const { folder, python } = await workspace(t);
  const checkout = join(folder, 'checkout');
  const git = (...flags) => run(folder, 'git', '-C', checkout, ...flags);
  await git('init');
  await git('add', '.');
  await git('-c', 'user.name=Test', '-c', 'user.email=test@example.org', 'commit', '-m', 'Test');
  const url = `git+file://${checkout}#subdirectory=${PACKAGE}`;
  await python('-m', 'pip', 'install', ...OFFLINE, url);
  const { stdout } = await python('-c', 'import inarow; print(*inarow.__path__, end="")');
  assert.match(stdout, /venv/);
  assert.ok(readdirSync(stdout).includes('py.typed'));
});
