import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from './support/command.mjs';
import { savings } from './support/saving.mjs';
import { Server, scratch } from './support/server.mjs';
import { startTamperer } from './support/tamperer.mjs';
import { test } from './support/test.mjs';

const OPENING = 'players black white\nstart gomoku size=9\nplay a1 b1\n';

function run(t, input, flags = [], options = {}) {
  const patience = flags.includes('--timeout') ? [] : ['--timeout', 60];
  return Command.run(t, ['run', '-', ...patience, ...flags], { input, ...options });
}

test('each kind of check can fail, and shows its line, the expected and the actual', async (t) => {
  const failures = [
    ['black: place a1', /another reply.\n +expected: ok\n +actual: +{"code":"occupied"/],
    ['black: place c1 -> occupied', /expected: occupied\n +actual: .*"type":"ok"/],
    ['black: place c1 -> ok seq=9', /expected: ok with {"seq":9}\n +actual: .*"seq":5/],
    ['black: pass -> forbidden rated', /expected: forbidden with {"reason":"rated"}/],
    ['play c1 c1 d1', /At c1: white got another reply/],
    ['expect /position/turn == 1', /not hold for black.\n +expected: 1\n +actual: +0\n/],
    ['expect /position/trun != 1', /actual: +no 'trun' in \$state\/position, which is {/],
    ['white: accept', /There is no 'id' in \$state\/offer, which is null/],
    ['print $push', /There is no \$push yet/],
    ['expect $lobby/online == 2', /No client follows the lobby/],
    ['board\n a b\n1 x x', /b1 holds 'o', not 'x'.\n +expected: +a b\n +1 x x\n +actual: +a b c/],
    ['black: receive no patch seq=4', /got such a push/],
    ['black: drop\nblack: resign', /black has no connection: the script dropped it/],
    ['black: send resign\nwhite: send resign\nreplies ok ok', /ok ok, in any order/],
    ['black: send pass\nblack: send resign\nblack: replies ok forbidden', /ok forbidden\n/],
    ['start match3 mode=duel\nexpect /position/boards/0/tiles != null', /not hold for white/],
    ['start match3 moves=null\nblack: autoplay', /endless/],
  ];
  const script = OPENING + failures.map(([lines], i) => `test ${i}\n${lines}\n`).join('');
  const { stdout } = (await run(t, script)).assertExit(1);
  const reports = stdout.split(/^FAIL .*\n/m).slice(1);
  assert.equal(reports.length, failures.length, stdout);
  for (const [i, [, shown]] of failures.entries()) assert.match(reports[i], shown);
  assert.match(reports[0], /^-:5: black: place a1\n/);
  assert.match(stdout, new RegExp(`\n0 passed, ${failures.length} failed\n$`));
});

/** The report of each test of a script, all of which must fail. */
async function failuresOf(t, opening, tests, flags) {
  const script = opening + tests.map((lines, i) => `test ${i}\n${lines}\n`).join('');
  const { stdout } = (await run(t, script, flags)).assertExit(1);
  assert.match(stdout, new RegExp(`\n0 passed, ${tests.length} failed\n$`));
  return stdout.split(/^FAIL .*\n/m).slice(1);
}

test('a negative check fails on what is still on its way', async (t) => {
  const opening = 'players a b\na: watch me\na: watch lobby\n';
  // Each test has a board size of its own, so that no seek meets another test's.
  const paired = (size) =>
    `a: seek gomoku quick=true size=${size}\nb: seek gomoku quick=true size=${size}`;
  const checks = [
    [paired(9), 'a: receive no paired'],
    [paired(10), 'expect $me/matches count 0'],
    [`${paired(11)}\nlet seen = $me/matches`, 'expect $seen == {}'],
    ['a: send seek gomoku size=12', 'expect $me/seeks == {}', 'replies'],
    ['b: seek gomoku to=$a/id', 'expect $me/challenges lacks $seek'],
    ['b: seek gomoku to=$a/id', 'await $me/challenges/$seek absent'],
    ['b: seek gomoku size=13', 'expect $lobby/seeks lacks $seek'],
    ['b: seek gomoku size=14', 'expect $lobby/seeks/$seek absent'],
    ['start gomoku opponent={bot: 1}\nplay h8', 'expect /position/moves/1 absent'],
    ['start gomoku\na: send place h8', 'b: board', ' h\n8 .\nreplies'],
  ];
  const tests = checks.map((lines) => lines.join('\n'));
  const reports = await failuresOf(t, opening, tests, ['--timeout', 3]);
  for (const [i, [, check]] of checks.entries()) {
    assert.ok(reports[i].split('\n')[0].endsWith(check), reports[i]);
    assert.match(reports[i], /such a push|does not hold|did not come true|sees it/);
  }
});

test('sync leaves $reply, retry and replies alone, and is not repeated for nothing', async (t) => {
  const script = `${OPENING}black: place c1
    black: sync
    black: expect $reply/seq == $seq
    black: retry -> ok seq=5
    white: send place d1
    black: expect /position/moves count 4
    black: receive no paired
    black: expect /status == playing
    replies ok`;
  const { stdout } = (await run(t, script, ['--transcript', '-'])).assertExit(0);
  assert.equal(stdout.split('black: expect /position/moves')[1].match(/> .*"sync"/g).length, 1);
});

test('both sides of a race read the state from before it', async (t) => {
  const race = 'black: offer draw\nblack: send withdraw\nwhite: send decline\nreplies ok stale';
  (await run(t, OPENING + race)).assertExit(0);
});

test('a refused sync is sent again, until the timeout', async (t) => {
  const server = await Server.start(t);
  const script = 'visitors a\na: sync';
  const refusing = async (codes) => {
    const { url } = await startTamperer(t, server, (message) => {
      if (codes.length > 0) Object.assign(message, { type: 'error', code: codes.shift() });
    });
    return ['--server', url];
  };
  const passing = ['unavailable', 'rate_limited'];
  (await run(t, script, await refusing(passing))).assertExit(0);
  assert.deepEqual(passing, []);
  for (const codes of [['bad_request'], Array(100).fill('unavailable')]) {
    const { stdout } = await run(t, script, [...(await refusing(codes)), '--timeout', 3]);
    assert.match(stdout, /a could not sync/);
  }
});

test('a script kills and restarts its server, and goes on where it was', async (t) => {
  const script = `players kill restart away gone
    spectators fan
    start gomoku clock={days: 14}
    play h8 h9
    test what was answered is kept, and a retry takes effect once
      kill: send place a1
      kill
      restart
      kill: retry
      restart
      kill: retry -> ok seq=$reply/seq
      fan: expect /position/moves == [h8 h9 a1]
    test only those who were connected come back
      kill: watch me
      away: watch
      away: drop
      gone: logout
      kill
      restart
      expect $presence/spectators == 1
      expect $me/matches has $match
      gone: hello
    test the server is left dead
      kill
      kill
    test game time does not go back
      repeat 3
        advance 1d
        kill: reconnect
        let before = $reply/now
        kill
        restart
        kill: reconnect
        expect $reply/now == $before
      end`;
  (await run(t, script)).assertExit(0);
});

test("a dead server, or one that is not the script's own, is named as the cause", async (t) => {
  const steps = ['black: resign', 'black: reconnect', 'expect /status == playing', 'advance 1s'];
  const tests = steps.map((step) => `kill\n${step}`);
  for (const report of await failuresOf(t, OPENING, tests)) {
    assert.match(report, /The server is down after 'kill'/);
  }
  const named = ['--server', (await Server.start(t)).url];
  for (const report of await failuresOf(t, OPENING, ['kill', 'restart'], named)) {
    assert.match(report, /Only a script's private server can be killed or restarted/);
  }
});

test('autoplay makes the swaps that hints would, and asks for none', async (t) => {
  const game = (terms) => `test ${terms}
    start match3 mode=duel ${terms}
    repeat 8
      one: hint
      one: swap $reply/from $reply/to
    end
    two: autoplay 8
    one: resign
    expect /position/boards/0 == /position/boards/1
  `;
  const levels = Array.from({ length: 12 }, (_, index) => `level=${index + 2}`);
  const ranked =
    'test ranked\nstart match3 level=1\none: autoplay\nexpect /ranking/status == ranked';
  const games = ['specials=false', 'colors=5', ...levels].map(game).join('');
  (await run(t, `players one two\n${games}${ranked}`)).assertExit(0);
});

test('a reserved name still connects, and spectators are given the passcode', async (t) => {
  const script = 'players admin bot\nspectators fan\nstart gomoku passcode=sesame\nplay h8\n';
  (await run(t, `${script}fan: reconnect\nfan: expect /position/moves == [h8]`)).assertExit(0);
});

test('what never comes fails after the timeout', async (t) => {
  const script = `${OPENING}test a\nawait /status == finished\ntest b\nblack: receive paired`;
  const { stdout } = (await run(t, script, ['--timeout', 5])).assertExit(1);
  assert.match(stdout, /did not come true within 5 s for black/);
  assert.match(stdout, /black got no such push within 5 s/);
});

test('await waits for a real clock', async (t) => {
  const script = 'players a b\nstart gomoku clock={move_ms: 1s}\nplay h8 h9\n';
  (await run(t, `${script}await /result/reason == timeout`, ['--real-clock'])).assertExit(0);
});

test('a server that skips a patch, or whose patches mislead, fails any script', async (t) => {
  const server = await Server.start(t);
  for (const [tamper, shown] of [
    [(m) => void (m.ops && m.seq++), /The patch does not fit the state at seq 1/],
    [(m) => void m.ops?.push({ op: 'add', path: '/x', value: 1 }), /do not add up to the snapshot/],
    [(m) => void (m.id && m.id++), /The reply to request 1 was due/],
  ]) {
    const { url } = await startTamperer(t, server, tamper);
    assert.match((await run(t, OPENING, ['--server', url])).assertExit(1).stdout, shown);
  }
});

test('no script runs unless all can be read', async (t) => {
  const folder = scratch(t);
  const front = await startTamperer(t, await Server.start(t));
  writeFileSync(join(folder, 'a.inarow'), OPENING);
  writeFileSync(join(folder, 'b.inarow'), `${OPENING}black: chat “good game”`);
  const bad = await Command.run(t, ['run', folder, '--server', front.url]);
  assert.match(bad.assertExit(2).stderr, /b\.inarow:4:13: Only the straight double quote/);
  (await Command.run(t, ['run', join(folder, 'missing')])).assertExit(2);
  (await run(t, OPENING, ['--only', 'nothing'])).assertExit(2);
  (await run(t, OPENING, ['--check', '--server', front.url])).assertExit(0);
  (await run(t, OPENING, ['--junit', join(folder, 'a.inarow')])).assertExit(2);
  assert.equal(readFileSync(join(folder, 'a.inarow'), 'utf8'), OPENING);
  assert.equal(front.connections, 0);
});

test('a script reads the same however it was saved', async (t) => {
  const text =
    'players\t黑方\nstart gomoku opponent=self\n  h\n8 x\nboard\n  h\n8 x\nprint [$黑方/name é]\n';
  for (const save of Object.values(savings)) {
    assert.match((await run(t, save(text))).assertExit(0).stdout, /^-:\d+: \["黑方","é"\]\n/);
  }
});

test('a named server may lack a test clock or an admin token, or be down', async (t) => {
  const server = await Server.start(t);
  const script = `${OPENING}test a\nadvance 1s\ntest b\nblack: admin matches\ntest c\nplay c1`;
  const named = ['--server', server.url];
  const { stdout } = (await run(t, script, named)).assertExit(4);
  assert.match(stdout, /-:4: It uses 'advance', and so needs a server with --test-clock/);
  assert.match(stdout, /-:6: It uses 'admin'.*\n1 passed, 0 failed, 2 skipped\n$/s);
  (await run(t, script, [...named, '--allow-skips'])).assertExit(0);
  await server.stop();
  assert.match((await run(t, OPENING, named)).assertExit(3).stderr, /Can't connect to http/);
});

test('clients are dealt out over the servers, and wait out a rate limit', async (t) => {
  const server = await Server.start(t, { rateLimits: true, flags: ['--guest-rate', '2/1s'] });
  const [one, two] = [await startTamperer(t, server), await startTamperer(t, server)];
  const servers = ['--server', one.url, '--server', two.url];
  (await run(t, `spectators fan\n${OPENING}expect $seq == 4`, servers)).assertExit(0);
  assert.deepEqual([one.connections, two.connections], [2, 1]);
});

test("a bot has a player's limits, which no conformance script can show", async (t) => {
  const server = await Server.start(t, { rateLimits: true, flags: ['--max-open-matches', '1'] });
  const script =
    'visitors a\na: hello bot=true\na: create gomoku\na: create gomoku -> rate_limited';
  (await run(t, script, ['--server', server.url])).assertExit(0);
});

test('the reports are well formed, and hold no admin token and no escape code', async (t) => {
  const folder = scratch(t);
  const [junit, transcript] = [join(folder, 'junit.xml'), join(folder, 'transcript')];
  const script = `${OPENING}test <a> & "b" \x1b \uFFFF\nblack: admin matches\ntest c\nexpect /status == "]]>"`;
  const { stdout } = await run(t, script, ['--junit', junit, '--transcript', transcript]);
  const reader = `import json, sys, xml.etree.ElementTree as tree
root = tree.parse(sys.argv[1]).getroot()
cases = [[case.get("name"), case.findtext("failure")] for case in root.iter("testcase")]
print(json.dumps([root.get("tests"), root.get("failures"), cases]))`;
  const failure = '-:7: expect /status == "]]>"\n  This does not hold for black.\n';
  assert.deepEqual(JSON.parse(execFileSync('/usr/bin/python3', ['-c', reader, junit])), [
    '2',
    '1',
    [
      ['<a> & "b" \uFFFD \uFFFD', null],
      ['c', `${failure}  expected: "]]>"\n  actual:   "playing"\n`],
    ],
  ]);
  const frames = readFileSync(transcript, 'utf8');
  assert.match(frames, /# 5: black: admin matches\nblack > {"command":"matches","id":\d+,"type"/);
  assert.ok(!(stdout + frames).includes('\x1b'));
});

test('either report can go to standard output, and a full disk is no success', async (t) => {
  const junit = await run(t, OPENING, ['--junit', '-']);
  assert.match(junit.stdout, /^<\?xml .*<\/testsuites>\n$/s);
  const transcript = await run(t, OPENING, ['--transcript', '-']);
  assert.match(transcript.stdout, /^\n## -\n# 1: players.*\nok +-\n1 passed, 0 failed\n$/s);
  const full = await run(t, OPENING, ['--junit', '/dev/full']);
  assert.match(full.assertExit(1).stderr, /could not be written/);
});

test('the private server leaves nothing behind, also after Ctrl-C', async (t) => {
  const env = { ...process.env, TMPDIR: scratch(t) };
  (await run(t, OPENING, [], { env })).assertExit(0);
  const waiting = new Command(t, ['run', '-', '--timeout', 600], { env });
  waiting.child.stdin.end(`${OPENING}print ready\nawait /status == finished`);
  await waiting.until(() => waiting.stdout.includes('ready'));
  assert.equal(readdirSync(env.TMPDIR).length, 1);
  waiting.child.kill('SIGINT');
  (await waiting.ended).assertExit(130);
  assert.deepEqual(readdirSync(env.TMPDIR), []);
});
