import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { rifDatabase } from '../bench/rif_database.mjs';
import { assertFits } from './support/schemas.mjs';
import { program, Server } from './support/server.mjs';
import { Table } from './support/table.mjs';
import { test } from './support/test.mjs';

const inarow = program('inarow');
const reference = fileURLToPath(new URL('../../../shared/data/records', import.meta.url));

const twoGames = '(;PB[player1]RE[B+R];B[hh];W[ao](;B[jd])(;B[aa]))\n(;B[hh];W[];B[ii])\n';

// A folder that holds `files`, and `inarow record convert` run inside it.
function workplace(t, files = {}) {
  const cwd = fs.mkdtempSync(join(tmpdir(), 'inarow-convert-'));
  t.after(() => fs.rmSync(cwd, { recursive: true }));
  for (const [name, content] of Object.entries(files)) fs.writeFileSync(join(cwd, name), content);
  const run = (words, options) =>
    spawnSync(inarow, ['record', 'convert', ...words.split(' ')], {
      cwd,
      encoding: 'utf8',
      ...options,
    });
  return {
    cwd,
    run,
    read: (name) => fs.readFileSync(join(cwd, name), 'utf8'),
    list: (name = '.') => fs.readdirSync(join(cwd, name)).sort(),
  };
}

function assertRefused(result, message, status = 1) {
  assert.match(result.stderr, message);
  assert.equal(result.stdout, '');
  assert.equal(result.status, status);
}

const assertImported = (record) => assertFits('imported-record.json', record);

test('games go to standard output, and notes to standard error', (t) => {
  const { status, stdout, stderr } = workplace(t, { 'a.txt': twoGames }).run('a.txt --to moves');

  assert.equal(status, 0);
  assert.equal(stdout, 'h8 a1 j12\nh8 pass i7\n');
  assert.match(stderr, /^inarow: note: variations are left out.* \(1 game\)\.\n$/);
});

test('a tree in JSON fits its schema, and comes back as it was', (t) => {
  const sgf = '(;AB[aa]PL[W];W[hh]MS[5]C[x]LB[ii:A]TR[hh](;B[ii])(;AE[aa];B[]))';
  const { run } = workplace(t, { 'a.sgf': sgf });
  const input = run('a.sgf --to json').stdout;

  assertImported(JSON.parse(input));
  assert.equal(JSON.parse(input).tree.length, 5);
  assert.equal(run('- --to sgf', { input }).stdout, run('a.sgf --to sgf').stdout);
});

test('moves or a link may stand in place of a file', (t) => {
  for (const pasted of ['h8i9', 'https://example.org/#/h8i9']) {
    assert.equal(workplace(t).run(`${pasted} --to moves`).stdout, 'h8 i9\n');
  }
});

test('- reads a pipe, in UTF-16 too', (t) => {
  const input = Buffer.from('\ufeffH8 Q3\r\n', 'utf16le');

  const { stdout } = workplace(t).run('- --to SGF --size 19', { input });

  assert.equal(stdout, '(;FF[4]GM[4]CA[UTF-8]SZ[19]\n;B[hl];W[qq])\n');
});

test('names in another charset get a note, until --encoding names it', (t) => {
  const { run } = workplace(t, { 'a.sgf': Buffer.from('(;PB[\xba\xda];B[hh])', 'latin1') });

  const { stdout, stderr } = run('a.sgf --to moves');
  assert.equal(stdout, 'h8\n');
  assert.match(stderr, /note: some text is not UTF-8.*--encoding/);
  assert.match(run('a.sgf --to sgf --encoding GBK').stdout, /PB\[黑\]/);
  assertRefused(run('a.sgf --to sgf --encoding chinese2'), /--encoding must name a charset/);
});

test("-o takes the format from its name, and follows a link to the file's old mode", (t) => {
  const { cwd, run, read, list } = workplace(t, { 'a.sgf': twoGames, 'real.psq': 'old' });
  fs.chmodSync(join(cwd, 'real.psq'), 0o640);
  fs.symlinkSync('real.psq', join(cwd, 'link.psq'));

  assert.equal(run('a.sgf --game 1 -o link.psq').status, 0);

  assert.match(read('real.psq'), /^Piskvorky 15x15.*\r\n8,8,0\r\n1,15,0\r\n10,4,0\r\nplayer1\r\n/);
  assert.equal(fs.statSync(join(cwd, 'real.psq')).mode & 0o777, 0o640);
  assert.deepEqual(list(), ['a.sgf', 'link.psq', 'real.psq']);
});

test('a fault in a late game leaves no output, and the old file as it was', (t) => {
  const { run, read, list } = workplace(t, { 'a.txt': 'h8\ni9\nh8 h8\n', 'out.sgf': 'old' });

  for (const target of ['--to sgf', '-o out.sgf', '-o new.sgf', '--to psq --split -o new']) {
    assertRefused(run(`a.txt ${target}`), /a\.txt, line 3 \(game 3\): h8 already holds a stone/);
  }
  assert.equal(read('out.sgf'), 'old');
  assert.deepEqual(list(), ['a.txt', 'out.sgf']);
});

test('many games need --game or --split to become psq', (t) => {
  const games = Array.from({ length: 10 }, (_, i) => `h8 a${i + 1}\n`).join('');
  const { run, read, list } = workplace(t, { 'a.txt': games });

  assertRefused(run('a.txt --to psq'), /holds one game.*--game N.*--split/);
  assertRefused(run('a.txt --to psq --game 11'), /a\.txt has no game 11: it holds 10/);
  assert.equal(run('a.txt --to psq --split -o out/').status, 0);

  assert.equal(list('out').length, 10);
  assert.equal(read('out/02.psq'), run('a.txt --to psq --game 2').stdout);
  assertRefused(run('a.txt --to psq --split -o out'), /name one that does not exist/);
});

test("a game that the format can't hold stops the run, or is skipped on request", (t) => {
  const { run } = workplace(t, { 'a.txt': 'h8\nh8 pass\nh8 oops\ni9\n', 'b.txt': 'h8 pass' });

  assertRefused(run('a.txt --to rif'), /Game 2: RIF can't hold a pass.*--skip-bad/);
  assertRefused(run('b.txt --to rif --skip-bad'), /No game could be converted/);

  const { status, stdout, stderr } = run('a.txt --to rif --skip-bad');
  assert.equal(status, 0);
  assert.equal(run('- --to moves', { input: stdout }).stdout, 'h8\ni9\n');
  assert.match(
    stderr,
    /Game 2: .*\n.*line 3 \(game 3\): 'oops'.*\n.*converted 2 games and skipped 2/,
  );
});

test('what cannot be read or written is named', (t) => {
  const { run, read } = workplace(t, { 'a.sgf': twoGames });

  assertRefused(run('b.sgf --to moves'), /Can't read 'b\.sgf': there is no such file/);
  assertRefused(run('. --to moves'), /it is a folder/);
  assertRefused(run('a.sgf --to moves -o .'), /it is a folder/);
  assertRefused(run('a.sgf -o none/b.sgf'), /its folder does not exist/);
  assertRefused(run('a.sgf -o ./a.sgf'), /would replace the input/);
  assertRefused(run('a.sgf --to pgn'), /--to must be one of: moves, psq/, 2);
  assertRefused(run('a.sgf'), /--to must be one of/, 2);
  assertRefused(run('a.sgf --to psq --split'), /requires --output/, 2);
  assert.equal(read('a.sgf'), twoGames);
});

test('a full disk is an error', { skip: !fs.existsSync('/dev/full') && 'no /dev/full' }, (t) => {
  const full = fs.openSync('/dev/full', 'w');
  t.after(() => fs.closeSync(full));

  const { status, stderr } = workplace(t).run('- --to sgf', {
    input: 'h8',
    stdio: ['pipe', full, 'pipe'],
  });

  assert.match(stderr, /Can't write standard output: No space left/);
  assert.equal(status, 1);
});

test('JSON follows its schema: an object for one game, a list for several', (t) => {
  const { run } = workplace(t, {
    'a.sgf': twoGames,
    'setup.sgf': '(;RU[renju]AB[gh:ih];W[aa]MS[5]C[a remark];B[bb])',
    'a.rif': [...rifDatabase(3)].join(''),
  });
  const records = (name) => JSON.parse(run(`${name} --to json`).stdout);

  const [first, second] = records('a.sgf');
  const setup = records('setup.sgf');
  for (const record of [first, second, setup, ...records('a.rif')]) assertImported(record);

  assert.deepEqual(first.result, { winner: 0, reason: 'resigned' });
  assert.deepEqual(second.options, { size: 15, setup: [] });
  assert.deepEqual(setup.options.setup, ['g8', 'pass', 'h8', 'pass', 'i8']);
  assert.deepEqual(setup.position.moves, [...setup.options.setup, 'a15', 'b14']);
  assert.throws(() => assertImported({ ...first, log: [] }), /additional properties/);
});

test("a server's record stays whole as JSON, and gives SGF its times and choices", async (t) => {
  const server = await Server.start(t, { flags: ['--test-clock'] });
  const table = await Table.open(server, { rule: 'renju', opening: 'soosyrv8' });
  const wait = (ms) => table.seats[0].ok('advance_clock', { ms });
  await table.play(['h8', 'h9', 'i9', { type: 'choose', color: 'black' }, 'g7']);
  await table.play([
    { type: 'declare', count: 2 },
    { type: 'choose', color: 'black' },
  ]);
  await table.play([
    { type: 'propose', at: 'i8' },
    { type: 'propose', at: 'g9' },
  ]);
  await table.play([{ type: 'keep', at: 'i8' }, 'a1']);
  await wait(700);
  await table.play('b2');
  const { offer } = await table.act(1, { type: 'offer', kind: 'takeback' });
  await table.act(0, { type: 'accept', offer: offer.id });
  await wait(1500);
  await table.play('c3');
  await table.act(0, { type: 'resign' });
  const download = async (suffix) => (await server.get(`/matches/${table.match}.${suffix}`)).text;
  const { run, read } = workplace(t, { 'a.json': await download('json') });

  const sgf = run('a.json --to sgf').stdout;

  assert.deepEqual(JSON.parse(run('a.json --to json').stdout), JSON.parse(read('a.json')));
  assert.equal(sgf, await download('sgf'));
  assert.match(sgf, /RU\[Renju, Soosyrv-8\]PB\[player2\]PW\[player1\]RE\[B\+R\].*ALT\[gg\]\n/);
  assert.match(sgf, /;B\[ig\]MS\[0\]CHOICE\[1:B\];.*;W\[ao\]MS\[0\];B\[cm\]MS\[1500\]\)/);
});

test('a large file shows a progress bar on a terminal, and only there', (t) => {
  const { cwd, run, read } = workplace(t, { 'a.rif': [...rifDatabase(3500)].join('') });

  assert.equal(run('a.rif -o piped.txt').stderr, '');
  const { status, stdout } = spawnSync(
    'script',
    ['-qec', '"$INAROW" record convert a.rif -o shown.txt', '/dev/null'],
    {
      cwd,
      encoding: 'utf8',
      env: { ...process.env, INAROW: inarow },
    },
  );

  assert.equal(status, 0);
  assert.match(stdout, /\r\[#{20} {20}\] {2}50% +\d+ games\r/);
  assert.match(stdout, /\r +\rinarow: converted 3500 games\.\r\n$/);
  assert.equal(read('shown.txt').split('\n').length, 3501);
  assert.equal(read('shown.txt'), read('piped.txt'));
});

const skip = !fs.existsSync(reference) && '../shared/data/records is not there';

test('every reference file converts as expected.json says', { skip }, (t) => {
  const { run } = workplace(t);
  const expected = Object.entries(JSON.parse(fs.readFileSync(join(reference, 'expected.json'))));

  assert.ok(expected.length > 0);
  for (const [name, lines] of expected) {
    const convert = (to) => run(`${name} --to ${to}`, { cwd: reference }).stdout;
    assert.equal(convert('moves'), `${lines.join('\n')}\n`, name);
    for (const record of [JSON.parse(convert('json'))].flat()) assertImported(record);
  }
});
